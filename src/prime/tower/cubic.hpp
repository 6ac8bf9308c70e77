// The members of Fp6, and its double-width values. Products are reduced as late as possible, after Aranha,
// Karabina, Longa, Gebotys and López, "Faster explicit formulas for computing pairings over ordinary curves".
#pragma once

#include "prime/tower/constants.hpp"

namespace char3::bn {

template <class F>
struct Wide<Fp6<F>> {
  Wide<Fp2<F>> a0;
  Wide<Fp2<F>> a1;
  Wide<Fp2<F>> a2;

  CHAR3_INLINE Wide operator-(const Wide& b) const { return {a0 - b.a0, a1 - b.a1, a2 - b.a2}; }
};

template <class F>
CHAR3_INLINE Fp6<F> reduce(const Wide<Fp6<F>>& a) {
  return {reduce(a.a0), reduce(a.a1), reduce(a.a2)};
}

template <class F>
Fp6<F> times_v(const Fp6<F>& a) {
  return {times_xi(a.a2), a.a0, a.a1};
}

/// a + vb, on elements or on wide values.
template <class Sextic>
CHAR3_INLINE Sextic plus_v_times(const Sextic& a, const Sextic& b) {
  return {a.a0 + times_xi(b.a2), a.a1 + b.a0, a.a2 + b.a1};
}

/// Karatsuba: six products in F_{p^2}.
template <class F>
CHAR3_NOINLINE Wide<Fp6<F>> multiply_wide(const Fp6<F>& a, const Fp6<F>& b) {
  const auto t0 = multiply_wide(a.a0, b.a0);
  const auto t1 = multiply_wide(a.a1, b.a1);
  const auto t2 = multiply_wide(a.a2, b.a2);
  return {CHAR3_APART(t0 + times_xi(multiply_wide(a.a1 + a.a2, b.a1 + b.a2) - t1 - t2)),
          CHAR3_APART(multiply_wide(a.a0 + a.a1, b.a0 + b.a1) - t0 - t1 + times_xi(t2)),
          CHAR3_APART(multiply_wide(a.a0 + a.a2, b.a0 + b.a2) - t0 - t2 + t1)};
}

/// a (b0 + b1 v): five products.
template <class F>
CHAR3_NOINLINE Wide<Fp6<F>> multiply_wide(const Fp6<F>& a, const Fp2<F>& b0, const Fp2<F>& b1) {
  const auto t0 = multiply_wide(a.a0, b0);
  const auto t1 = multiply_wide(a.a1, b1);
  return {t0 + multiply_wide(times_xi(a.a2), b1), multiply_wide(a.a0 + a.a1, b0 + b1) - t0 - t1,
          t1 + multiply_wide(a.a2, b0)};
}

template <class F>
Fp6<F> Fp6<F>::one() {
  return {Fp2<F>::one(), {}, {}};
}

template <class F>
bool Fp6<F>::is_zero() const {
  return core::all(a0.is_zero(), a1.is_zero(), a2.is_zero());
}

template <class F>
bool Fp6<F>::operator==(const Fp6& b) const {
  return core::all(a0 == b.a0, a1 == b.a1, a2 == b.a2);
}

template <class F>
Fp6<F> Fp6<F>::operator+(const Fp6& b) const {
  return {a0 + b.a0, a1 + b.a1, a2 + b.a2};
}

template <class F>
Fp6<F> Fp6<F>::operator-(const Fp6& b) const {
  return {a0 - b.a0, a1 - b.a1, a2 - b.a2};
}

template <class F>
Fp6<F> Fp6<F>::operator-() const {
  return {-a0, -a1, -a2};
}

template <class F>
Fp6<F> Fp6<F>::operator*(const Fp6& b) const {
  return reduce(multiply_wide(*this, b));
}

/// SQR3 of Chung and Hasan, "Asymmetric squaring formulae": the wide coefficients of (a0 + a1 x + a2 x^2)^2,
/// where times_cube multiplies by x^3. Four squares and one product.
template <class T, class TimesCube>
CHAR3_INLINE auto chung_hasan_square(const T& a0, const T& a1, const T& a2, const TimesCube& times_cube) {
  const T outer = a0 + a2;
  const auto at_zero = square_wide(a0);
  const auto at_one = CHAR3_APART(square_wide(outer + a1));
  const auto at_infinity = square_wide(a2);
  const auto of_cube = CHAR3_APART(multiply_wide(a1 + a1, a2));
  const auto even = CHAR3_APART((at_one + square_wide(outer - a1)).half());
  return std::array{CHAR3_APART(reduce(at_zero + times_cube(of_cube))),
                    CHAR3_APART(reduce(at_one - even - of_cube + times_cube(at_infinity))),
                    CHAR3_APART(reduce(even - at_zero - at_infinity))};
}

template <class F>
CHAR3_NOINLINE Fp6<F> Fp6<F>::square() const {
  return std::bit_cast<Fp6>(
      chung_hasan_square(a0, a1, a2, [](const Wide<Fp2<F>>& x) { return times_xi(x); }));
}

template <class F>
CHAR3_NOINLINE Fp6<F> Fp6<F>::inverse() const {
  const Fp2<F> xi_a2 = times_xi(a2);
  const Fp2<F> b0 = reduce(square_wide(a0) - multiply_wide(a1, xi_a2));
  const Fp2<F> b1 = reduce(multiply_wide(a2, xi_a2) - multiply_wide(a0, a1));
  const Fp2<F> b2 = reduce(square_wide(a1) - multiply_wide(a0, a2));
  const Fp2<F> scale =
      reduce(multiply_wide(a0, b0) + multiply_wide(xi_a2, b1) + multiply_wide(times_xi(a1), b2)).inverse();
  return {b0 * scale, b1 * scale, b2 * scale};
}

template <class F>
Fp6<F> Fp6<F>::frobenius() const {
  const auto& gamma = constants<F>().frobenius;
  return {a0.conjugate(), a1.conjugate() * gamma[2], a2.conjugate() * gamma[4]};
}

}  // namespace char3::bn
