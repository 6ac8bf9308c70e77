// The members of Fp12. With z_j the coefficient of w^j, c0 is (z0, z2, z4) and c1 is (z1, z3, z5).
#pragma once

#include "algo/torus.hpp"
#include "prime/tower/cubic.hpp"
#include "prime/tower/sigma_field.hpp"

namespace char3::bn {

/// Karatsuba's result from c0 d0, c1 d1 and (c0 + c1)(d0 + d1).
template <class F>
CHAR3_INLINE Fp12<F> karatsuba_join(const Wide<Fp6<F>>& t0, const Wide<Fp6<F>>& t1,
                                    const Wide<Fp6<F>>& cross) {
  return {CHAR3_APART(reduce(plus_v_times(t0, t1))), CHAR3_APART(reduce(cross - t0 - t1))};
}

/// 3 square - 2 old.
template <class F>
CHAR3_INLINE Fp2<F> thrice_less_twice(const Fp2<F>& square, const Fp2<F>& old) {
  return times<2>(square - old) + square;
}

/// 3 square + 2 old.
template <class F>
CHAR3_INLINE Fp2<F> thrice_plus_twice(const Fp2<F>& square, const Fp2<F>& old) {
  return times<2>(square + old) + square;
}

/// Four coefficients of an element of T6, which determine the same four of its square. Karabina, "Squaring in
/// cyclotomic subgroups".
template <class F>
struct KarabinaForm {
  Fp2<F> z1, z2, z4, z5;

  static KarabinaForm of(const Fp12<F>& g) { return {g.c1.a0, g.c0.a1, g.c0.a2, g.c1.a2}; }

  [[nodiscard]] CHAR3_NOINLINE KarabinaForm square() const {
    const auto middle = reduce(square_wide(z1, z4));
    const auto top = reduce(square_wide(z2, z5));
    return {thrice_plus_twice(times_xi(top.high), z1), thrice_less_twice(middle.low, z2),
            thrice_less_twice(top.low, z4), thrice_plus_twice(middle.high, z5)};
  }
};

template <class F>
Fp12<F> Fp12<F>::one() {
  return {Half::one(), {}};
}

template <class F>
bool Fp12<F>::is_zero() const {
  return core::all(c0.is_zero(), c1.is_zero());
}

template <class F>
bool Fp12<F>::operator==(const Fp12& b) const {
  return core::all(c0 == b.c0, c1 == b.c1);
}

template <class F>
Fp12<F> Fp12<F>::operator+(const Fp12& b) const {
  return {c0 + b.c0, c1 + b.c1};
}

template <class F>
Fp12<F> Fp12<F>::operator-(const Fp12& b) const {
  return {c0 - b.c0, c1 - b.c1};
}

template <class F>
Fp12<F> Fp12<F>::operator-() const {
  return {-c0, -c1};
}

template <class F>
CHAR3_NOINLINE Fp12<F> Fp12<F>::operator*(const Fp12& b) const {
  return karatsuba_join<F>(multiply_wide(c0, b.c0), multiply_wide(c1, b.c1),
                           multiply_wide(c0 + c1, b.c0 + b.c1));
}

template <class F>
CHAR3_NOINLINE Fp12<F> Fp12<F>::square() const {
  using Fp4 = Quartic<Fp2<F>>;
  const auto [low, middle, top] = chung_hasan_square(Fp4{c0.a0, c1.a1}, Fp4{c1.a0, c0.a2}, Fp4{c0.a1, c1.a2},
                                                     [](const auto& x) { return x.times_sigma(); });
  return {{low.low, top.low, middle.high}, {middle.low, low.high, top.high}};
}

// Granger and Scott, "Faster squaring in the cyclotomic subgroup of sixth degree extensions".
template <class F>
CHAR3_NOINLINE Fp12<F> Fp12<F>::cyclotomic_square() const {
  const auto [z1, z2, z4, z5] = KarabinaForm<F>::of(*this).square();
  const auto low = reduce(square_wide(c0.a0, c1.a1));
  return {{thrice_less_twice(low.low, c0.a0), z2, z4}, {z1, thrice_plus_twice(low.high, c1.a1), z5}};
}

template <class F>
Fp12<F> Fp12<F>::cube() const {
  return square() * *this;
}

template <class F>
Fp6<F> Fp12<F>::norm() const {
  return c0.square() - times_v(c1.square());
}

template <class F>
Fp12<F> Fp12<F>::inverse() const {
  return algo::scaled(conjugate(), norm().inverse());
}

template <class F>
CHAR3_NOINLINE Fp12<F> Fp12<F>::frobenius() const {
  const auto& gamma = constants<F>().frobenius;
  return {c0.frobenius(),
          {c1.a0.conjugate() * gamma[1], c1.a1.conjugate() * gamma[3], c1.a2.conjugate() * gamma[5]}};
}

template <class F>
CHAR3_NOINLINE Fp12<F> Fp12<F>::frobenius_squared() const {
  const auto& gamma = constants<F>().frobenius_squared;  // sixth roots of unity
  return {{c0.a0, c0.a1 * gamma[2], c0.a2 * gamma[4]}, {c1.a0 * gamma[1], -c1.a1, c1.a2 * gamma[5]}};
}

template <class F>
Fp12<F> Fp12<F>::conjugate() const {
  return {c0, -c1};
}

}  // namespace char3::bn

template <class F>
struct char3::algo::Sigma<char3::bn::Fp12<F>> {
  using E = bn::Fp12<F>;
  using K = bn::Fp6<F>;
  static constexpr bool is_constant_time = true;

  static E times_sigma(const E& e) { return {times_v(times_v(e.c1)), times_v(e.c0)}; }
  static K numerator(const E& e) { return times_v(e.c0); }

  // σ^p = γσ, and 1/γ = -conj(γ) because γ has norm -1.
  static K frobenius_coordinate(const K& x) {
    const auto [a0, a1, a2] = x.frobenius();
    const bn::Fp2<F> scale = -bn::constants<F>().frobenius[3].conjugate();
    return {a0 * scale, a1 * scale, a2 * scale};
  }
};
