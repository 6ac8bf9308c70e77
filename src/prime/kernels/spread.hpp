// One element of F_{p^12} spread over vector lanes: lane j holds the coefficient of w^j, and lanes 6 and 7
// hold zero. A product is then a short sum of lane-wise products in F_{p^2} of permuted operands, with one
// reduction.
#pragma once

#include "prime/kernels/lanes.hpp"
#include "prime/pairing/lines.hpp"

namespace char3::prime {

/// For each lane, where it comes from: 0 to 7 in a first operand, 8 to 15 in a second.
using LaneIndices = std::array<std::int64_t, 8>;

template <class F>
CHAR3_INLINE FpLanes<F> picked(const LaneIndices& indices, const FpLanes<F>& a, const FpLanes<F>& b) {
  const auto index = std::bit_cast<Vector>(indices);
  return {ifma::limbwise<FpLanes<F>::count>(
      [&](std::size_t i) { return ifma::picked(index, a.limbs[i], b.limbs[i]); })};
}

template <class V>
CHAR3_NOINLINE Quadratic<V> picked(const LaneIndices& indices, const Quadratic<V>& a, const Quadratic<V>& b) {
  return {picked(indices, a.re, b.re), picked(indices, a.im, b.im)};
}

template <class V>
CHAR3_INLINE Quadratic<V> picked(const LaneIndices& indices, const Quadratic<V>& a) {
  return picked(indices, a, a);
}

/// x a + y b, with a small integer x and y for each lane.
template <class V>
CHAR3_INLINE Quadratic<V> linear(const Vector& x, const Quadratic<V>& a, const Vector& y,
                                 const Quadratic<V>& b) {
  return {V::linear(x, a.re, y, b.re), V::linear(x, a.im, y, b.im)};
}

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
  Quadratic<V> z;

  [[nodiscard]] auto dense() const;
};

/// K is F_{p^2} over lanes.
template <class K>
struct SpreadSextic {
  using V = PrimeOf<K>;
  using F = typename V::Single;
  static_assert(Level<K>::height == 1, "the six coefficients in the lanes are of F_{p^2}");
  Quadratic<V> z;

  SpreadSextic() = default;
  explicit SpreadSextic(const Quadratic<V>& lanes) : z(lanes) {}
  explicit SpreadSextic(const Sextic<Quadratic<F>>& a) {
    const Quadratic<F> zero;
    const std::array at{&a.c0.a0, &a.c1.a0, &a.c0.a1, &a.c1.a1, &a.c0.a2, &a.c1.a2, &zero, &zero};
    z = to_lanes<F, Quadratic<V>>([&](std::size_t i) { return at[i]; });
  }
  explicit operator Sextic<Quadratic<F>>() const {
    Sextic<Quadratic<F>> a;
    Quadratic<F> unused;
    const std::array at{&a.c0.a0, &a.c1.a0, &a.c0.a1, &a.c1.a1, &a.c0.a2, &a.c1.a2, &unused, &unused};
    from_lanes<F>(z, [&](std::size_t i) { return at[i]; });
    return a;
  }

  static SpreadSextic one() {
    return SpreadSextic(picked({8, 1, 2, 3, 4, 5, 6, 7}, Quadratic<V>(), Quadratic<V>::one()));
  }

  SpreadSextic operator*(const SpreadSextic& b) const {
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
  [[nodiscard]] SpreadSextic square() const {
    static constexpr ProductPlan plan = [] {
      ProductPlan pairs;
      for (int i = 0; i < 6; ++i) {
        for (int j = i; j < 6; ++j) pairs.add((i + j) % 6, i < j ? i + 8 : i, j, i + j >= 6);
      }
      return pairs;
    }();
    return SpreadSextic(product(plan, z, z + z));
  }

  /// Granger and Scott's three squarings in F_{p^4}, of z_i + z_(i+3) σ: two terms.
  [[nodiscard]] SpreadSextic cyclotomic_square() const {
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

  [[nodiscard]] SpreadSextic conjugate() const {
    return SpreadSextic(linear(Vector{1, -1, 1, -1, 1, -1}, z, Vector{}, z));
  }
  [[nodiscard]] SpreadSextic inverse() const {
    return SpreadSextic(static_cast<Sextic<Quadratic<F>>>(*this).inverse());
  }

  [[nodiscard]] SpreadSextic frobenius() const {
    static const auto gamma =
        to_lanes<F, Quadratic<V>>([](std::size_t i) { return &constants<Quadratic<F>>().frobenius[i % 6]; });
    return SpreadSextic(z.conjugate() * gamma);
  }
  [[nodiscard]] SpreadSextic relative_frobenius() const {
    static const auto gamma =
        to_lanes<F, V>([](std::size_t i) { return &constants<Quadratic<F>>().relative_frobenius[i % 6]; });
    return SpreadSextic(z * gamma);
  }

 private:
  /// The plan's left operands come from `first` and `second`, and its right ones from this element.
  [[nodiscard]] CHAR3_NOINLINE Quadratic<V> product(const ProductPlan& plan, const Quadratic<V>& first,
                                                    const Quadratic<V>& second) const {
    const Quadratic<V> xi_z = times_xi(z);
    // Karatsuba's three products, each summed over the terms before they are combined.
    const auto sums = [](const Quadratic<V>& a) { return a.re.plus_unreduced(a.im); };
    const V first_sum = sums(first);
    const V z_sum = sums(z);
    const auto real = dot(plan, first.re, second.re, z.re, xi_z.re);
    const auto imaginary = dot(plan, first.im, second.im, z.im, xi_z.im);
    const auto cross = dot(plan, first_sum, &first == &second ? first_sum : sums(second), z_sum, sums(xi_z));
    return {reduce(combination<V, 1, V::Parameters::i_squared>(real, imaginary)),
            reduce(cross - real - imaginary)};
  }

  CHAR3_NOINLINE static Wide<V> dot(const ProductPlan& plan, const V& a0, const V& a1, const V& b0,
                                    const V& b1) {
    auto columns = ifma::limbwise<2 * V::count>([](std::size_t /*limb*/) { return Vector{}; });
    for (std::size_t n = 0; n < plan.terms; ++n) {
      V::accumulate(columns, picked(plan.left[n], a0, a1), picked(plan.right[n], b0, b1));
    }
    return {columns};
  }
};

template <class V>
auto SpreadLine<V>::dense() const {
  static constexpr LaneIndices places = [] {
    LaneIndices lanes{8, 8, 8, 8, 8, 8, 8, 8};
    for (int term = 0; term < 3; ++term) lanes.data()[line_powers<SpecOf<V>>.data()[term]] = 5 + term;
    return lanes;
  }();
  return SpreadSextic<Quadratic<V>>(picked(places, z, Quadratic<V>()));
}

}  // namespace char3::prime
