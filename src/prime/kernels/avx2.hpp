// The avx2 kernel: residues in vectors of four doubles.
#pragma once

#include "prime/kernels/in_doubles.hpp"

namespace char3::prime {

struct Avx2 : DoublesKernel {
  static constexpr Kernel id = Kernel::avx2;
  using DoubleVector [[gnu::vector_size(32)]] = double;
  static constexpr std::size_t accumulators = 12;
};

}  // namespace char3::prime
