// The members of Fp2, and its double-width values. A kernel that has whole routines for F_{p^2} overrides the
// formulas here, so that calls do not dominate.
#pragma once

#include <char3/prime/tower.hpp>

#include "prime/field/fp.hpp"

namespace char3::bn {

template <class F>
concept HasPairRoutines = requires {
  typename ArithmeticOf<F>::Pairs;
};

template <class F>
struct Wide<Fp2<F>> {
  Wide<F> re;
  Wide<F> im;

  CHAR3_INLINE Wide operator+(const Wide& b) const;
  CHAR3_INLINE Wide operator-(const Wide& b) const;
  [[nodiscard]] CHAR3_INLINE Wide half() const { return {re.half(), im.half()}; }
};

template <class Pair>
CHAR3_INLINE Pair uninitialized_pair() {
  using Part = decltype(Pair::re);
  return {Part(Uninitialized()), Part(Uninitialized())};
}

/// Pair is Fp2<F> or its Wide, here and in the next two.
template <class F, class Pair>
CHAR3_INLINE Pair pair_sum(const Pair& a, const Pair& b) {
  return {a.re + b.re, a.im + b.im};
}

template <class F, class Pair>
CHAR3_INLINE Pair pair_difference(const Pair& a, const Pair& b) {
  return {a.re - b.re, a.im - b.im};
}

template <class F, class Pair>
CHAR3_INLINE Pair pair_times_xi(const Pair& a) {
  using Spec = typename F::Parameters;
  return {combination<F, Spec::xi_real, Spec::i_squared>(a.re, a.im),
          combination<F, Spec::xi_real, 1>(a.im, a.re)};
}

/// a + b as an operand of multiply_wide(), which may be left unreduced.
template <class F>
CHAR3_INLINE F operand_sum(const F& a, const F& b) {
  if constexpr (requires { a.plus_unreduced(b); }) {
    return a.plus_unreduced(b);
  } else {
    return a + b;
  }
}

/// Karatsuba: three products.
template <class F>
CHAR3_NOINLINE Wide<Fp2<F>> multiply_wide(const Fp2<F>& a, const Fp2<F>& b) {
  const Wide<F> real = multiply_wide(a.re, b.re);
  const Wide<F> imaginary = multiply_wide(a.im, b.im);
  return {combination<F, 1, F::Parameters::i_squared>(real, imaginary),
          multiply_wide(operand_sum(a.re, a.im), operand_sum(b.re, b.im)) - real - imaginary};
}

/// Two products if i^2 = -1.
template <class F>
CHAR3_NOINLINE Wide<Fp2<F>> square_wide(const Fp2<F>& a) {
  if constexpr (F::Parameters::i_squared == -1) {
    return {multiply_wide(operand_sum(a.re, a.im), a.re - a.im),
            multiply_wide(operand_sum(a.re, a.re), a.im)};
  } else {
    return multiply_wide(a, a);
  }
}

template <class F>
CHAR3_INLINE Fp2<F> reduce(const Wide<Fp2<F>>& a) {
  return {reduce(a.re), reduce(a.im)};
}

template <HasPairRoutines F, class Pair>
CHAR3_INLINE Pair pair_sum(const Pair& a, const Pair& b) {
  auto sum = uninitialized_pair<Pair>();
  ArithmeticOf<F>::Pairs::add(sum, a, b);
  return sum;
}

template <HasPairRoutines F, class Pair>
CHAR3_INLINE Pair pair_difference(const Pair& a, const Pair& b) {
  auto difference = uninitialized_pair<Pair>();
  ArithmeticOf<F>::Pairs::subtract(difference, a, b);
  return difference;
}

template <HasPairRoutines F>
CHAR3_INLINE Wide<Fp2<F>> multiply_wide(const Fp2<F>& a, const Fp2<F>& b) {
  auto product = uninitialized_pair<Wide<Fp2<F>>>();
  ArithmeticOf<F>::Pairs::multiply(&product, &a, &b);
  return product;
}

template <HasPairRoutines F>
CHAR3_INLINE Wide<Fp2<F>> square_wide(const Fp2<F>& a) {
  auto square = uninitialized_pair<Wide<Fp2<F>>>();
  ArithmeticOf<F>::Pairs::square(&square, &a);
  return square;
}

template <HasPairRoutines F>
CHAR3_INLINE Fp2<F> reduce(const Wide<Fp2<F>>& a) {
  auto result = uninitialized_pair<Fp2<F>>();
  ArithmeticOf<F>::Pairs::reduce(&result, &a);
  return result;
}

template <class Spec, class K>
CHAR3_INLINE Wide<Fp<Spec, K>> square_wide(const Fp<Spec, K>& a) {
  return multiply_wide(a, a);
}

template <class F>
CHAR3_INLINE Fp2<F> times_xi(const Fp2<F>& a) {
  return pair_times_xi<F>(a);
}

template <class F>
CHAR3_INLINE Wide<Fp2<F>> times_xi(const Wide<Fp2<F>>& a) {
  return pair_times_xi<F>(a);
}

template <class F, class Spec>
CHAR3_INLINE Fp2<F> converted(const Fp2<Fp<Spec>>& a) {
  return {converted<F>(a.re), converted<F>(a.im)};
}

template <class F>
Wide<Fp2<F>> Wide<Fp2<F>>::operator+(const Wide& b) const {
  return pair_sum<F>(*this, b);
}

template <class F>
Wide<Fp2<F>> Wide<Fp2<F>>::operator-(const Wide& b) const {
  return pair_difference<F>(*this, b);
}

template <class F>
Fp2<F> Fp2<F>::one() {
  return {F::one(), {}};
}

template <class F>
bool Fp2<F>::is_zero() const {
  return core::all(re.is_zero(), im.is_zero());
}

template <class F>
bool Fp2<F>::operator==(const Fp2& b) const {
  return core::all(re == b.re, im == b.im);
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::operator+(const Fp2& b) const {
  return pair_sum<F>(*this, b);
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::operator-(const Fp2& b) const {
  return pair_difference<F>(*this, b);
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::operator-() const {
  return {-re, -im};
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::operator*(const Fp2& b) const {
  return reduce(multiply_wide(*this, b));
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::operator*(const F& b) const {
  return {re * b, im * b};
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::square() const {
  return reduce(square_wide(*this));
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::half() const {
  return {re.half(), im.half()};
}

template <class F>
CHAR3_INLINE Fp2<F> Fp2<F>::conjugate() const {
  return {re, -im};
}

template <class F>
F Fp2<F>::norm() const {
  return reduce(combination<F, 1, -F::Parameters::i_squared>(multiply_wide(re, re), multiply_wide(im, im)));
}

template <class F>
Fp2<F> Fp2<F>::inverse() const {
  return conjugate() * norm().inverse();
}

// (x + yi)^2 = re + im i has x^2 = (re ± sqrt(norm))/2 and y = im/2x.
template <class F>
CHAR3_NOINLINE std::optional<Fp2<F>> Fp2<F>::sqrt() const {
  if (im.is_zero()) {
    if (const auto x = re.sqrt()) return Fp2{*x, {}};
    return Fp2{{}, (re * F::constant(F::Parameters::i_squared).inverse()).sqrt().value_or(F())};
  }
  const auto root_of_norm = norm().sqrt();
  if (!root_of_norm) return std::nullopt;
  auto x = (re + *root_of_norm).half().sqrt();
  if (!x) x = (re - *root_of_norm).half().sqrt();
  return Fp2{x.value_or(F()), im.half() * x.value_or(F()).inverse()};
}

}  // namespace char3::bn
