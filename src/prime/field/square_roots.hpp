// Many square roots at once, in lanes. Each is right if it exists; the caller checks it by squaring.
#pragma once

#include "prime/field/lanes.hpp"

namespace char3::bn {

/// Tonelli and Shanks without branches, as in RFC 9380, appendix I.4.
template <class V>
CHAR3_NOINLINE V root_in_lanes(const V& a) {
  using Shape = TwoAdicShape<typename V::Single>;
  const V power = public_power(a, Shape::half_of_odd);
  V root = a * power;
  V error = root * power;
  V unit = V::broadcast(Shape::root_of_unity());
  for (int level = Shape::two_adicity; level >= 2; --level) {
    V sign = error;
    for (int i = 2; i < level; ++i) sign = sign.square();
    const auto is_wrong = ~(sign - V::one()).zero_lanes();
    core::assign_lanes(is_wrong, root, root * unit);
    unit = unit.square();
    core::assign_lanes(is_wrong, error, error * unit);
  }
  return root;
}

/// The formula of Fp2::sqrt(). Exactly one of the two candidates for x^2 is a square.
template <class V>
CHAR3_NOINLINE Fp2<V> root_in_lanes(const Fp2<V>& a) {
  const V root_of_norm = root_in_lanes(a.norm());
  const V candidate = (a.re + root_of_norm).half();
  V x = root_in_lanes(candidate);
  core::assign_lanes(~(x.square() - candidate).zero_lanes(), x, root_in_lanes(candidate - root_of_norm));
  return {x, a.im.half() * x.inverse()};
}

}  // namespace char3::bn
