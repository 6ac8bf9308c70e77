// The AVX2 kernel: four elements side by side, one in each 64-bit lane.
#pragma once

#include <immintrin.h>

#include "ternary/kernels/portable.hpp"
#include "ternary/kernels/toeplitz.hpp"

namespace char3::ternary {

using Vector256 [[gnu::vector_size(32)]] = std::uint64_t;

struct Avx2Lanes;

template <>
struct WordOf<Avx2Lanes> {
  using type = Vector256;
};

struct Avx2Lanes : PlainLogic<Vector256> {
  using Lanes = Avx2Lanes;
  static constexpr std::size_t lanes = 1;
  using Word = Vector256;
  using Trits = TritWord<Word>;

  /// A byte shuffle moves the three bytes apart, and three rounds of shifts their bits.
  template <int Phase>
  CHAR3_INLINE static Word spread(const Word& source) {
    constexpr std::uint64_t order = 0xff02ffff01ffff00;
    constexpr std::uint64_t upper_lane = 0x0008000008000008;
    const Word shuffle{order, order | upper_lane, order, order | upper_lane};
    auto x = std::bit_cast<Word>(
        _mm256_shuffle_epi8(std::bit_cast<__m256i>(source), std::bit_cast<__m256i>(shuffle)));
    x = (x | x << 8) & 0xf00f00f00f00f00f;
    x = (x | x << 4) & 0x30c30c30c30c30c3;
    return ((x | x << 2) & every_third_bit) << Phase;
  }

  template <class Spec>
  CHAR3_INLINE static auto multiply(const Polynomial<Avx2Lanes, Spec::m>& a,
                                    const Polynomial<Avx2Lanes, Spec::m>& b) {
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

  /// sum += a * b on single trits side by side, with the signs of accumulate().
  CHAR3_INLINE static void accumulate_sliced(Trits& sum, const Trits& a, const Trits& b) {
    accumulate(sum, a, b);
  }

  /// Two or four consecutive words.
  CHAR3_INLINE static Word load(const void* from, std::size_t count) {
    return std::bit_cast<Word>(
        count == 4 ? _mm256_loadu_si256(static_cast<const __m256i*>(from))
                   : _mm256_zextsi128_si256(_mm_loadu_si128(static_cast<const __m128i*>(from))));
  }

  CHAR3_INLINE static void transpose(std::array<Word, 4>& rows) {
    const Word a = __builtin_shufflevector(rows[0], rows[2], 0, 1, 4, 5);
    const Word b = __builtin_shufflevector(rows[1], rows[3], 0, 1, 4, 5);
    const Word c = __builtin_shufflevector(rows[0], rows[2], 2, 3, 6, 7);
    const Word d = __builtin_shufflevector(rows[1], rows[3], 2, 3, 6, 7);
    rows = {__builtin_shufflevector(a, b, 0, 4, 2, 6), __builtin_shufflevector(a, b, 1, 5, 3, 7),
            __builtin_shufflevector(c, d, 0, 4, 2, 6), __builtin_shufflevector(c, d, 1, 5, 3, 7)};
  }
};

/// One element in 64-bit words, whose independent products go to the lanes. It cubes by table, because pdep
/// is slow on many CPUs that stop at AVX2.
struct Avx2 : TableCubing {
  static constexpr Kernel id = Kernel::avx2;
  using Lanes = Avx2Lanes;
  static constexpr std::size_t lanes = 4;
};

}  // namespace char3::ternary
