// One point spread over vector lanes, in constant time. The formulas are those of
// complete_group.hpp on the curve of Equation, each as two rounds of lane-wise products.
#pragma once

#include "prime/curve/small_equation.hpp"
#include "prime/kernels/spread_lanes.hpp"

namespace char3::prime {

/// The points over the field Single. An element is X, Y and Z in lanes 0 to 2 of K, which is that field over
/// lanes.
template <class Single, class K>
struct SpreadPoints {
  using F = PrimeOf<Single>;
  using E = Equation<Single>;
  using Exponents = typename Weierstrass<Single>::Exponents;
  using Element = K;
  using Affine = K;

  CHAR3_NOINLINE static K spread(const std::array<Single, 3>& p) {
    return to_lanes<F, K>([&](std::size_t lane) { return &p[lane % 3]; });
  }
  CHAR3_NOINLINE static std::array<Single, 3> gathered(const K& p) {
    std::array<Single, 4> lanes;
    from_lanes<F>(p, [&](std::size_t lane) { return &lanes[lane < 3 ? lane : 3]; });
    return {lanes[0], lanes[1], lanes[2]};
  }

  CHAR3_NOINLINE static K identity() { return picked({0, 8}, K(), K::one()); }
  static K lift(const K& p) { return p; }
  static void normalize(std::span<const K> in, std::span<K> out) {
    for (std::size_t i = 0; i < in.size(); ++i) out[i] = in[i];
  }
  CHAR3_NOINLINE static K inverse(const K& p) { return linear(Vector{1, -1, 1}, p, Vector{}, p); }

  CHAR3_NOINLINE static K frobenius(const K& p) {
    const K& factors = detail::computed_once([] {
      return spread({E::frobenius_factors().x, E::frobenius_factors().y, Single::one()});
    });
    if constexpr (E::is_twist) {
      return twisted_frobenius(p, 0) * factors;
    } else {
      return p * factors;
    }
  }

  CHAR3_NOINLINE static K square(const K& p) {
    // XY, YZ, B = Y^2, Z^2
    const K r = CHAR3_APART(picked({0, 1, 1, 2}, p) * picked({1, 2, 1, 2}, p));
    const K e = CHAR3_APART(picked({3, 3, 3, 3}, E::times_three_d(r)));
    // 2XY (B - 3E), (B + 3E)^2, 8B YZ, 12 E^2
    const K products = CHAR3_APART(linear(Vector{2, 1, 8, 12}, picked({0, 2, 2, 8}, r, e), Vector{0, 3}, e) *
                                   linear(Vector{} + 1, picked({2, 2, 1, 8}, r, e), Vector{-3, 3}, e));
    return linear(Vector{} + 1, products, Vector{0, -1}, picked({3, 3}, products));
  }

  CHAR3_NOINLINE static K multiply(const K& p, const K& q) {
    // xy, yz, 3d xz, 3c xx, yy + 3d zz, yy - 3d zz
    const K f = factors_of_sum(cross_terms(p, q));
    const K products = CHAR3_APART(picked({0, 4, 1, 1, 3, 3}, f) * picked({5, 5, 4, 2, 2, 0}, f));
    return linear(Vector{} + 1, products, Vector{-1, 1, 1}, picked({3, 4, 5}, products));
  }

 private:
  /// xy = X1 Y2 + X2 Y1, yz, xz, and then xx = X1 X2, yy, zz.
  CHAR3_NOINLINE static K cross_terms(const K& p, const K& q) {
    const auto pair_sums = [](const K& a) {
      return linear(Vector{} + 1, picked({0, 1, 0, 0, 1, 2}, a), Vector{1, 1, 1}, picked({1, 2, 2}, a));
    };
    const K r = CHAR3_APART(pair_sums(p) * pair_sums(q));
    return linear(Vector{} + 1, r, Vector{-1, -1, -1}, picked({3, 4, 3}, r) + picked({4, 5, 5}, r));
  }

  CHAR3_NOINLINE static K factors_of_sum(const K& terms) {
    const K with_d = CHAR3_APART(picked({0, 1, 10, 3, 4, 13}, terms, E::times_three_d(terms)));
    return linear(Vector{1, 1, 1, 3, 1, 1}, picked({0, 1, 2, 11, 4, 4}, with_d, E::times_c(terms)),
                  Vector{0, 0, 0, 0, 1, -1}, picked({5, 5, 5, 5, 5, 5}, with_d));
  }
};

}  // namespace char3::prime
