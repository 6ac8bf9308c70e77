// The avx2 kernel: four elements side by side.
#pragma once

#include "ternary/kernels/plain_lanes.hpp"

namespace char3::ternary {

struct Avx2Vectors {
  using Word [[gnu::vector_size(32)]] = std::uint64_t;
  using Bytes [[gnu::vector_size(32)]] = std::uint8_t;
};

struct Avx2 : WithPlainLanes<Avx2Vectors> {
  static constexpr Kernel id = Kernel::avx2;
};

}  // namespace char3::ternary
