// Compiled once for each curve and kernel but the portable one, with that kernel's instruction set.
#include "ternary/engine.hpp"

#include <char3/ternary/curves.hpp>

#include CHAR3_KERNEL_HEADER
#include "core/dispatch.hpp"

namespace char3 {

template <>
const detail::Engine<CHAR3_CURVE>& core::engine_for<CHAR3_CURVE, ternary::CHAR3_KERNEL::id>() {
  static constexpr auto engine =
      ternary::make_engine<ternary::Fq<CHAR3_CURVE::Parameters, ternary::CHAR3_KERNEL>>();
  return engine;
}

}  // namespace char3
