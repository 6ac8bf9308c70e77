// The vec128 kernel: two elements side by side.
#pragma once

#include "ternary/kernels/plain_lanes.hpp"

namespace char3::ternary {

struct Vec128Vectors {
  using Word [[gnu::vector_size(16)]] = std::uint64_t;
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
};

struct Vec128 : WithPlainLanes<Vec128Vectors> {
  static constexpr Kernel id = Kernel::vec128;
};

}  // namespace char3::ternary
