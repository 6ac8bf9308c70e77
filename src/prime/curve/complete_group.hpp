// Points in homogeneous coordinates, in constant time. The sum is that of Renes, Costello and Batina,
// "Complete addition formulas for prime order elliptic curves"; it holds unless two points differ by one of
// order 2, and then gives (0, 0, 0). The groups have no such point; multiply_any() serves the rest of the
// curve.
#pragma once

#include "prime/curve/jacobian_group.hpp"

namespace char3::prime {

/// 2T, with the terms that its tangent shares. Equation (11) of Aranha, Barreto, Longa and Ricardini, "The
/// realm of the pairings".
template <class K>
struct Doubling {
  K b;  // Y^2
  K e;  // 3b Z^2
  K h;  // 2YZ
  ProjectivePoint<K> point;

  CHAR3_INLINE explicit Doubling(const ProjectivePoint<K>& t) : Doubling(t, t.z.square()) {}

 private:
  CHAR3_NOINLINE Doubling(const ProjectivePoint<K>& t, const K& c)
      : b(t.y.square()),
        e(Weierstrass<K>::times_three_b(c)),
        h((t.y + t.z).square() - b - c),
        point(doubled(t)) {}

  [[nodiscard]] CHAR3_INLINE ProjectivePoint<K> doubled(const ProjectivePoint<K>& t) const {
    const K f = times<3>(e);
    return {(t.x * t.y).half() * (b - f), reduce(square_wide((b + f).half()) - times<3>(square_wide(e))),
            b * h};
  }
};

template <class K>
struct CompleteGroup : PointGroupBase<K, ProjectivePoint<K>> {
  using Element = ProjectivePoint<K>;
  using Affine = AffinePoint<K>;

  CHAR3_NOINLINE static Element multiply(const Element& p, const Element& q) {
    const K xx = p.x * q.x;
    const K yy = p.y * q.y;
    const K zz = p.z * q.z;
    return sum(xx, yy, zz, (p.x + p.y) * (q.x + q.y) - xx - yy, (p.y + p.z) * (q.y + q.z) - yy - zz,
               (p.x + p.z) * (q.x + q.z) - xx - zz);
  }

  CHAR3_NOINLINE static Element multiply(const Element& p, const Affine& q) {
    const K xx = p.x * q.x;
    const K yy = p.y * q.y;
    Element result = sum(xx, yy, p.z, (p.x + p.y) * (q.x + q.y) - xx - yy, p.y + q.y * p.z, p.x + q.x * p.z);
    core::assign_if(is_infinite(q), result, p);
    return result;
  }

  /// The sum of any two points of the curve. Where multiply() fails, the points differ, so the law of the
  /// chord holds. Bosma and Lenstra, "Complete systems of two addition laws for elliptic curves".
  static Element multiply_any(const Element& p, const Element& q) {
    Element result = multiply(p, q);
    if constexpr (has_even_order<K>)
      core::assign_if(core::all(result.y.is_zero(), result.z.is_zero()), result, chord(p, q));
    return result;
  }

  static Element square(const Element& p) { return Doubling<K>(p).point; }

  /// A long run of doublings pays for going to Jacobian coordinates and back.
  CHAR3_NOINLINE static void square_in_place(Element& p, std::size_t count) {
    if (count < 7) {
      for (std::size_t i = 0; i < count; ++i) p = square(p);
      return;
    }
    using Jacobian = JacobianGroup<K>;
    auto q = Jacobian::from_homogeneous(p);
    Jacobian::square_in_place(q, count);
    const Element before = std::exchange(p, Jacobian::finite_to_homogeneous(q));
    core::assign_if(where_zero(before.z), p, before);
  }

  static Element cube(const Element& p) { return multiply(square(p), p); }

  static bool equal(const Element& p, const Element& q) {
    return core::all(p.x * q.z == q.x * p.z, p.y * q.z == q.y * p.z);
  }

  CHAR3_NOINLINE static void normalize(std::span<const Element> in, std::span<Affine> out) {
    algo::for_each_inverse<K>(
        in.size(), [&](std::size_t i) -> const K& { return in[i].z; },
        [&](std::size_t i, const K& inverse) {
          out[i] = {in[i].x * inverse, in[i].y * inverse};
        });
  }

 private:
  /// For p ≠ q.
  CHAR3_NOINLINE static Element chord(const Element& p, const Element& q) {
    const K xy = p.x * q.y - q.x * p.y;
    const K yz = p.y * q.z - q.y * p.z;
    const K xz = p.x * q.z - q.x * p.z;
    const K three_xx = times<3>(p.x * q.x);
    const K minus = p.y * q.y - Weierstrass<K>::times_three_b(p.z * q.z);
    const K plus_yz = p.y * q.z + q.y * p.z;
    return {xy * plus_yz + xz * minus, -(three_xx * xy + yz * minus), three_xx * xz - plus_yz * yz};
  }

  /// From the products of like coordinates, and the cross sums such as xy = X1 Y2 + X2 Y1.
  CHAR3_NOINLINE static Element sum(const K& xx, const K& yy, const K& zz, const K& xy, const K& yz,
                                    const K& xz) {
    const K b_zz = Weierstrass<K>::times_three_b(zz);
    const K b_xz = Weierstrass<K>::times_three_b(xz);
    const K three_xx = times<3>(xx);
    const K plus = yy + b_zz;
    const K minus = yy - b_zz;
    return {CHAR3_APART(reduce(multiply_wide(xy, minus) - multiply_wide(yz, b_xz))),
            CHAR3_APART(reduce(multiply_wide(plus, minus) + multiply_wide(three_xx, b_xz))),
            CHAR3_APART(reduce(multiply_wide(yz, plus) + multiply_wide(three_xx, xy)))};
  }
};

}  // namespace char3::prime
