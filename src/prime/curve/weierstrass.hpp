// What the groups on y^2 = x^3 + b share, over K = F_p (G1) or over the field K of the twist (G2).
#pragma once

#include "algo/group.hpp"
#include "prime/curve/exponents.hpp"
#include "prime/tower/constants.hpp"

namespace char3::prime {

/// (0, 0), which is on neither curve, is the point at infinity.
template <class K>
struct AffinePoint {
  K x{};
  K y{};
};

template <class K>
CHAR3_INLINE bool is_infinite(const AffinePoint<K>& p) {
  return core::all(p.x.is_zero(), p.y.is_zero());
}

/// The twist.
template <class K>
struct Weierstrass {
  using Spec = SpecOf<K>;
  using Exponents = prime::Exponents<Spec, 2 << Level<K>::height>;
  static constexpr int index = 2;

  static K b() { return constants<K>().twist_b; }
  static K times_three_b(const K& a) {
    constexpr NonResidue xi = Spec::non_residues.back();
    if constexpr (Spec::twist == Twist::m_type) {
      return times_small<3 * Spec::b>(times_xi(a));
    } else if constexpr (Level<K>::height == 1 && Spec::b == 2 && xi.c0 == 1 && xi.c1 == 1 &&
                         Spec::i_squared == -1) {
      return times<3>(K{a.re + a.im, a.im - a.re});  // b/ξ = 1 - i
    } else {
      return times_three_b_over_xi(a, constants<K>().three_twist_b);
    }
  }

  /// ψ, the Frobenius map carried to the twist. On G2 it is multiplication by p.
  static AffinePoint<K> endomorphism(const K& x, const K& y) {
    constexpr int sign = Spec::twist == Twist::d_type ? 1 : -1;
    return {twisted_frobenius(x, 2 * sign), twisted_frobenius(y, 3 * sign)};
  }
  static K endomorphism_of_z(const K& z) { return twisted_frobenius(z, 0); }

 private:
  /// 3b a/ξ in the field T of the tower, from 3b/ξ. Above F_{p^2}, ξ = ±g and 1/g is g over the ξ below.
  template <class T>
  CHAR3_INLINE static T times_three_b_over_xi(const T& a, const T& factor) {
    if constexpr (Level<T>::height == 1) {
      return a * factor;
    } else {
      constexpr NonResidue xi = Spec::non_residues[Level<T>::height - 1];
      static_assert(xi.c0 == 0 && xi.c1 * xi.c1 == 1);
      const auto low = times_small<3 * Spec::b>(a.im);
      const auto high = times_three_b_over_xi(a.re, xi.c1 > 0 ? factor.im : -factor.im);
      return xi.c1 > 0 ? T{low, high} : -T{low, high};
    }
  }
};

/// The curve itself.
template <PrimeLevel F>
struct Weierstrass<F> {
  using Spec = SpecOf<F>;
  using Exponents = prime::Exponents<Spec, 2>;
  static constexpr int index = 1;

  static F b() { return times<Spec::b>(F::one()); }
  static F times_three_b(const F& a) { return times_small<3 * Spec::b>(a); }

  /// φ, which on G1 is multiplication by p^(k/3).
  static AffinePoint<F> endomorphism(const F& x, const F& y) {
    return {x * constants<TwistField<F>>().cube_root_of_unity, y};
  }
  static F endomorphism_of_z(const F& z) { return z; }
};

/// Whether the curve over K has points outside the group of order r.
template <class K>
inline constexpr bool has_cofactor = Weierstrass<K>::index == 2 || g1_cofactor<SpecOf<K>> != 1;

/// Whether it has a point of order 2.
template <class K>
inline constexpr bool has_even_order =
    Weierstrass<K>::index == 1 ? !g1_cofactor<SpecOf<K>>.bit(0) : Rules<SpecOf<K>>::has_even_twist;

/// The family's test of a point over K, in the coordinates of G.
template <class K, class G>
Sides<G> membership_sides(const typename G::Element& p) {
  using Spec = SpecOf<K>;
  static_assert(has_cofactor<K> && RulesForPoints<Spec, Seeded<Spec, G>>);
  if constexpr (Weierstrass<K>::index == 1) {
    return Rules<Spec>::template g1_test<Seeded<Spec, G>>(p);
  } else {
    return Rules<Spec>::template g2_test<Seeded<Spec, G>>(p);
  }
}

/// The family's multiple of p that lies in the group of order r.
template <class K, class G>
typename G::Element cleared(const typename G::Element& p) {
  using Spec = SpecOf<K>;
  if constexpr (Weierstrass<K>::index == 1) {
    return Rules<Spec>::template cleared_g1<Seeded<Spec, G>>(p);
  } else {
    return Rules<Spec>::template cleared_g2<Seeded<Spec, G>>(p);
  }
}

template <class K>
K curve_polynomial(const K& x) {
  return x.square() * x + Weierstrass<K>::b();
}

/// The declared generator of G1 or G2. Defined in each curve's baseline object file.
template <class Spec, int Index>
AffinePoint<typename CurveOf<Spec>::template PointField<Index>> declared_generator();

template <class K>
const AffinePoint<K>& affine_generator() {
  return detail::computed_once(
      [] { return std::bit_cast<AffinePoint<K>>(declared_generator<SpecOf<K>, Weierstrass<K>::index>()); });
}

/// The members of a Group that do not depend on the coordinates of Point.
template <class K, class Point>
struct PointGroupBase {
  using Exponents = typename Weierstrass<K>::Exponents;
  using Element = Point;
  using Affine = AffinePoint<K>;

  static Element identity() { return {}; }
  CHAR3_NOINLINE static Element lift(const Affine& p) {
    return core::select(is_infinite(p), Element(), Element{p.x, p.y, K::one()});
  }
  static Element inverse(const Element& p) { return {p.x, -p.y, p.z}; }
  static Affine inverse(const Affine& p) { return {p.x, -p.y}; }
  CHAR3_NOINLINE static Affine frobenius(const Affine& p) { return Weierstrass<K>::endomorphism(p.x, p.y); }
  CHAR3_NOINLINE static Element frobenius(const Element& p) {
    const auto [x, y] = frobenius(Affine{p.x, p.y});
    return {x, y, Weierstrass<K>::endomorphism_of_z(p.z)};
  }
};

}  // namespace char3::prime
