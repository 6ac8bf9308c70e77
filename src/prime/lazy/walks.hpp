// The walks of miller.hpp over bounded elements. The formulas are those of ProjectiveWalk, on the curve of
// Equation.
#pragma once

#include "prime/lazy/points.hpp"
#include "prime/lazy/sextic.hpp"
#include "prime/pairing/miller.hpp"

namespace char3::prime::lazy {

template <class F>
struct Walk {
  using K = TwistField<F>;
  using E = Equation<K>;
  using Group = PointGroup<K>;
  using Coordinate = ElementOver<K>;
  Point<K> q;  // with Z = 1
  Point<K> t;
  Element<F> x_p, minus_y_p;

  CHAR3_NOINLINE static Walk start(const AffinePoint<F>& p, const AffinePoint<K>& q) {
    const Point<K> first{enter(q.x), enter(E::times_scale(q.y)), unit_of<K>()};
    return {first, first, enter(p.x), enter(-p.y)};
  }

  void negate() { t = Group::inverse(t); }

  CHAR3_NOINLINE Line<K> tangent() {
    const auto terms = CHAR3_APART(Doubling<K>::terms(t, Pending<Coordinate>(E::times_c(square(t[0])))));
    const auto& [xy, yz, b, e, c_xx] = terms;
    const auto [x, y, z, of_y, of_x] = Doubling<K>::point(
        terms, operand(E::times_scale(yz)) * operand(times<2>(minus_y_p)), c_xx * operand(times<3>(x_p)));
    t = {x, y, z};
    return {of_y, of_x, operand(e - b)};
  }

  /// For an r with Z = 1.
  CHAR3_NOINLINE Line<K> chord(const Point<K>& r) {
    const auto& [x, y, z] = t;
    const auto minus_z = operand(-z);
    const auto [theta, lambda] =
        reduce_each<Coordinate>({plus_linear<1>(r[1] * minus_z, y), plus_linear<1>(r[0] * minus_z, x)});
    const auto [of_y, of_x, constant, d, c] =
        reduce_each<Coordinate>({E::times_scale(lambda) * minus_y_p, theta * x_p,
                                 dot(lambda, r[1], -theta, r[0]), E::times_c(square(lambda)), square(theta)});
    advance(theta, lambda, c, d);
    return {of_y, of_x, constant};
  }

 private:
  CHAR3_NOINLINE void advance(const Coordinate& theta, const Coordinate& lambda, const Coordinate& c,
                              const Coordinate& d) {
    const auto& [x, y, z] = t;
    const auto [e, g, zc] = reduce_each<Coordinate>({lambda * d, x * d, z * c});
    const auto h = e + zc - times<2>(g);
    reduce_into(t, {lambda * h, dot(theta, g - h, -y, e), z * e});
  }
};

template <class F>
struct PreparedWalk {
  using K = TwistField<F>;
  using Stored = prime::NormalizedLine<TwistField<typename Holding<F>::Single>>;
  using Tables = std::array<const Stored*, Holding<F>::lanes>;
  Element<F> x_over_y, one_over_y;  // scaled, so that the lines need not be
  Tables lines;
  std::size_t next;

  CHAR3_NOINLINE static PreparedWalk start(const Tables& lines, const LinePoint<F>& p) {
    return {enter(Holding<F>::rescaled(p.x_over_y)), enter(Holding<F>::rescaled(p.one_over_y)), lines, 0};
  }
  static PreparedWalk start(const Stored* lines, const LinePoint<F>& p) { return start(Tables{lines}, p); }

  CHAR3_NOINLINE NormalizedLine<K> next_line() {
    const std::size_t i = next++;
    const auto [of_x, constant] = reduce_each<ElementOver<K>>(
        {Over<K>::unscaled([&](std::size_t lane) { return &lines[lane][i].of_x; }) * x_over_y,
         Over<K>::unscaled([&](std::size_t lane) { return &lines[lane][i].constant; }) * one_over_y});
    return {of_x, constant};
  }
};

}  // namespace char3::prime::lazy
