// The kernel of the public field types. Its sums and cubes are the portable ones, and its products those of
// the fastest kernel that the CPU has.
#pragma once

#include <char3/ternary/curve.hpp>

#include "ternary/kernels/portable.hpp"

namespace char3::ternary {

struct Automatic : TableCubing {
  using Lanes = Automatic;
  static constexpr std::size_t lanes = 1;

  template <class Spec>
  static const auto& engine() {
    return *detail::computed_once([] { return &detail::engine<TernaryCurve<Spec>>(); });
  }
};

}  // namespace char3::ternary
