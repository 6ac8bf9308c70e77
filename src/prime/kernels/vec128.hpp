// The vec128 kernel: residues in vectors of two doubles.
#pragma once

#include "prime/kernels/in_doubles.hpp"

namespace char3::prime {

struct Vec128 : DoublesKernel {
  static constexpr Kernel id = Kernel::vec128;
  using DoubleVector [[gnu::vector_size(16)]] = double;
  static constexpr std::size_t accumulators = platform::vector_registers * 3 / 4;
};

}  // namespace char3::prime
