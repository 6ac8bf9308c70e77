// One element of F_{p^k} spread over vector lanes: lane j holds the coefficient of w^j, and lanes 6 and 7
// hold zero. A product is then a short sum of lane-wise products in the field of the twist, with one
// reduction.
#pragma once

#include "prime/kernels/spread_lanes.hpp"
#include "prime/lazy/growth.hpp"
#include "prime/pairing/lines.hpp"

namespace char3::prime {

/// Which products of coefficients go to each power of w. Term n of a lane multiplies left[n] by right[n]; the
/// second half of `right` is ξ times the first, for products that pass w^6.
struct ProductPlan {
  std::array<LaneIndices, 6> left{};
  std::array<LaneIndices, 6> right{};
  std::size_t terms = 0;
  std::array<std::size_t, 6> used{};

  constexpr ProductPlan() {
    for (std::size_t n = 0; n < 6; ++n) left[n].fill(7), right[n].fill(7);
  }

  constexpr void add(int power, int left_lane, int right_lane, bool times_xi) {
    const auto lane = static_cast<std::size_t>(power);
    left[used[lane]][lane] = left_lane;
    right[used[lane]][lane] = right_lane + (times_xi ? 8 : 0);
    terms = std::max(terms, ++used[lane]);
  }

  /// The coefficient of w^i, which is in this lane of the left operand, times all of the right one.
  constexpr void add_row(int i, int lane) {
    for (int j = 0; j < 6; ++j) add((i + j) % 6, lane, j, i + j >= 6);
  }
};

/// The terms of a line in y, in x and in neither, in lanes 5, 6 and 7.
template <class V>
struct SpreadLine {
  TwistField<V> z;

  [[nodiscard]] auto dense() const;
};

/// K is the field of the twist over lanes.
template <class K>
struct SpreadSextic {
  using V = PrimeOf<K>;
  using F = typename V::Single;
  using Single = TwistField<F>;
  K z;

  SpreadSextic() = default;
  explicit SpreadSextic(const K& lanes) : z(lanes) {}
  CHAR3_NOINLINE explicit SpreadSextic(const Sextic<Single>& a) {
    const Single zero;
    const std::array at{&a.c0.a0, &a.c1.a0, &a.c0.a1, &a.c1.a1, &a.c0.a2, &a.c1.a2, &zero, &zero};
    z = to_lanes<F, K>([&](std::size_t i) { return at[i]; });
  }
  CHAR3_NOINLINE explicit operator Sextic<Single>() const {
    Sextic<Single> a;
    Single unused;
    const std::array at{&a.c0.a0, &a.c1.a0, &a.c0.a1, &a.c1.a1, &a.c0.a2, &a.c1.a2, &unused, &unused};
    from_lanes<F>(z, [&](std::size_t i) { return at[i]; });
    return a;
  }

  CHAR3_NOINLINE static SpreadSextic one() {
    return SpreadSextic(picked({8, 1, 2, 3, 4, 5, 6, 7}, K(), K::one()));
  }

  CHAR3_NOINLINE SpreadSextic operator*(const SpreadSextic& b) const {
    static constexpr ProductPlan plan = [] {
      ProductPlan rows;
      for (int i = 0; i < 6; ++i) rows.add_row(i, i);
      return rows;
    }();
    return SpreadSextic(product(plan, b.z, b.z));
  }

  SpreadSextic operator*(const SpreadLine<V>& line) const {
    static constexpr ProductPlan plan = [] {
      ProductPlan rows;
      for (std::size_t term = 0; term < 3; ++term)
        rows.add_row(line_powers<SpecOf<K>>[term], 5 + static_cast<int>(term));
      return rows;
    }();
    return SpreadSextic(product(plan, line.z, line.z));
  }

  /// Four terms, with the cross terms taken from a doubled operand.
  [[nodiscard]] CHAR3_NOINLINE SpreadSextic square() const {
    static constexpr ProductPlan plan = [] {
      ProductPlan pairs;
      for (int i = 0; i < 6; ++i) {
        for (int j = i; j < 6; ++j) pairs.add((i + j) % 6, i < j ? i + 8 : i, j, i + j >= 6);
      }
      return pairs;
    }();
    return SpreadSextic(product(plan, z, z + z));
  }

