// The engine of each curve and kernel.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/spans.hpp>

namespace char3::core {

/// Defined in the object file of this curve and kernel. Call it only if the CPU can run that kernel.
template <class C, Kernel K>
const detail::Engine<C>& engine_for();

}  // namespace char3::core
