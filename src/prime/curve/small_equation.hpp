// The equation that the vector kernels give a curve, so that its formulas multiply by no large constant.
#pragma once

#include "prime/curve/weierstrass.hpp"

namespace char3::prime {

/// The curve over K, which is F_p or the field of the twist, as y^2 = cx^3 + d with small c and d. On a
/// D-type twist that takes a y which is ξ times the usual one.
template <class K>
struct Equation {
  static constexpr bool is_twist = !PrimeLevel<K>;
  static constexpr bool scales_y = is_twist && SpecOf<K>::twist == Twist::d_type;

  template <class T>
  CHAR3_INLINE static auto times_scale(const T& a) {
    if constexpr (scales_y) {
      return times_xi(a);
    } else {
      return a;
    }
  }
  template <class T>
  CHAR3_INLINE static auto times_c(const T& a) {
    return times_scale(times_scale(a));
  }
  template <class T>
  CHAR3_INLINE static auto times_three_d(const T& a) {
    if constexpr (is_twist) {
      return times<3 * SpecOf<K>::b>(times_xi(a));
    } else {
      return times<3 * SpecOf<K>::b>(a);
    }
  }

  /// From the usual curve to this one, and back, in the types of the tower.
  static std::array<K, 3> onto(const ProjectivePoint<K>& p) { return {p.x, times_scale(p.y), p.z}; }
  static ProjectivePoint<K> back(const std::array<K, 3>& p) {
    return {times_scale(p[0]), p[1], times_scale(p[2])};
  }

  /// The endomorphism takes (x, y) to (x^p, y^p) times these. The conjugate of y has that of its scale.
  CHAR3_NOINLINE static AffinePoint<K> frobenius_factors() {
    const auto [x, y] = Weierstrass<K>::endomorphism(K::one(), times_scale(K::one()).inverse_or_zero());
    return {x, times_scale(y)};
  }
};

}  // namespace char3::prime
