// CurvePoint against the chord and tangent, on points outside the groups, those of order two among them.
#pragma once

#include "support/support.hpp"

namespace char3::test {

/// By the definition, on affine coordinates.
template <class P>
CurvePoint<P> chord_and_tangent(const CurvePoint<P>& p, const CurvePoint<P>& q) {
  using K = typename P::Field;
  const auto [x1, y1] = p.coordinates();
  const auto [x2, y2] = q.coordinates();
  if (x1.is_zero() && y1.is_zero()) return q;
  if (x2.is_zero() && y2.is_zero()) return p;
  if (x1 == x2 && y1 == -y2) return {};
  const K slope = x1 == x2 ? K::constant(3) * x1 * x1 / (y1 + y1) : (y2 - y1) / (x2 - x1);
  const K x = slope * slope - x1 - x2;
  return CurvePoint<P>::from_coordinates(x, slope * (x1 - x) - y1);
}

template <class P>
void check_group_law(const std::vector<CurvePoint<P>>& points) {
  const auto text = [](const CurvePoint<P>& p) {
    const auto [x, y] = p.coordinates();
    return x.to_string() + ", " + y.to_string();
  };
  for (const auto& p : points) {
    for (const auto& q : points) {
      const auto expected = chord_and_tangent(p, q);
      ASSERT_EQ(text(p + q), text(expected)) << text(p) << " and " << text(q);
      ASSERT_TRUE(p + q - q == p && (p + q == p) == (q == CurvePoint<P>()));
    }
    ASSERT_EQ(clear_cofactor(p + points.back()), clear_cofactor(p) + clear_cofactor(points.back()));
    ASSERT_TRUE(clear_cofactor(p).is_in_subgroup());
  }
}

}  // namespace char3::test
