// The members of Sextic. With z_j the coefficient of w^j, c0 is (z0, z2, z4) and c1 is (z1, z3, z5).
#pragma once

#include <char3/prime/curve.hpp>

#include "algo/torus.hpp"
#include "prime/tower/cubic.hpp"

namespace char3::prime {

/// The coefficients of 1, w, ..., w^5, and back.
template <class K>
CHAR3_INLINE std::array<K, 6> by_powers(const Sextic<K>& a) {
  return {a.c0.a0, a.c1.a0, a.c0.a1, a.c1.a1, a.c0.a2, a.c1.a2};
}
template <class K>
CHAR3_INLINE Sextic<K> from_powers(const std::array<K, 6>& z) {
  return {{z[0], z[2], z[4]}, {z[1], z[3], z[5]}};
}

/// Karatsuba's result from c0 d0, c1 d1 and (c0 + c1)(d0 + d1).
template <class K>
CHAR3_INLINE Sextic<K> karatsuba_join(const Wide<Cubic<K>>& t0, const Wide<Cubic<K>>& t1,
                                      const Wide<Cubic<K>>& cross) {
  return {CHAR3_APART(reduce(plus_v_times(t0, t1))), CHAR3_APART(reduce(cross - t0 - t1))};
}

/// 3 square - 2 old.
template <class K>
CHAR3_INLINE K thrice_less_twice(const K& square, const K& old) {
  return times<2>(square - old) + square;
}

/// 3 square + 2 old.
template <class K>
CHAR3_INLINE K thrice_plus_twice(const K& square, const K& old) {
  return times<2>(square + old) + square;
}

/// Four coefficients of an element of T6, which determine the same four of its square. Karabina, "Squaring in
/// cyclotomic subgroups".
template <class K>
struct KarabinaForm {
  K z1, z2, z4, z5;

  static KarabinaForm of(const Sextic<K>& g) { return {g.c1.a0, g.c0.a1, g.c0.a2, g.c1.a2}; }

  [[nodiscard]] CHAR3_NOINLINE KarabinaForm square() const {
    const auto middle = reduce(square_wide(z1, z4));
    const auto top = reduce(square_wide(z2, z5));
    return {thrice_plus_twice(times_xi(top.im), z1), thrice_less_twice(middle.re, z2),
            thrice_less_twice(top.re, z4), thrice_plus_twice(middle.im, z5)};
  }
};

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::one() {
  return {Half::one(), {}};
}

template <class K>
CHAR3_NOINLINE bool Sextic<K>::is_zero() const {
  return core::all(c0.is_zero(), c1.is_zero());
}

template <class K>
CHAR3_NOINLINE bool Sextic<K>::operator==(const Sextic& b) const {
  return core::all(c0 == b.c0, c1 == b.c1);
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::operator+(const Sextic& b) const {
  return {c0 + b.c0, c1 + b.c1};
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::operator-(const Sextic& b) const {
  return {c0 - b.c0, c1 - b.c1};
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::operator-() const {
  return {-c0, -c1};
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::operator*(const Sextic& b) const {
  if constexpr (std::is_same_v<PrimeOf<K>, Fp<SpecOf<K>>>) {
    // The public type takes the whole product from the fastest kernel.
    return detail::engine<CurveOf<SpecOf<K>>>().torus.field_product(*this, b);
  } else {
    return karatsuba_join<K>(multiply_wide(c0, b.c0), multiply_wide(c1, b.c1),
                             multiply_wide(c0 + c1, b.c0 + b.c1));
  }
}

// As a cubic extension of K[σ], by w^3 = σ.
template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::square() const {
  using Pair = Quadratic<K>;
  const auto [low, middle, top] =
      chung_hasan_square(Pair{c0.a0, c1.a1}, Pair{c1.a0, c0.a2}, Pair{c0.a1, c1.a2});
  return {{low.re, top.re, middle.im}, {middle.re, low.im, top.im}};
}

// Granger and Scott, "Faster squaring in the cyclotomic subgroup of sixth degree extensions".
template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::cyclotomic_square() const {
  const auto [z1, z2, z4, z5] = KarabinaForm<K>::of(*this).square();
  const auto low = reduce(square_wide(c0.a0, c1.a1));
  return {{thrice_less_twice(low.re, c0.a0), z2, z4}, {z1, thrice_plus_twice(low.im, c1.a1), z5}};
}

template <class K>
Sextic<K> Sextic<K>::cube() const {
  return square() * *this;
}

template <class K>
CHAR3_NOINLINE Cubic<K> Sextic<K>::norm() const {
  return c0.square() - times_v(c1.square());
}

template <class K>
Sextic<K> Sextic<K>::inverse_or_zero() const {
  return algo::scaled(conjugate(), norm().inverse_or_zero());
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::frobenius() const {
  return {c0.frobenius(),
          {twisted_frobenius(c1.a0, 1), twisted_frobenius(c1.a1, 3), twisted_frobenius(c1.a2, 5)}};
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::relative_frobenius() const {
  const auto& gamma = constants<K>().relative_frobenius;
  return {{c0.a0, scaled_by(c0.a1, gamma[2]), scaled_by(c0.a2, gamma[4])},
          {scaled_by(c1.a0, gamma[1]), -c1.a1, scaled_by(c1.a2, gamma[5])}};
}

template <class K>
Sextic<K> Sextic<K>::frobenius_squared() const {
  if constexpr (Level<K>::height == 1) {
    return relative_frobenius();
  } else {
    return frobenius().frobenius();
  }
}

template <class K>
CHAR3_INLINE bool where_equal(const Sextic<K>& a, const Sextic<K>& b) {
  return a == b;
}

template <class K>
CHAR3_NOINLINE Sextic<K> Sextic<K>::conjugate() const {
  return {c0, -c1};
}

}  // namespace char3::prime

template <class K>
struct char3::algo::Sigma<char3::prime::Sextic<K>> {
  using E = prime::Sextic<K>;
  using Half = prime::Cubic<K>;
  static constexpr bool is_constant_time = true;

  static E times_sigma(const E& e) { return {times_v(times_v(e.c1)), times_v(e.c0)}; }
  static Half numerator(const E& e) { return times_v(e.c0); }

  static Half frobenius_coordinate(const Half& x) {
    return {twisted_frobenius(x.a0, -3), twisted_frobenius(x.a1, -1), twisted_frobenius(x.a2, 1)};
  }
};
