// Two or four elements side by side, one in each 64-bit lane, with no more than any vector unit has.
#pragma once

#include <cstring>

#include "ternary/kernels/portable.hpp"
#include "ternary/kernels/toeplitz.hpp"

namespace char3::ternary {

/// Vectors has the types Word, of 64-bit lanes, and Bytes, of the same size.
template <class Vectors>
struct PlainLanes;

template <class Vectors>
struct WordOf<PlainLanes<Vectors>> {
  using type = typename Vectors::Word;
};

template <class Vectors>
struct PlainLanes : PlainLogic<typename Vectors::Word> {
  using Lanes = PlainLanes;
  static constexpr std::size_t lanes = 1;
  using Word = typename Vectors::Word;
  using Trits = TritWord<Word>;
  static constexpr std::size_t width = sizeof(Word) / 8;

  /// A shuffle of bytes moves the six low nibbles of a lane apart, and two rounds of shifts their bits.
  template <int Phase>
  CHAR3_INLINE static Word spread(const Word& source) {
    Word x = bytes_apart(source, std::make_index_sequence<sizeof(Word)>()) & 0xf00f00f00f00f00f;
    x = (x | x << 4) & 0x30c30c30c30c30c3;
    return ((x | x << 2) & every_third_bit) << Phase;
  }

  template <class Spec>
  CHAR3_INLINE static auto multiply(const Polynomial<PlainLanes, Spec::m>& a,
                                    const Polynomial<PlainLanes, Spec::m>& b) {
    return lane_product<Spec>(a, b);
  }

  using Row = Trits;
  CHAR3_INLINE static Row row(const Trits& b, const Word& bit) {
    return {std::bit_cast<Word>((b.nonzero & bit) == bit), std::bit_cast<Word>((b.negative & bit) == bit)};
  }
  /// Eight operations, one fewer than with defined signs.
  CHAR3_INLINE static void accumulate(Trits& sum, const Trits& a, const Row& row) {
    const Word nonzero = a.nonzero & row.nonzero;
    const Word flip = nonzero & ((a.negative ^ row.negative) ^ (sum.negative ^ sum.nonzero));
    sum = {(sum.nonzero ^ nonzero) | flip, sum.negative ^ flip};
  }
  CHAR3_INLINE static void finish(Trits& sum) { sum.negative &= sum.nonzero; }
  static constexpr int phases(int /*words*/) { return 4; }

  /// A whole vector of consecutive words, or two.
  CHAR3_INLINE static Word load(const void* from, std::size_t count) {
    if constexpr (width == 4) {
      using Half [[gnu::vector_size(16)]] = std::uint64_t;
      if (count == 2) return __builtin_shufflevector(read<Half>(from), Half{}, 0, 1, 2, 3);
    }
    return read<Word>(from);
  }

  CHAR3_INLINE static void transpose(std::array<Word, width>& rows) {
    if constexpr (width == 2) {
      rows = {__builtin_shufflevector(rows[0], rows[1], 0, 2),
              __builtin_shufflevector(rows[0], rows[1], 1, 3)};
    } else {
      const Word a = __builtin_shufflevector(rows[0], rows[2], 0, 1, 4, 5);
      const Word b = __builtin_shufflevector(rows[1], rows[3], 0, 1, 4, 5);
      const Word c = __builtin_shufflevector(rows[0], rows[2], 2, 3, 6, 7);
      const Word d = __builtin_shufflevector(rows[1], rows[3], 2, 3, 6, 7);
      rows = {__builtin_shufflevector(a, b, 0, 4, 2, 6), __builtin_shufflevector(a, b, 1, 5, 3, 7),
              __builtin_shufflevector(c, d, 0, 4, 2, 6), __builtin_shufflevector(c, d, 1, 5, 3, 7)};
    }
  }

 private:
  template <class T>
  CHAR3_INLINE static T read(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
  }

  /// In each lane, bytes 3i to 3i + 2 become its byte i.
  template <std::size_t... I>
  CHAR3_INLINE static Word bytes_apart(const Word& x, std::index_sequence<I...> /*bytes*/) {
    const auto bytes = std::bit_cast<typename Vectors::Bytes>(x);
    return std::bit_cast<Word>(__builtin_shufflevector(bytes, bytes, (I / 8 * 8 + I % 8 / 3)...));
  }
};

/// One element in 64-bit words, whose independent products go to the lanes. It cubes by table, because pdep
/// is slow on many CPUs that stop at AVX2, and Arm has none.
template <class Vectors>
struct WithPlainLanes : TableCubing {
  using Lanes = PlainLanes<Vectors>;
  static constexpr std::size_t lanes = Lanes::width;
};

}  // namespace char3::ternary
