// The operations of the IFMA field types on bare limbs, for tests that are compiled without AVX-512.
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
  square,
  half,
  inverse,
  combination,   // 9a - b
  is_zero,       // one limb of all ones or zeros
  stored,        // through the scalar field and back
  wide_product,  // the rest of these take or give wide values
  wide_half,
  wide_combination,  // 9a - b
  reduction,
  greatest_sum,   // the most times ab, and -ab, that a lazy reduction takes, without settling and with it
  folded_sum,     // 200a - 200b
  tower_product,  // of lazy::Sextic
  tower_square,
};

/// The factors of the four results of greatest_sum, in lanes.
template <class Spec>
std::array<int, 4> greatest_factors();

/// An element is the vectors of its residues in A, and then of those in B.
enum class ResidueOperation : std::uint8_t {
  greatest_sum,  // the most times ab, and -ab, that a reduction takes
  folded_sum,    // 30a - 30b
  long_sum,      // 5000 (3000a) b, which is reduced in parts
  stored,        // through limbs and back
  tower_product,
  tower_square,
};

/// Defined in operations.cpp, for each curve.
template <class Spec>
void run_in_residues(ResidueOperation operation, const LaneLimb* a, const LaneLimb* b, LaneLimb* out);
template <class Spec>
void run_in_lanes(LaneOperation operation, const LaneLimb* a, const LaneLimb* b, LaneLimb* out);

}  // namespace char3::test
