// The kernel of the Counted types: the portable one, and a count of each operation.
#pragma once

#include "core/counting.hpp"
#include "ternary/kernels/portable.hpp"

namespace char3::ternary {

struct Counting : Portable, core::CountingKernel {
  using Lanes = Counting;
};

}  // namespace char3::ternary
