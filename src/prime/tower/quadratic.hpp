// The members of Quadratic, and its double-width values. A kernel that has whole routines for F_{p^2} takes
// the place of the formulas there, so that calls do not dominate.
//
// Every field K of the tower has a non-residue, called its ξ here, whose root the next step adjoins: i^2 in
// F_p, then those that the curve declares, and σ in the field K[σ] above that of the twist.
#pragma once

#include "prime/field/fp.hpp"

namespace char3::prime {

template <class K>
concept PrimeLevel = Level<K>::height == 0;

/// The ξ of Quadratic<K>.
template <class K>
inline constexpr NonResidue non_residue_above = Level<K>::height < SpecOf<K>::non_residues.size()
                                                    ? SpecOf<K>::non_residues[Level<K>::height]
                                                    : NonResidue{0, 1};

template <class F>
concept HasPairRoutines = requires {
  typename ArithmeticOf<F>::Pairs;
};

template <class F>
concept HasPairProducts = HasPairRoutines<F> && ArithmeticOf<F>::Pairs::have_products;

template <class K>
struct Wide<Quadratic<K>> {
  Wide<K> re;
  Wide<K> im;

  CHAR3_INLINE Wide operator+(const Wide& b) const;
  CHAR3_INLINE Wide operator-(const Wide& b) const;
  [[nodiscard]] CHAR3_INLINE Wide half() const { return {re.half(), im.half()}; }
};

/// A a + B ξ b, on elements of K or on its wide values.
template <class K, int A, int B, class T>
CHAR3_INLINE T xi_combination(const T& a, const T& b) {
  if constexpr (PrimeLevel<K>) {
    return combination<K, A, B * SpecOf<K>::i_squared>(a, b);
  } else {
    return combination<K, A, B>(a, times_xi(b));
  }
}

/// Pair is Quadratic<K> or its Wide, here and in the next three.
template <class K, class Pair>
CHAR3_INLINE Pair pair_times_xi(const Pair& a) {
  constexpr NonResidue xi = non_residue_above<K>;
  return {xi_combination<K, xi.c0, xi.c1>(a.re, a.im), combination<K, xi.c0, xi.c1>(a.im, a.re)};
}

template <class K, class Pair>
CHAR3_INLINE Pair pair_sum(const Pair& a, const Pair& b) {
  return {a.re + b.re, a.im + b.im};
}

template <class K, class Pair>
CHAR3_INLINE Pair pair_difference(const Pair& a, const Pair& b) {
  return {a.re - b.re, a.im - b.im};
}

template <class Pair>
CHAR3_INLINE Pair uninitialized_pair() {
  using Part = decltype(Pair::re);
  return {Part(Uninitialized()), Part(Uninitialized())};
}

template <class K>
CHAR3_INLINE Quadratic<K> times_xi(const Quadratic<K>& a) {
  return pair_times_xi<K>(a);
}

template <class K>
CHAR3_INLINE Wide<Quadratic<K>> times_xi(const Wide<Quadratic<K>>& a) {
  return pair_times_xi<K>(a);
}

/// Karatsuba: three products.
template <class K>
CHAR3_NOINLINE Wide<Quadratic<K>> multiply_wide(const Quadratic<K>& a, const Quadratic<K>& b) {
  const Wide<K> real = multiply_wide(a.re, b.re);
  const Wide<K> imaginary = multiply_wide(a.im, b.im);
  return {xi_combination<K, 1, 1>(real, imaginary),
          multiply_wide(operand_sum(a.re, a.im), operand_sum(b.re, b.im)) - real - imaginary};
}

/// (re + im g)^2 by three squares.
template <class K>
CHAR3_NOINLINE Wide<Quadratic<K>> square_wide(const K& re, const K& im) {
  const Wide<K> real = square_wide(re);
  const Wide<K> imaginary = square_wide(im);
  return {xi_combination<K, 1, 1>(real, imaginary), square_wide(operand_sum(re, im)) - real - imaginary};
}

/// (re + im i)^2 by two products, for i^2 = -1.
template <class F>
CHAR3_NOINLINE Wide<Quadratic<F>> complex_square_wide(const F& re, const F& im) {
  return {multiply_wide(operand_sum(re, im), re - im), multiply_wide(operand_sum(re, re), im)};
}

template <class K>
CHAR3_INLINE Wide<Quadratic<K>> square_wide(const Quadratic<K>& a) {
  if constexpr (PrimeLevel<K> && SpecOf<K>::i_squared == -1) {
    return complex_square_wide(a.re, a.im);
  } else {
    return square_wide(a.re, a.im);
  }
}

template <class K>
CHAR3_INLINE Quadratic<K> reduce(const Wide<Quadratic<K>>& a) {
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

template <HasPairProducts F>
CHAR3_INLINE Wide<Quadratic<F>> multiply_wide(const Quadratic<F>& a, const Quadratic<F>& b) {
  auto product = uninitialized_pair<Wide<Quadratic<F>>>();
  ArithmeticOf<F>::Pairs::multiply(&product, &a, &b);
  return product;
}

template <HasPairProducts F>
CHAR3_INLINE Wide<Quadratic<F>> square_wide(const Quadratic<F>& a) {
  auto square = uninitialized_pair<Wide<Quadratic<F>>>();
  ArithmeticOf<F>::Pairs::square(&square, &a);
  return square;
}

template <HasPairRoutines F>
CHAR3_INLINE Quadratic<F> reduce(const Wide<Quadratic<F>>& a) {
  auto result = uninitialized_pair<Quadratic<F>>();
  ArithmeticOf<F>::Pairs::reduce(&result, &a);
  return result;
}

/// The constant `a` of the portable tower, over the prime field type F.
template <class F, class K>
CHAR3_NOINLINE auto converted(const Quadratic<K>& a) {
  return Quadratic<decltype(converted<F>(a.re))>{converted<F>(a.re), converted<F>(a.im)};
}

template <class K>
CHAR3_INLINE auto where_zero(const Quadratic<K>& a) {
  return core::both(where_zero(a.re), where_zero(a.im));
}

/// ξ itself.
template <class K>
K xi_of() {
  return xi_combination<K, 0, 1>(K(), K::one());
}

/// a times an element of F_p.
template <class K>
CHAR3_INLINE K scaled_by(const K& a, const PrimeOf<K>& factor) {
  if constexpr (Level<K>::height <= 1) {
    return a * factor;
  } else {
    return {scaled_by(a.re, factor), scaled_by(a.im, factor)};
  }
}

/// N a for a small N, in as few passes as the prime field allows.
template <int N, class K>
CHAR3_INLINE K times_small(const K& a) {
  if constexpr (PrimeLevel<K>) {
    return combination<K, N - 1, 1>(a, a);
  } else {
    return {times_small<N>(a.re), times_small<N>(a.im)};
  }
}

/// The norm down to F_p.
template <class K>
CHAR3_INLINE PrimeOf<K> absolute_norm(const K& a) {
  if constexpr (PrimeLevel<K>) {
    return a;
  } else {
    return absolute_norm(a.norm());
  }
}

/// absolute_norm(a)/a, times `factor`.
template <class K>
CHAR3_INLINE K scaled_adjugate(const K& a, const PrimeOf<K>& factor) {
  if constexpr (PrimeLevel<K>) {
    return factor;
  } else if constexpr (Level<K>::height == 1) {
    return a.conjugate() * factor;
  } else {
    return a.conjugate() * scaled_adjugate(a.norm(), factor);
  }
}

template <class K>
Wide<Quadratic<K>> Wide<Quadratic<K>>::operator+(const Wide& b) const {
  return pair_sum<K>(*this, b);
}

template <class K>
Wide<Quadratic<K>> Wide<Quadratic<K>>::operator-(const Wide& b) const {
  return pair_difference<K>(*this, b);
}

template <class K>
Quadratic<K> Quadratic<K>::one() {
  return {K::one(), {}};
}

template <class K>
bool Quadratic<K>::is_zero() const {
  return core::all(re.is_zero(), im.is_zero());
}

template <class K>
bool Quadratic<K>::operator==(const Quadratic& b) const {
  return core::all(re == b.re, im == b.im);
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::operator+(const Quadratic& b) const {
  return pair_sum<K>(*this, b);
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::operator-(const Quadratic& b) const {
  return pair_difference<K>(*this, b);
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::operator-() const {
  return {-re, -im};
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::operator*(const Quadratic& b) const {
  return reduce(multiply_wide(*this, b));
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::operator*(const K& b) const {
  return {re * b, im * b};
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::square() const {
  return reduce(square_wide(*this));
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::half() const {
  return {re.half(), im.half()};
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::conjugate() const {
  return {re, -im};
}

template <class K>
CHAR3_INLINE Quadratic<K> Quadratic<K>::frobenius() const {
  if constexpr (PrimeLevel<K>) {
    return conjugate();
  } else {
    static constexpr auto exponent = characteristic<SpecOf<K>> / 2;
    const K& gamma =
        detail::computed_once([] { return public_power(xi_of<K>(), exponent); });  // g^p = gamma g
    return {re.frobenius(), im.frobenius() * gamma};
  }
}

template <class K>
K Quadratic<K>::norm() const {
  return reduce(xi_combination<K, 1, -1>(square_wide(re), square_wide(im)));
}

template <class K>
Quadratic<K> Quadratic<K>::inverse_or_zero() const {
  return conjugate() * norm().inverse_or_zero();
}

}  // namespace char3::prime
