// What one object file of a curve asks of another.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/spans.hpp>

namespace char3::core {

/// Defined in the object file of this curve and kernel. Call it only if the CPU can run that kernel.
template <class C, Kernel K>
const detail::Engine<C>& engine_for();

/// The limbs() of a Scalar<C>. Defined in the curve's baseline object file.
template <class C>
void write_limbs(const void* scalar, std::uint64_t* out);

}  // namespace char3::core
