// The kernel of the Counted types: the portable one, and a count of each operation.
#pragma once

#include <char3/counting.hpp>

#include "ternary/kernels/portable.hpp"

namespace char3::ternary {

struct Counting : Portable {
  using Lanes = Counting;

  static OperationCounts& counts() { return detail::operations_so_far(); }
};

}  // namespace char3::ternary
