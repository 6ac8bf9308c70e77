// The values of line functions at a point of G1, and the sparse products that take them.
#pragma once

#include "prime/tower/sextic.hpp"

namespace char3::prime {

/// z0 + z1 w + z3 w^3.
template <class K>
struct Line {
  K z0, z1, z3;

  [[nodiscard]] Sextic<K> dense() const { return {{z0, {}, {}}, {z1, z3, {}}}; }

  /// The sparser product: six products in K.
  CHAR3_NOINLINE Sextic<K> operator*(const Line& b) const {
    const auto t0 = multiply_wide(z0, b.z0);
    const auto t1 = multiply_wide(z1, b.z1);
    const auto t3 = multiply_wide(z3, b.z3);
    return {{reduce(t0 + times_xi(t3)), reduce(t1), reduce(multiply_wide(z1 + z3, b.z1 + b.z3) - t1 - t3)},
            {reduce(multiply_wide(z0 + z1, b.z0 + b.z1) - t0 - t1),
             reduce(multiply_wide(z0 + z3, b.z0 + b.z3) - t0 - t3),
             {}}};
  }
};

/// 1 + z1 w + z3 w^3.
template <class K>
struct NormalizedLine {
  K z1, z3;

  [[nodiscard]] Sextic<K> dense() const { return {Cubic<K>::one(), {z1, z3, {}}}; }

  /// The sparser product: three products in K.
  CHAR3_NOINLINE Sextic<K> operator*(const NormalizedLine& b) const {
    const auto t1 = multiply_wide(z1, b.z1);
    const auto t3 = multiply_wide(z3, b.z3);
    return {
        {K::one() + times_xi(reduce(t3)), reduce(t1), reduce(multiply_wide(z1 + z3, b.z1 + b.z3) - t1 - t3)},
        {z1 + b.z1, z3 + b.z3, {}}};
  }
};

/// The sparse product: 13 products in K.
template <class K>
CHAR3_NOINLINE Sextic<K> operator*(const Sextic<K>& f, const Line<K>& l) {
  return karatsuba_join<K>(
      {multiply_wide(f.c0.a0, l.z0), multiply_wide(f.c0.a1, l.z0), multiply_wide(f.c0.a2, l.z0)},
      multiply_wide(f.c1, l.z1, l.z3), multiply_wide(f.c0 + f.c1, l.z0 + l.z1, l.z3));
}

/// 10 products.
template <class K>
CHAR3_NOINLINE Sextic<K> operator*(const Sextic<K>& f, const NormalizedLine<K>& l) {
  return {plus_v_times(f.c0, reduce(multiply_wide(f.c1, l.z1, l.z3))),
          f.c1 + reduce(multiply_wide(f.c0, l.z1, l.z3))};
}

}  // namespace char3::prime
