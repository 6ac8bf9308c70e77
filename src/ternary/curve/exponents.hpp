// Exponents of the ternary groups, split along the q-power Frobenius map.
#pragma once

#include <char3/ternary/curve.hpp>

#include "algo/exponents.hpp"

namespace char3::ternary {

template <class Spec>
struct Exponents {
  using Parameters = Spec;
  static constexpr int radix = 3;
  /// k = k_0 + k_1 q modulo #E, where 3^((m + 1)/2) = -ε(q + 1).
  static constexpr algo::Splitting splitting{
      .radix = radix, .parts = 2, .length = (Spec::m + 3) / 2, .sign_of_half = -epsilon<Spec>};
};

}  // namespace char3::ternary
