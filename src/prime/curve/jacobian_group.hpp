// Points in Jacobian coordinates: faster than complete_group.hpp. Doublings run in constant time, and sums
// do not, but for those of ChordGroup.
#pragma once

#include "prime/curve/weierstrass.hpp"

namespace char3::prime {

/// (x/z^2, y/z^3), or the point at infinity if z = 0.
template <class K>
struct JacobianPoint {
  K x{};
  K y{};
  K z{};
};

template <class K>
struct JacobianGroup : PointGroupBase<K, JacobianPoint<K>> {
  using Element = JacobianPoint<K>;
  using Affine = AffinePoint<K>;

  CHAR3_NOINLINE static Element from_homogeneous(const ProjectivePoint<K>& p) {
    return {p.x * p.z, p.y * p.z.square(), p.z};
  }
  /// Not for (0, 0, 0), which is how from_homogeneous() and sums leave the point at infinity.
  static ProjectivePoint<K> finite_to_homogeneous(const Element& p) {
    return {p.x * p.z, p.y, p.z.square() * p.z};
  }
  CHAR3_NOINLINE static ProjectivePoint<K> to_homogeneous(const Element& p) {
    return p.z.is_zero() ? ProjectivePoint<K>() : finite_to_homogeneous(p);
  }

  CHAR3_NOINLINE static Element multiply(const Element& p, const Affine& q) {
    if (is_infinite(q)) return p;
    if (p.z.is_zero()) return {q.x, q.y, K::one()};
    const K zz = p.z.square();
    return chord_or_tangent(p, q.x * zz - p.x, q.y * p.z * zz - p.y);
  }

  CHAR3_NOINLINE static Element multiply(const Element& p, const Element& q) {
    if (q.z.is_zero()) return p;
    if (p.z.is_zero()) return q;
    const auto [scaled, h, r] = on_common_z(p, q);
    return chord_or_tangent(scaled, h, r);
  }

  /// The usual doubling with its z halved, which saves the small multiples.
  CHAR3_NOINLINE static Element square(const Element& p) {
    const K yy = p.y.square();
    const K xx = p.x.square();
    const K slope = xx + xx.half();
    const K xyy = p.x * yy;
    const K x = slope.square() - xyy - xyy;
    return {x, reduce(multiply_wide(slope, xyy - x) - square_wide(yy)), p.y * p.z};
  }

  static void square_in_place(Element& p, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) p = square(p);
  }
  static Element cube(const Element& p) { return multiply(square(p), p); }
  static bool equal(const Element& p, const Element& q) {
    return multiply(p, JacobianGroup::inverse(q)).z.is_zero();
  }

  CHAR3_NOINLINE static void normalize(std::span<const Element> in, std::span<Affine> out) {
    algo::for_each_inverse<K>(
        in.size(), [&](std::size_t i) -> const K& { return in[i].z; },
        [&](std::size_t i, const K& inverse) {
          const K inverse_square = inverse.square();
          out[i] = {in[i].x * inverse_square, in[i].y * inverse * inverse_square};
        });
  }

 protected:
  /// A point, and how much greater the x and y of another are.
  struct Difference {
    Element p;
    K h, r;
  };

  CHAR3_INLINE static Difference on_common_z(const Element& p, const Element& q) {
    const K p_zz = p.z.square();
    const K q_zz = q.z.square();
    const K x = p.x * q_zz;
    const K y = p.y * q.z * q_zz;
    return {{x, y, p.z * q.z}, q.x * p_zz - x, q.y * p.z * p_zz - y};
  }

  CHAR3_INLINE static Element chord_or_tangent(const Element& p, const K& h, const K& r) {
    return h.is_zero() && r.is_zero() ? square(p) : chord(p, h, r);
  }

  /// p plus the point with the same z whose x and y are greater by h and r.
  CHAR3_NOINLINE static Element chord(const Element& p, const K& h, const K& r) {
    const K hh = h.square();
    const K hhh = hh * h;
    const K xhh = p.x * hh;
    const K x = r.square() - hhh - xhh - xhh;
    return {x, reduce(multiply_wide(r, xhh - x) - multiply_wide(p.y, hhh)), p.z * h};
  }
};

/// The same in constant time, for fixed chains of operations. A sum of points that are equal, opposite or at
/// infinity fails: it gets z = 0, as does all that is computed from it. Every other result is right.
template <class K>
struct ChordGroup : JacobianGroup<K> {
  using Base = JacobianGroup<K>;
  using Element = JacobianPoint<K>;

  CHAR3_NOINLINE static Element multiply(const Element& p, const Element& q) {
    const auto [scaled, h, r] = Base::on_common_z(p, q);
    return Base::chord(scaled, h, r);
  }
  static Element cube(const Element& p) { return multiply(Base::square(p), p); }

  /// For points that have not failed.
  CHAR3_NOINLINE static bool equal(const Element& p, const Element& q) {
    const auto [scaled, h, r] = Base::on_common_z(p, q);
    return core::all(h.is_zero(), r.is_zero());
  }
};

/// The public points as an algo::View.
template <class K>
struct JacobianView {
  using Group = JacobianGroup<K>;
  using Value = Point<CurveOf<SpecOf<K>>, Weierstrass<K>::index>;

  static JacobianPoint<K> load(const Value& p) {
    return Group::from_homogeneous(std::bit_cast<ProjectivePoint<K>>(p));
  }
  static Value store(const JacobianPoint<K>& p) { return std::bit_cast<Value>(Group::to_homogeneous(p)); }
};

}  // namespace char3::prime
