// What the groups on y^2 = x^3 + b share, over K = F_p (G1) or on the twist over K = F_{p^2} (G2).
#pragma once

#include "algo/group.hpp"
#include "prime/curve/exponents.hpp"
#include "prime/tower/constants.hpp"

namespace char3::bn {

/// (0, 0), which is on neither curve, is the point at infinity.
template <class K>
struct AffinePoint {
  K x{};
  K y{};
};

template <class K>
struct Weierstrass {
  using Spec = typename K::Parameters;
  using Exponents = bn::Exponents<Spec, 2>;
  static constexpr int index = 1;

  static K b() { return times<Spec::b>(K::one()); }
  static K times_three_b(const K& a) { return combination<K, 3 * Spec::b - 1, 1>(a, a); }

  /// Multiplication by p^4, which scales x by a cube root of unity.
  template <class Point>
  static Point endomorphism(Point p) {
    p.x = p.x * constants<K>().frobenius_squared[2];
    return p;
  }
};

template <class F>
struct Weierstrass<Fp2<F>> {
  using Spec = typename F::Parameters;
  using Exponents = bn::Exponents<Spec, 4>;
  static constexpr int index = 2;

  static Fp2<F> b() { return constants<F>().twist_b; }
  static Fp2<F> times_three_b(const Fp2<F>& a) {
    if constexpr (Spec::b == 2 && Spec::xi_real == 1 && Spec::i_squared == -1) {
      return times<3>(Fp2<F>{a.re + a.im, a.im - a.re});  // b/ξ = 1 - i
    } else {
      return a * constants<F>().three_twist_b;
    }
  }

  /// ψ, the Frobenius map carried to the twist. On G2 it is multiplication by p.
  template <class Point>
  static Point endomorphism(Point p) {
    const auto& gamma = constants<F>().frobenius;
    p.x = p.x.conjugate() * gamma[2];
    p.y = p.y.conjugate() * gamma[3];
    if constexpr (requires { p.z; }) p.z = p.z.conjugate();
    return p;
  }
};

template <class K>
K curve_polynomial(const K& x) {
  return x.square() * x + Weierstrass<K>::b();
}

/// The members of a group (see algo/group.hpp) that do not depend on the coordinates of Point.
template <class K, class Point>
struct PointGroupBase {
  using Exponents = typename Weierstrass<K>::Exponents;
  using Element = Point;
  using Affine = AffinePoint<K>;

  static Element identity() { return {}; }
  static Element lift(const Affine& p) {
    return core::select(p.y.is_zero(), Element(), Element{p.x, p.y, K::one()});
  }
  static Element inverse(const Element& p) { return {p.x, -p.y, p.z}; }
  static Affine inverse(const Affine& p) { return {p.x, -p.y}; }
  static Element frobenius(const Element& p) { return Weierstrass<K>::endomorphism(p); }
  static Affine frobenius(const Affine& p) { return Weierstrass<K>::endomorphism(p); }
};

}  // namespace char3::bn
