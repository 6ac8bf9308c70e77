// For the public types whose single operations choose their own instructions. Only a baseline object file may
// include this, since it runs code before main.
#pragma once

#include "core/kernels.hpp"

namespace char3::core {

/// A sum takes too few cycles to ask the CPU each time. A static that is initialised before this one reads
/// false, and gets the same results from the portable code.
inline const bool has_adx = is_available(Kernel::adx);  // NOLINT(bugprone-throwing-static-initialization)

}  // namespace char3::core
