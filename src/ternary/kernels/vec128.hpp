// The vec128 kernel: one product across a vector, and two elements side by side for cubes and slices.
#pragma once

#include "ternary/kernels/plain_lanes.hpp"
#include "ternary/kernels/table_comb.hpp"

namespace char3::ternary {

struct Vec128Vectors {
  using Word [[gnu::vector_size(16)]] = std::uint64_t;
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
};

struct Vec128 : WithPlainLanes<Vec128Vectors> {
  static constexpr Kernel id = Kernel::vec128;

  /// Two lanes do not make up for the tables that they cannot use. Past this m, a table is too large.
  template <class Spec>
  static constexpr std::size_t most_alone = Spec::m < 1000 ? lanes : 0;
  template <class Spec>
  using Multiplier = TableComb<Spec, Vec128>;

  static constexpr std::size_t comb_width(int /*bits*/) { return 16; }

  template <int Sign, class Word>
  CHAR3_INLINE static TritWord<Word> vector_sum(const TritWord<Word>& a, const TritWord<Word>& b) {
    return Sign > 0 ? PlainLogic<Word>::add(a, b) : PlainLogic<Word>::subtract(a, b);
  }

  CHAR3_INLINE static std::uint64_t groups_in_bytes(std::uint64_t word) {
    word &= 0xffffff;
    word = (word | word << 20) & 0x00000fff00000fff;
    word = (word | word << 10) & 0x003f003f003f003f;
    return (word | word << 5) & 0x0707070707070707;
  }
};

}  // namespace char3::ternary
