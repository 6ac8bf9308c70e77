// Compiled once for each curve and kernel but the portable one, with that kernel's instruction set.
#include <char3/curves.hpp>

#include CHAR3_KERNEL_HEADER
#include "core/dispatch.hpp"

namespace char3 {

// A public GT value starts as 1, by functions that must not be emitted with this kernel's instructions.
// NOLINTNEXTLINE(misc-use-internal-linkage): curve.cpp defines it
extern template struct prime::Sextic<CHAR3_CURVE::G2::Field>;
// NOLINTNEXTLINE(misc-use-internal-linkage): likewise
extern template struct detail::ElementOrClass<CHAR3_CURVE::Field>;

template <>
const detail::Engine<CHAR3_CURVE>& core::engine_for<CHAR3_CURVE, prime::CHAR3_KERNEL::id>() {
  return detail::computed_once(
      [] { return prime::make_engine<CHAR3_CURVE::Parameters>(prime::CHAR3_KERNEL()); });
}

}  // namespace char3
