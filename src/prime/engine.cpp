// Compiled once for each curve and kernel, with that kernel's instruction set.
#include "prime/engine.hpp"

#include <char3/bn/curves.hpp>

#include CHAR3_KERNEL_HEADER
#include "core/dispatch.hpp"

namespace char3 {

template <>
const detail::Engine<CHAR3_CURVE>& core::engine_for<CHAR3_CURVE, prime::CHAR3_KERNEL::id>() {
  static constexpr prime::Engine<prime::Fp<CHAR3_CURVE::Parameters, prime::CHAR3_KERNEL>> engine;
  return engine;
}

}  // namespace char3