  /// Granger and Scott's three squarings in K[σ], of z_i + z_(i+3) σ: two terms.
  [[nodiscard]] CHAR3_NOINLINE SpreadSextic cyclotomic_square() const {
    static constexpr ProductPlan plan = [] {
      ProductPlan squares;
      for (int i = 0; i < 3; ++i) {
        squares.add(2 * i, i, i, false);
        squares.add(2 * i, i + 3, i + 3, true);
        for (int twice = 0; twice < 2; ++twice) squares.add((2 * i + 3) % 6, i, i + 3, i == 2);
      }
      return squares;
    }();
    return SpreadSextic(linear(Vector{} + 3, product(plan, z, z), Vector{-2, 2, -2, 2, -2, 2}, z));
  }

  [[nodiscard]] CHAR3_NOINLINE SpreadSextic conjugate() const {
    return SpreadSextic(linear(Vector{1, -1, 1, -1, 1, -1}, z, Vector{}, z));
  }
  [[nodiscard]] CHAR3_NOINLINE SpreadSextic inverse_or_zero() const {
    return SpreadSextic(static_cast<Sextic<Single>>(*this).inverse_or_zero());
  }

  [[nodiscard]] CHAR3_NOINLINE SpreadSextic frobenius() const {
    const K& gamma =
        detail::computed_once([] { return SpreadSextic(from_powers(powers_of_gamma<Single>())).z; });
    return SpreadSextic(twisted_frobenius(z, 0) * gamma);
  }
  [[nodiscard]] CHAR3_NOINLINE SpreadSextic relative_frobenius() const {
    const auto& gamma = detail::computed_once([] {
      return to_lanes<F, V>([](std::size_t i) { return &constants<Single>().relative_frobenius[i % 6]; });
    });
    return SpreadSextic(scaled_by(z, gamma));
  }

 private:
  /// Whether the sums of Karatsuba's method could overflow a limb of six products. Each step of the tower
  /// at least triples it.
  static constexpr bool must_carry =
      12 * V::count * std::max(3, lazy::growth_by_i<SpecOf<K>>) *
          (Level<K>::height == 1 ? 1 : std::max(3, 1 + lazy::growth_by_xi<SpecOf<K>>)) *
          (Level<K>::height <= 2 ? 1 : 3) >
      2000;

  /// The plan's left operands come from `first` and `second`, and its right ones from this element.
  [[nodiscard]] CHAR3_NOINLINE K product(const ProductPlan& plan, const K& first, const K& second) const {
    return reduce(dot(plan, first, second, z, times_xi(z)));
  }

  CHAR3_NOINLINE static Wide<V> dot(const ProductPlan& plan, const V& a0, const V& a1, const V& b0,
                                    const V& b1) {
    auto columns = ifma::limbwise<2 * V::count>([](std::size_t /*limb*/) { return Vector{}; });
    for (std::size_t n = 0; n < plan.terms; ++n) {
      V::accumulate(columns, picked(plan.left[n], a0, a1), picked(plan.right[n], b0, b1));
    }
    if constexpr (must_carry) ifma::carry(columns);
    return {columns};
  }

  /// Karatsuba's three products, each summed over the terms before they are combined.
  template <class T, class Pair = Quadratic<T>>
  CHAR3_NOINLINE static Wide<Quadratic<T>> dot(const ProductPlan& plan, const Quadratic<T>& a0,
                                               const Pair& a1, const Pair& b0, const Pair& b1) {
    const auto sum = [](const Pair& a) { return unreduced_sum(a.re, a.im); };
    const T a0_sum = sum(a0);
    const auto real = dot(plan, a0.re, a1.re, b0.re, b1.re);
    const auto imaginary = dot(plan, a0.im, a1.im, b0.im, b1.im);
    const auto cross = &a0 == &a1 ? dot(plan, a0_sum, a0_sum, sum(b0), sum(b1))
                                  : dot(plan, a0_sum, sum(a1), sum(b0), sum(b1));
    return {xi_combination<T, 1, 1>(real, imaginary), cross - real - imaginary};
  }

  template <class T>
  CHAR3_INLINE static T unreduced_sum(const T& a, const T& b) {
    if constexpr (PrimeLevel<T>) {
      return a.plus_unreduced(b);
    } else {
      return {unreduced_sum(a.re, b.re), unreduced_sum(a.im, b.im)};
    }
  }
};

template <class V>
auto SpreadLine<V>::dense() const {
  static constexpr LaneIndices places = [] {
    LaneIndices lanes{8, 8, 8, 8, 8, 8, 8, 8};
    for (int term = 0; term < 3; ++term) lanes.data()[line_powers<SpecOf<V>>.data()[term]] = 5 + term;
    return lanes;
  }();
  return SpreadSextic<TwistField<V>>(picked(places, z, TwistField<V>()));
}

}  // namespace char3::prime
