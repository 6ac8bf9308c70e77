// The curve y^2 = x^3 - x + b as a group in the sense of algo/concepts.hpp.
#pragma once

#include "algo/group.hpp"
#include "ternary/curve/exponents.hpp"
#include "ternary/field/fq.hpp"

namespace char3::ternary {

/// (x/z, y/z), or the point at infinity if z = 0.
template <class F>
struct ProjectivePoint {
  F x{};
  F y{};
  F z{};
};

template <class F>
F curve_polynomial(const F& x) {
  return x.cube() - x + F::constant(F::Parameters::b);
}

/// The sum of two points with slope λ = u/v, whose x and y add up to x_sum/z and y_sum/z. In characteristic
/// three it is (λ^2 - x1 - x2, y1 + y2 - λ^3).
template <class F>
CHAR3_NOINLINE ProjectivePoint<F> sum_on_line(const F& u, const F& v, const F& x_sum, const F& y_sum,
                                              const F& z) {
  const F u3 = u.cube();
  const F v3 = v.cube();
  const auto [uv, uz, v3x, v3y, u3z, v3z] =
      products(std::array{u, u, v3, v3, u3, v3}, std::array{v, z, x_sum, y_sum, z, z});
  return {uv * uz - v3x, v3y - u3z, v3z};
}

/// p + q in 9M if both are finite and their x differ; z = 0 if they have the same x.
template <class F>
ProjectivePoint<F> chord_sum(const ProjectivePoint<F>& p, const AffinePoint<F>& q) {
  const auto [x, y] = products(std::array{q.x, q.y}, std::array{p.z, p.z});
  return sum_on_line(y - p.y, x - p.x, x + p.x, y + p.y, p.z);
}

/// The same in 12M.
template <class F>
ProjectivePoint<F> chord_sum(const ProjectivePoint<F>& p, const ProjectivePoint<F>& q) {
  const auto [x1, y1, x2, y2, z] =
      products(std::array{p.x, p.y, q.x, q.y, p.z}, std::array{q.z, q.z, p.z, p.z, q.z});
  return sum_on_line(y2 - y1, x2 - x1, x1 + x2, y1 + y2, z);
}

template <class F>
struct CurveGroup {
  using Spec = typename F::Parameters;
  using Exponents = ternary::Exponents<Spec>;
  using Element = ProjectivePoint<F>;
  using Affine = AffinePoint<F>;

  static Element identity() { return {}; }
  static bool is_identity(const Element& p) { return p.z.is_zero(); }
  static bool is_identity(const Affine& p) { return p.y.is_zero(); }  // #E is odd
  CHAR3_NOINLINE static Element lift(const Affine& p) {
    return is_identity(p) ? Element() : Element{p.x, p.y, F::one()};
  }
  static Element lift(const Element& p) { return p; }

  /// p + q, for any two points.
  template <class Point>
  CHAR3_NOINLINE static Element multiply(const Element& p, const Point& q) {
    if (is_identity(q)) return p;
    if (is_identity(p)) return lift(q);
    const Element sum = chord_sum(p, q);
    // With equal x, the sum's y is -u^3 z, which tells P + P from P - P.
    return is_identity(sum) && sum.y.is_zero() ? square(p) : sum;
  }

  /// 2p: the tangent has slope 1/y.
  static Element square(const Element& p) { return sum_on_line(p.z, p.y, -p.x, -p.y, p.z); }

  /// 3p = (x^9 - b, -y^9).
  static Element cube(const Element& p) { return cubed(p, 1); }

  /// 3^times p.
  static Element cubed(const Element& p, int times) {
    const auto [x, y, z] = with_cubed_coefficients<F>(p, 2 * times);
    const int shift = modulo_three(times * Spec::b);
    return {shift == 0 ? x : shift == 1 ? x - z : x + z, times % 2 == 0 ? y : -y, z};
  }

  /// A power of Koblitz's τ(x, y) = (x^3, y^3).
  static Element tau(const Element& p, int times) { return with_cubed_coefficients<F>(p, times); }

