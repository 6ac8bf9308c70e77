// How a Toeplitz product on vertical slices is split.
#pragma once

#include <cstddef>

#include "core/attributes.hpp"

namespace char3::ternary {

/// A kernel of lanes that adds a product of trits fastest together with the squares of its factors.
template <class K>
concept AddsSquares = requires {
  &K::accumulate_with_squares;
};

/// So many splits in five, and then in two, down to blocks that are multiplied row by row.
struct SplitPlan {
  std::size_t fives = 0;
  std::size_t twos = 0;
  std::size_t block = 0;

  /// For at least this size, over F_3 for one part or over F_9 for two. A split pays while its products still
  /// outweigh its sums, down to blocks that are larger where products are cheap and sums of blocks are not.
  /// Over F_3 a split in five takes twelve products and not nine, and the first pays only down to 32.
  template <class K>
  CHAR3_INLINE static constexpr SplitPlan of(std::size_t size, std::size_t parts) {
    constexpr std::size_t least_fifth = AddsSquares<K> ? 16 : 8;
    constexpr std::size_t least_half = AddsSquares<K> ? 30 : 14;
    SplitPlan plan{0, 0, size};
    for (; (plan.block + 4) / 5 >= (parts == 1 && plan.fives == 0 ? 32 : least_fifth); ++plan.fives)
      plan.block = (plan.block + 4) / 5;
    for (; (plan.block + 1) / 2 >= least_half; ++plan.twos) plan.block = (plan.block + 1) / 2;
    return plan;
  }

  [[nodiscard]] CHAR3_INLINE constexpr std::size_t size() const {
    std::size_t n = block << twos;
    for (std::size_t i = 0; i < fives; ++i) n *= 5;
    return n;
  }

  /// Coefficients of working memory. A split in five takes 56 for each in a block, and the rest 5.
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t scratch() const { return 15 * size(); }
};

}  // namespace char3::ternary
