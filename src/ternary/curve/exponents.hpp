// Exponents of the ternary groups, split along the q-power Frobenius map.
#pragma once

#include <char3/ternary/curve.hpp>

#include "algo/digit_methods.hpp"

namespace char3::ternary {

template <class Spec>
struct Exponents {
  using Parameters = Spec;
  static constexpr int radix = 3;
  static constexpr std::size_t parts = 2;
  static constexpr std::size_t half = (Spec::m + 1) / 2;
  static constexpr std::size_t length = half + 1;
  using Part = std::array<algo::Digit, length + 1>;

  /// k = k_0 + k_1 q modulo #E. As 3^half = -ε(q + 1) there, cutting the trits of k in two is enough.
  CHAR3_INLINE static std::array<Part, parts> split(const Scalar<TernaryCurve<Spec>>& k) {
    const algo::SignedExponent n(k);
    auto trits = algo::trits_of(n.magnitude);
    if (n.is_negative) algo::negate(trits);
    // With a large cofactor, the order has far fewer than m trits.
    const auto trit = [&](std::size_t i) { return i < trits.size() ? trits[i] : 0; };
    std::array<Part, parts> result{};
    for (std::size_t i = 0; i < half; ++i) {
      const int high = -epsilon<Spec> * trit(half + i);
      result[0][i] = static_cast<algo::Digit>(trit(i) + high);
      result[1][i] = static_cast<algo::Digit>(high);
    }
    return result;
  }
};

}  // namespace char3::ternary
