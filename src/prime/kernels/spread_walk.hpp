// The walks of miller.hpp for one pair, with the independent products of each step in vector lanes.
#pragma once

#include "prime/kernels/spread.hpp"
#include "prime/pairing/miller.hpp"

namespace char3::prime {

/// T is (X, Y, Z, Z') in lanes 0 to 3, with Z' = 3bZ, which saves a round of products. The formulas are those
/// of ProjectiveWalk, with the doubling scaled by 4.
template <class V>
struct SpreadWalk {
  using F = typename V::Single;
  using K = TwistField<F>;
  using InLanes = TwistField<V>;
  using Group = CompleteGroup<K>;
  AffinePoint<K> q;
  InLanes t;
  InLanes p;  // x_P, y_P and 1 in lanes 5 to 7

  CHAR3_NOINLINE static SpreadWalk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    const auto embedded = [](const F& a) { return std::bit_cast<K>(CoefficientArray<F, K>{a}); };
    const std::array<K, 8> values{q.x, q.y,           K::one(),      constants<K>().three_twist_b,
                                  K(), embedded(p.x), embedded(p.y), K::one()};
    const auto all = to_lanes<F, InLanes>([&](std::size_t i) { return &values[i]; });
    return {q, all, all};
  }

  void negate() { t = linear(Vector{1, -1, 1, 1}, t, Vector{}, t); }

  CHAR3_NOINLINE SpreadLine<V> tangent() {
    // XY, B = Y^2, YZ, YZ', E = Z Z', X^2
    const InLanes r = picked({0, 1, 1, 1, 2, 0}, t) * picked({1, 1, 2, 3, 3, 0}, t);
    const InLanes e = picked({4, 4, 4, 4, 4, 4, 4, 4}, r);
    // 2XY (B - 3E), (B + 3E)^2, 8B YZ, 8B YZ', 12 E^2, and the line: -2YZ y_P, 3X^2 x_P, E - B
    const InLanes left = linear(Vector{2, 1, 8, 8, 12, -2, 3, -1}, picked({0, 1, 1, 1, 4, 2, 5, 1}, r),
                                Vector{0, 3, 0, 0, 0, 0, 0, 1}, e);
    const InLanes right = linear(Vector{} + 1, picked({1, 1, 2, 3, 4, 14, 13, 15}, r, p), Vector{-3, 3}, e);
    return finish(left * right);
  }

  CHAR3_NOINLINE SpreadLine<V> chord(const AffinePoint<K>& point) {
    const auto r = to_lanes<F, InLanes>([&](std::size_t i) { return i % 2 == 0 ? &point.x : &point.y; });
    const InLanes slope = t - picked({2, 2}, t) * r;  // λ, θ
    const InLanes operands = picked({0, 1, 3, 2, 0, 14, 13}, picked({0, 1, 8, 9}, slope, r), p);
    // D = λ^2, C = θ^2, λ y_R, θ x_R, and in lanes 5 and 6, λ y_P and θ x_P
    const InLanes second = picked({0, 1, 0, 1, 0, 0, 1}, slope) * operands;
    // E = λD, G = XD, ZC
    const InLanes third = picked({0, 8, 10}, slope, t) * picked({0, 0, 1}, second);
    // H = E + ZC - 2G, G - H, then E three times
    const InLanes sum =
        linear(Vector{1, -1, 1, 1, 1}, picked({}, third), Vector{1, -1}, picked({2, 2}, third));
    const InLanes factors = linear(Vector{} + 1, sum, Vector{-2, 3}, picked({1, 1}, third));
    // λH, θ(G - H), ZE, Z'E, YE
    const InLanes fourth = picked({0, 1, 10, 11, 9}, slope, t) * factors;
    return finish(linear(Vector{1, 1, 1, 1, 1, -1, 1, 1}, picked({0, 1, 2, 3, 4, 13, 14, 10}, fourth, second),
                         Vector{0, 0, 0, 0, 0, 0, 0, -1}, picked({3, 3, 3, 3, 3, 3, 3, 3}, second)));
  }

 private:
  /// The new Y is lane 1 less lane 4.
  SpreadLine<V> finish(const InLanes& products) {
    t = linear(Vector{} + 1, products, Vector{0, -1}, picked({4, 4}, products));
    return {products};
  }
};

template <class V>
struct SpreadPreparedWalk {
  using F = typename V::Single;
  using K = TwistField<F>;
  const NormalizedLine<K>* next = nullptr;
  V p;  // 1, x/y and 1/y in lanes 5 to 7, scaled so that the lines need not be

  static SpreadPreparedWalk start(const NormalizedLine<K>* lines, const LinePoint<F>& p) {
    const F one = F::one();
    return {lines, V::load([&](std::size_t i) {
                     return i == 6 ? &p.x_over_y : i == 7 ? &p.one_over_y : &one;
                   }).rescaled()};
  }

  CHAR3_NOINLINE SpreadLine<V> next_line() {
    const NormalizedLine<K>& line = *next++;
    const auto terms =
        std::bit_cast<std::array<CoefficientArray<F, K>, 3>>(std::array{K::one(), line.of_x, line.constant});
    CoefficientArray<V, TwistField<V>> z;
    for (std::size_t j = 0; j < z.size(); ++j)
      z[j] = V::load_unscaled(
                 algo::array_of<V::lanes>([&](std::size_t i) { return &terms[i < 5 ? 0 : i - 5][j]; })) *
             p;
    return {std::bit_cast<TwistField<V>>(z)};
  }
};

}  // namespace char3::prime