  CHAR3_NOINLINE static bool equal(const Element& p, const Element& q) {
    if (is_identity(p) || is_identity(q)) return is_identity(p) && is_identity(q);
    if (p.z == q.z) return p.x == q.x && p.y == q.y;
    const auto [x1, y1, x2, y2] = products(std::array{p.x, p.y, q.x, q.y}, std::array{q.z, q.z, p.z, p.z});
    return x1 == x2 && y1 == y2;
  }

  static Element inverse(const Element& p) { return {p.x, -p.y, p.z}; }
  static Affine inverse(const Affine& p) { return {p.x, -p.y}; }

  /// [q](x, y) = (x - mb, -y).
  CHAR3_NOINLINE static Element frobenius(const Element& p) {
    return {plus_multiple<-Spec::m * Spec::b>(p.x, p.z), -p.y, p.z};
  }
  CHAR3_NOINLINE static Affine frobenius(const Affine& p) {
    return is_identity(p) ? p : Affine{p.x - F::constant(Spec::m * Spec::b), -p.y};
  }

  /// Only the points whose z is neither 0 nor 1 take part in the inversion.
  CHAR3_NOINLINE static void normalize(std::span<const Element> in, std::span<Affine> out) {
    core::Scratch<std::size_t, 16> pending(in.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < in.size(); ++i) {
      if (is_identity(in[i])) {
        out[i] = {};
      } else if (in[i].z == F::one()) {
        out[i] = {in[i].x, in[i].y};
      } else {
        pending[count++] = i;
      }
    }
    algo::for_each_inverse<F>(
        count, [&](std::size_t j) -> const F& { return in[pending[j]].z; },
        [&](std::size_t j, const F& inverse) {
          const Element& p = in[pending[j]];
          out[pending[j]] =
              std::bit_cast<Affine>(products(std::array{p.x, p.y}, std::array{inverse, inverse}));
        });
  }
};

/// The curve over a field type that holds many elements, with no branch. A sum of points with equal x, or
/// with the identity, has z = 0, and so has everything that is made from it. An affine point must be finite.
template <class V>
struct ChordGroup : CurveGroup<V> {
  using Element = ProjectivePoint<V>;

  static Element zeros() { return {}; }
  static Element lift(const AffinePoint<V>& p) { return {p.x, p.y, V::one()}; }
  static Element lift(const Element& p) { return p; }

  template <class Point>
  CHAR3_NOINLINE static Element multiply(const Element& p, const Point& q) {
    return chord_sum(p, q);
  }
};

/// The curve over lanes, for any points.
template <class V>
struct LaneCurveGroup : CurveGroup<V> {
  using Element = ProjectivePoint<V>;

  CHAR3_NOINLINE static Element multiply(const Element& p, const Element& q) {
    Element sum = chord_sum(p, q);
    const auto p_is_identity = where_zero(p.z);
    const auto q_is_identity = where_zero(q.z);
    const auto is_double = where_zero(sum.z) & where_zero(sum.y) & ~p_is_identity & ~q_is_identity;
    if (core::any_lane(is_double)) core::assign_if(is_double, sum, CurveGroup<V>::square(p));
    core::assign_if(p_is_identity, sum, q);
    core::assign_if(q_is_identity, sum, p);
    return sum;
  }
};

/// The curve as an algo::MultipliesLanes.
template <class F>
struct CurveGroupWithLanes : CurveGroup<F> {
  using Base = CurveGroup<F>;
  using V = LanesOf<F>;
  using Element = ProjectivePoint<F>;
  static constexpr std::size_t lanes = lanes_of<F>;

  static void multiply_lanes(void* const* elements, const void* const* factors) {
    const auto p = [&](std::size_t i) { return static_cast<Element*>(elements[i]); };
    const auto q = [&](std::size_t i) { return static_cast<const AffinePoint<F>*>(factors[i]); };
    std::array<Element, lanes> sums;
    from_lanes<F>(chord_sum(to_lanes<F, ProjectivePoint<V>>(p), to_lanes<F, AffinePoint<V>>(q)),
                  [&](std::size_t i) { return &sums[i]; });
    for (std::size_t i = 0; i < lanes; ++i)
      *p(i) = Base::is_identity(sums[i]) || Base::is_identity(*q(i)) ? Base::multiply(*p(i), *q(i)) : sums[i];
  }
};

}  // namespace char3::ternary
