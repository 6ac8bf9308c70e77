// The members of Cubic, and its double-width values. Products are reduced as late as possible, after Aranha,
// Karabina, Longa, Gebotys and López, "Faster explicit formulas for computing pairings over ordinary curves".
#pragma once

#include "prime/tower/constants.hpp"

namespace char3::prime {

template <class K>
struct Wide<Cubic<K>> {
  Wide<K> a0;
  Wide<K> a1;
  Wide<K> a2;

  CHAR3_INLINE Wide operator-(const Wide& b) const { return {a0 - b.a0, a1 - b.a1, a2 - b.a2}; }
};

template <class K>
CHAR3_INLINE Cubic<K> reduce(const Wide<Cubic<K>>& a) {
  return {reduce(a.a0), reduce(a.a1), reduce(a.a2)};
}

template <class K>
Cubic<K> times_v(const Cubic<K>& a) {
  return {times_xi(a.a2), a.a0, a.a1};
}

/// a + vb, on elements or on wide values.
template <class Triple>
CHAR3_INLINE Triple plus_v_times(const Triple& a, const Triple& b) {
  return {a.a0 + times_xi(b.a2), a.a1 + b.a0, a.a2 + b.a1};
}

/// Karatsuba: six products in K.
template <class K>
CHAR3_NOINLINE Wide<Cubic<K>> multiply_wide(const Cubic<K>& a, const Cubic<K>& b) {
  const auto t0 = multiply_wide(a.a0, b.a0);
  const auto t1 = multiply_wide(a.a1, b.a1);
  const auto t2 = multiply_wide(a.a2, b.a2);
  return {CHAR3_APART(t0 + times_xi(multiply_wide(a.a1 + a.a2, b.a1 + b.a2) - t1 - t2)),
          CHAR3_APART(multiply_wide(a.a0 + a.a1, b.a0 + b.a1) - t0 - t1 + times_xi(t2)),
          CHAR3_APART(multiply_wide(a.a0 + a.a2, b.a0 + b.a2) - t0 - t2 + t1)};
}

/// a (b0 + b1 v): five products.
template <class K>
CHAR3_NOINLINE Wide<Cubic<K>> multiply_wide(const Cubic<K>& a, const K& b0, const K& b1) {
  const auto t0 = multiply_wide(a.a0, b0);
  const auto t1 = multiply_wide(a.a1, b1);
  return {t0 + multiply_wide(times_xi(a.a2), b1), multiply_wide(a.a0 + a.a1, b0 + b1) - t0 - t1,
          t1 + multiply_wide(a.a2, b0)};
}

template <class K>
Cubic<K> Cubic<K>::one() {
  return {K::one(), {}, {}};
}

template <class K>
CHAR3_NOINLINE bool Cubic<K>::is_zero() const {
  return core::all(a0.is_zero(), a1.is_zero(), a2.is_zero());
}

template <class K>
CHAR3_NOINLINE bool Cubic<K>::operator==(const Cubic& b) const {
  return core::all(a0 == b.a0, a1 == b.a1, a2 == b.a2);
}

template <class K>
Cubic<K> Cubic<K>::operator+(const Cubic& b) const {
  return {a0 + b.a0, a1 + b.a1, a2 + b.a2};
}

template <class K>
Cubic<K> Cubic<K>::operator-(const Cubic& b) const {
  return {a0 - b.a0, a1 - b.a1, a2 - b.a2};
}

template <class K>
Cubic<K> Cubic<K>::operator-() const {
  return {-a0, -a1, -a2};
}

template <class K>
CHAR3_NOINLINE Cubic<K> Cubic<K>::operator*(const Cubic& b) const {
  return reduce(multiply_wide(*this, b));
}

/// SQR3 of Chung and Hasan, "Asymmetric squaring formulae": the wide coefficients of (a0 + a1 x + a2 x^2)^2,
/// where x^3 is the ξ of T. Four squares and one product.
template <class T>
CHAR3_INLINE auto chung_hasan_square(const T& a0, const T& a1, const T& a2) {
  const T outer = a0 + a2;
  const auto at_zero = square_wide(a0);
  const auto at_one = CHAR3_APART(square_wide(outer + a1));
  const auto at_infinity = square_wide(a2);
  const auto of_cube = CHAR3_APART(multiply_wide(a1 + a1, a2));
  const auto even = CHAR3_APART((at_one + square_wide(outer - a1)).half());
  return std::array{CHAR3_APART(reduce(at_zero + times_xi(of_cube))),
                    CHAR3_APART(reduce(at_one - even - of_cube + times_xi(at_infinity))),
                    CHAR3_APART(reduce(even - at_zero - at_infinity))};
}

template <class K>
CHAR3_NOINLINE Cubic<K> Cubic<K>::square() const {
  return std::bit_cast<Cubic>(chung_hasan_square(a0, a1, a2));
}

template <class K>
CHAR3_NOINLINE Cubic<K> Cubic<K>::inverse_or_zero() const {
  const K xi_a2 = times_xi(a2);
  const K b0 = reduce(square_wide(a0) - multiply_wide(a1, xi_a2));
  const K b1 = reduce(multiply_wide(a2, xi_a2) - multiply_wide(a0, a1));
  const K b2 = reduce(square_wide(a1) - multiply_wide(a0, a2));
  const K scale = reduce(multiply_wide(a0, b0) + multiply_wide(xi_a2, b1) + multiply_wide(times_xi(a1), b2))
                      .inverse_or_zero();
  return {b0 * scale, b1 * scale, b2 * scale};
}

template <class K>
CHAR3_NOINLINE Cubic<K> Cubic<K>::frobenius() const {
  return {twisted_frobenius(a0, 0), twisted_frobenius(a1, 2), twisted_frobenius(a2, 4)};
}

}  // namespace char3::prime
