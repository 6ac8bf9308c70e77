// Points over bounded elements, in constant time. The formulas are those of complete_group.hpp, arranged as
// two rounds of reductions, with their small factors inside the sums.
#pragma once

#include "prime/curve/small_equation.hpp"
#include "prime/lazy/extension.hpp"

namespace char3::prime::lazy {

/// X, Y and Z.
template <class K>
using Point = std::array<ElementOver<K>, 3>;

/// The two rounds of a doubling, scaled by 4. More sums may join each.
template <class K>
struct Doubling {
  using E = Equation<K>;
  using Coordinate = ElementOver<K>;

  /// XY, YZ, Y^2 and 3dZ^2.
  template <class... More>
  CHAR3_INLINE static auto terms(const Point<K>& t, const More&... more) {
    const auto& [x, y, z] = t;
    return reduce_each<Coordinate>({x * y, y * z, square(y), E::times_three_d(square(z)), more...});
  }

  template <std::size_t N, class... More>
  CHAR3_INLINE static auto point(const std::array<Coordinate, N>& terms, const More&... more) {
    const auto& xy = terms[0];
    const auto& yz = terms[1];
    const auto& b = terms[2];
    const auto& e = terms[3];
    const auto minus = operand(b - times<3>(e));
    const auto two_b = operand(times<2>(b));
    return reduce_each<Coordinate>(
        {times<2>(xy) * minus, dot(minus, b + e, two_b, times<4>(e)), two_b * times<4>(yz), more...});
  }
};

/// It has no cheaper form for tables.
template <class K>
struct PointGroup {
  using E = Equation<K>;
  using F = PrimeOf<K>;
  using Coordinate = ElementOver<K>;
  using Exponents = typename Weierstrass<K>::Exponents;
  using Element = Point<K>;
  using Affine = Element;

  CHAR3_NOINLINE static Element identity() { return {Coordinate{}, unit_of<K>(), Coordinate{}}; }
  CHAR3_NOINLINE static Element inverse(const Element& p) { return {p[0], folded(-p[1]), p[2]}; }

  CHAR3_NOINLINE static Element square(const Element& p) { return Doubling<K>::point(Doubling<K>::terms(p)); }
  static Element cube(const Element& p) { return multiply(square(p), p); }

  static void square_in_place(Element& p, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) p = square(p);
  }

  static Element multiply(const Element& p, const Element& q) { return sum(cross_terms(p, q)); }

  /// For lanes, and a q whose Z is 1 or 0.
  CHAR3_NOINLINE static void add_normalized(Element& p, const Element& q) {
    const auto& [x1, y1, z1] = p;
    const auto& [x2, y2, z2] = q;
    const auto yy = y1 * y2;
    const Element result = sum(reduce_each<Coordinate>(
        {dot(x1, y2, x2, y1), plus_linear<1>(y2 * z1, y1), E::times_three_d(plus_linear<1>(x2 * z1, x1)),
         E::times_c(times<3>(x1) * x2), yy, E::times_three_d(plus_linear<1>(times<0>(yy), z1))}));
    core::assign_if(~where_zero(leave(z2)), p, result);
  }

  CHAR3_NOINLINE static Element frobenius(const Element& p) {
    if constexpr (E::is_twist) {
      const auto& of_x = detail::computed_once([] { return FrobeniusTimes<K>(E::frobenius_factors().x); });
      const auto& of_y = detail::computed_once([] { return FrobeniusTimes<K>(E::frobenius_factors().y); });
      if constexpr (AboveSecond<K>) {
        const auto& of_z = detail::computed_once([] { return FrobeniusTimes<K>(K::one()); });
        return reduce_each<Coordinate>({of_x(p[0]), of_y(p[1]), of_z(p[2])});
      } else {
        const auto [x, y] = reduce_each<Coordinate>({of_x(p[0]), of_y(p[1])});
        return {x, y, folded(conjugate(p[2]))};
      }
    } else {
      const auto& of_x =
          detail::computed_once([] { return enter(constants<TwistField<F>>().cube_root_of_unity); });
      return {reduced<Coordinate>(p[0] * of_x), p[1], p[2]};
    }
  }

  /// False where the sum of p and -q fails, as it does if they differ by a point of order 2.
  static auto where_equal(const Element& p, const Element& q) {
    const Element difference = multiply(p, inverse(q));
    return core::only_first(where_zero(leave(difference[2])), where_zero(leave(difference[1])));
  }

 private:
  CHAR3_NOINLINE static Element sum(const std::array<Coordinate, 6>& terms) {
    const auto& [xy, yz, d_xz, c_xx, yy, d_zz] = terms;
    const auto plus = operand(yy + d_zz);
    const auto minus = operand(yy - d_zz);
    return reduce_each<Coordinate>(
        {dot(xy, minus, yz, -d_xz), dot(plus, minus, c_xx, d_xz), dot(yz, plus, c_xx, xy)});
  }

  CHAR3_NOINLINE static std::array<Coordinate, 6> cross_terms(const Element& p, const Element& q) {
    const auto& [x1, y1, z1] = p;
    const auto& [x2, y2, z2] = q;
    return reduce_each<Coordinate>({dot(x1, y2, x2, y1), dot(y1, z2, y2, z1),
                                    E::times_three_d(dot(x1, z2, x2, z1)), E::times_c(times<3>(x1) * x2),
                                    y1 * y2, E::times_three_d(z1 * z2)});
  }
};

}  // namespace char3::prime::lazy
