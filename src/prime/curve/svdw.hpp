// The map of Shallue and van de Woestijne from K to the curve, as in RFC 9380, section 6.6.1. Not
// constant-time.
#pragma once

#include "prime/curve/weierstrass.hpp"
#include "prime/tower/field_bytes.hpp"
#include "prime/tower/square_roots.hpp"

namespace char3::prime {

template <class K>
class SvdwMap {
  using F = PrimeOf<K>;

 public:
  /// Finds Z as the RFC's appendix H.1 does: the first of 1, -1, 2, -2, ... that will serve.
  SvdwMap() {
    for (K magnitude = K::one(); !try_z(magnitude) && !try_z(-magnitude);) magnitude = magnitude + K::one();
  }

  CHAR3_NOINLINE ProjectivePoint<K> operator()(const K& t) const {
    const K ratio = t.square() * g_z_;
    const K plus = K::one() + ratio;
    const K minus = K::one() - ratio;
    const K inverse = (plus * minus).inverse();
    const K offset = t * minus * inverse * root_;
    for (const K& x :
         {-z_.half() - offset, offset - z_.half(), z_ + scale_ * (plus.square() * inverse).square()}) {
      if (const auto y = curve_polynomial(x).sqrt())
        return {x, sign_of<F>(*y) == sign_of<F>(t) ? *y : -*y, K::one()};
    }
    assert(false);  // the product of the three values is a square
    return {};
  }

 private:
  bool try_z(const K& z) {
    const K three_zz = times<3>(z.square());
    z_ = z;
    g_z_ = curve_polynomial(z);
    const auto root = (-g_z_ * three_zz).sqrt();
    if (g_z_.is_zero() || !root) return false;
    root_ = sign_of<F>(*root) ? -*root : *root;
    scale_ = -times<4>(g_z_) * three_zz.inverse();
    return g_z_.sqrt() || curve_polynomial(-z.half()).sqrt();
  }

  K z_;
  K g_z_;    // Z^3 + b
  K root_;   // sqrt(-3 Z^2 g(Z)), with sign 0
  K scale_;  // -4 g(Z) / 3Z^2
};

}  // namespace char3::prime
