// The group law on the curves that hold G1 and G2.
#include "whole_curve.hpp"

namespace char3::test {
namespace {

PRIME_TEST(CurvePointsFollowTheGroupLaw) {
  const auto check = []<class P>(P /*group*/) {
    using K = typename P::Field;
    auto generator = seeded();
    std::vector<CurvePoint<P>> points{{}, P::generator(), map_to_curve<P>(K::random(generator))};
    // Where b = 1, these have order two and three.
    for (const auto& [x, y] : {std::pair(-1, 0), std::pair(0, 1)}) {
      const auto t = CurvePoint<P>::try_from_coordinates(K::constant(x), K::constant(y));
      const bool must_exist = C::Parameters::b == 1 && std::is_same_v<P, typename C::G1>;
      ASSERT_TRUE(t || !must_exist);
      if (t)
        points.insert(points.end(), {*t, chord_and_tangent(points[1], *t), chord_and_tangent(points[2], *t)});
    }
    check_group_law(points);
  };
  check(typename C::G1());
  check(typename C::G2());
}

}  // namespace
}  // namespace char3::test
