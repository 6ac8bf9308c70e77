// Moves eight numbers of N words each into N vectors with a lane for each number, and back.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "core/attributes.hpp"

namespace char3::prime::ifma {

using Words [[gnu::vector_size(64)]] = std::uint64_t;
using HalfOfWords [[gnu::vector_size(32)]] = std::uint64_t;
using Square = std::array<Words, 4>;

/// Transposes the 4 × 4 words in the low halves, and those in the high halves.
CHAR3_INLINE Square transposed(const Square& a) {
  const Words even01 = __builtin_shufflevector(a[0], a[1], 0, 8, 2, 10, 4, 12, 6, 14);
  const Words odd01 = __builtin_shufflevector(a[0], a[1], 1, 9, 3, 11, 5, 13, 7, 15);
  const Words even23 = __builtin_shufflevector(a[2], a[3], 0, 8, 2, 10, 4, 12, 6, 14);
  const Words odd23 = __builtin_shufflevector(a[2], a[3], 1, 9, 3, 11, 5, 13, 7, 15);
  return {__builtin_shufflevector(even01, even23, 0, 1, 8, 9, 4, 5, 12, 13),
          __builtin_shufflevector(odd01, odd23, 0, 1, 8, 9, 4, 5, 12, 13),
          __builtin_shufflevector(even01, even23, 2, 3, 10, 11, 6, 7, 14, 15),
          __builtin_shufflevector(odd01, odd23, 2, 3, 10, 11, 6, 7, 14, 15)};
}

/// Words move four at a time, and the last four may overlap those before.
template <std::size_t N>
requires(N >= 4) CHAR3_INLINE constexpr std::size_t start_of_square(std::size_t square) {
  return 4 * square + 4 < N ? 4 * square : N - 4;
}

/// at(lane) points to the words of a number.
template <std::size_t N, class At>
CHAR3_INLINE std::array<Words, N> read_transposed(const At& at) {
  std::array<Words, N> columns;
  CHAR3_UNROLL
  for (std::size_t square = 0; square < (N + 3) / 4; ++square) {
    const std::size_t start = start_of_square<N>(square);
    Square rows;
    CHAR3_UNROLL
    for (std::size_t lane = 0; lane < 4; ++lane) {
      HalfOfWords low;
      HalfOfWords high;
      std::memcpy(&low, reinterpret_cast<const std::byte*>(at(lane)) + 8 * start, sizeof low);
      std::memcpy(&high, reinterpret_cast<const std::byte*>(at(lane + 4)) + 8 * start, sizeof high);
      rows[lane] = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
    }
    rows = transposed(rows);
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 4; ++i) columns[start + i] = rows[i];
  }
  return columns;
}

template <std::size_t N, class At>
requires(N < 4) CHAR3_INLINE std::array<Words, N> read_transposed(const At& at) {
  std::array<Words, N> columns;
  for (std::size_t lane = 0; lane < 8; ++lane) {
    std::array<std::uint64_t, N> words;
    std::memcpy(words.data(), at(lane), sizeof words);
    for (std::size_t j = 0; j < N; ++j) columns[j][lane] = words[j];
  }
  return columns;
}

/// column(j) has word j of each number.
template <std::size_t N, class Column, class At>
CHAR3_INLINE void write_transposed(const Column& column, const At& at) {
  CHAR3_UNROLL
  for (std::size_t square = 0; square < (N + 3) / 4; ++square) {
    const std::size_t start = start_of_square<N>(square);
    const Square rows = transposed({column(start), column(start + 1), column(start + 2), column(start + 3)});
    CHAR3_UNROLL
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const HalfOfWords low = __builtin_shufflevector(rows[lane], rows[lane], 0, 1, 2, 3);
      const HalfOfWords high = __builtin_shufflevector(rows[lane], rows[lane], 4, 5, 6, 7);
      std::memcpy(reinterpret_cast<std::byte*>(at(lane)) + 8 * start, &low, sizeof low);
      std::memcpy(reinterpret_cast<std::byte*>(at(lane + 4)) + 8 * start, &high, sizeof high);
    }
  }
}

template <std::size_t N, class Column, class At>
requires(N < 4) CHAR3_INLINE void write_transposed(const Column& column, const At& at) {
  for (std::size_t j = 0; j < N; ++j) {
    const Words words = column(j);
    for (std::size_t lane = 0; lane < 8; ++lane) {
      const std::uint64_t word = words[lane];
      std::memcpy(reinterpret_cast<std::byte*>(at(lane)) + 8 * j, &word, sizeof word);
    }
  }
}

}  // namespace char3::prime::ifma
