// Small Toeplitz products on vertical slices, row by row.
#pragma once

#include <array>

#include "ternary/field/polynomial.hpp"
#include "ternary/kernels/slices.hpp"
#include "ternary/kernels/split_plan.hpp"

namespace char3::ternary {

/// How a block adds up the products of each of its sums in turn. The sign of a zero in a sum is undefined
/// until it is finished.
template <class K>
struct BlockSums {
  using C = Column<K>;

  CHAR3_INLINE BlockSums(const C* /*diagonals*/, const C* /*b*/, std::size_t /*n*/) {}
  CHAR3_INLINE static void accumulate(C& sum, const C& x, const C& y) {
    K::accumulate(sum.trits, x.trits, y.trits);
  }
  CHAR3_INLINE static C finished(C sum, const C* /*diagonals*/, std::size_t /*n*/) {
    K::finish(sum.trits);
    return sum;
  }
};

/// The same where each product xy comes with x^2 + y^2 + 1. Those terms slide along the diagonals, so taking
/// them out again costs a few operations for each sum, and not for each product.
template <AddsSquares K>
struct BlockSums<K> {
  using C = Column<K>;

  CHAR3_INLINE BlockSums(const C* diagonals, const C* b, std::size_t n) {
    const std::array of_b = squares_plus_count(b, n);
    const std::array of_diagonals = squares_plus_count(diagonals, n - 1);
    // Those sums hold 2n - 1 ones, where the products bring only n.
    const std::size_t ones = (n - 1) % 3;
    correction_.trits.nonzero -= ones != 0 ? 1U : 0U;
    correction_.trits.negative -= ones == 2 ? 1U : 0U;
    correction_ = correction_ - of_b[0] - of_b[1] - of_diagonals[0] - of_diagonals[1];
  }

  CHAR3_INLINE static void accumulate(C& sum, const C& x, const C& y) {
    K::accumulate_with_squares(sum.trits, x.trits, y.trits);
  }
  CHAR3_INLINE C finished(const C& sum, const C* diagonals, std::size_t n) {
    const auto entering = diagonals[n - 1].trits.nonzero;
    correction_ = correction_ + C{{leaving_ ^ entering, entering}};
    leaving_ = diagonals->trits.nonzero;
    return correction_ + sum;
  }

 private:
  /// As two sums, since each step waits for the last.
  CHAR3_INLINE static std::array<C, 2> squares_plus_count(const C* xs, std::size_t count) {
    std::array<C, 2> sums{};
    for (; count >= 2; count -= 2, xs += 2) {
      K::accumulate_square(sums[0].trits, xs[0].trits);
      K::accumulate_square(sums[1].trits, xs[1].trits);
    }
    if (count != 0) K::accumulate_square(sums[0].trits, xs->trits);
    return sums;
  }

  C correction_{};              // of the last sum
  typename K::Word leaving_{};  // the square of its first diagonal
};

template <class K>
class SlicedBlock {
  using C = Column<K>;

 public:
  /// out[j] = base[j] + Σ b[i] diagonals[j - i + n - 1], for j < n. A null `base` is zero, and `out` may be
  /// `base`.
  CHAR3_NOINLINE static void product(C* out, const C* base, const C* diagonals, const C* b, std::size_t n) {
    static constexpr auto tiles = []<std::size_t... I>(std::index_sequence<I...>) {
      return std::array{&rows<I + 1>...};
    }
    (std::make_index_sequence<tile>());
    BlockSums<K> adder(diagonals, b, n);
    for (std::size_t j = 0, left = (n + tile - 1) / tile; left > 0; --left) {
      const std::size_t count = (n - j) / left;
      tiles[count - 1](out + j, base != nullptr ? base + j : nullptr, diagonals + j, b, n, adder);
      j += count;
    }
  }

 private:
  /// This many sums stay in registers.
  static constexpr std::size_t tile = Slices<K>::width == 512 ? 13 : 4;

  template <std::size_t Count>
  static void rows(C* out, const C* base, const C* diagonals, const C* b, std::size_t n,
                   BlockSums<K>& adder) {
    std::array<C, Count> sums;
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Count; ++j) sums[j] = base != nullptr ? base[j] : C{};
    const C* first = diagonals;
    const C* row = b + n;
    do {
      const C& factor = *--row;
      CHAR3_UNROLL
      for (std::size_t j = 0; j < Count; ++j) adder.accumulate(sums[j], first[j], factor);
      ++first;
    } while (row != b);
    BlockSums<K> local = adder;  // which no store can change
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Count; ++j) out[j] = local.finished(sums[j], diagonals + j, n);
    adder = local;
  }
};

}  // namespace char3::ternary
