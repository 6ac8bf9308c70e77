// For the public types whose single operations choose their own instructions. Only a baseline object file may
// include this, since it runs code before main.
#pragma once

#include "core/kernels.hpp"

namespace char3::core {

// MemorySanitizer cannot follow values through assembly.
#if defined(CHAR3_WITHOUT_ASSEMBLY)
inline constexpr bool may_use_assembly = false;
#else
inline constexpr bool may_use_assembly = row_of(Kernel::adx).is_built;
#endif

/// A sum takes too few cycles to ask the CPU each time. A static that is initialised before this one reads
/// false, and gets the same results from the portable code.
inline const bool has_adx = is_available(Kernel::adx);  // NOLINT(bugprone-throwing-static-initialization)

}  // namespace char3::core
