// The operations of FpLanes on bare limbs, for tests that are compiled without AVX-512.
#pragma once

#include <array>
#include <cstdint>

namespace char3::test {

/// One limb of eight numbers.
using LaneLimb = std::array<std::int64_t, 8>;

enum class LaneOperation : std::uint8_t {
  sum,
  difference,
  unreduced_sum,
  product,
  half,
  inverse,
  combination,   // 9a - b
  linear,        // 12a - 3b
  is_zero,       // one limb of all ones or zeros
  stored,        // through the scalar field and back
  wide_product,  // the rest of these take or give wide values
  wide_half,
  wide_combination,  // 9a - b
  reduction,
  tower_product,  // of Fp12<FpLanes>
  tower_square,
  spread_product,  // of SpreadSextic
  spread_square,
};

/// Defined in operations.cpp, for each curve.
template <class Spec>
void run_in_lanes(LaneOperation operation, const LaneLimb* a, const LaneLimb* b, LaneLimb* out);

}  // namespace char3::test
