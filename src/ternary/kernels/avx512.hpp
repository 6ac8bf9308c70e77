// The AVX-512 kernel: eight elements side by side, one in each 64-bit lane.
#pragma once

#include <immintrin.h>

#include <char3/options.hpp>

#include "ternary/kernels/toeplitz.hpp"

namespace char3::ternary {

using Vector512 [[gnu::vector_size(64)]] = std::uint64_t;

struct Avx512Lanes;

template <>
struct WordOf<Avx512Lanes> {
  using type = Vector512;
};

struct Avx512Lanes {
  using Lanes = Avx512Lanes;
  static constexpr std::size_t lanes = 1;
  using Word = Vector512;
  using Trits = TritWord<Word>;

  CHAR3_INLINE static Trits add(const Trits& a, const Trits& b) {
    return combine(a, b.nonzero, logic<plus>(b.negative, a.negative, a.nonzero), all_lanes);
  }
  CHAR3_INLINE static Trits subtract(const Trits& a, const Trits& b) {
    return combine(a, b.nonzero, logic<minus>(b.negative, a.negative, a.nonzero), all_lanes);
  }

  template <int Shift>
  CHAR3_INLINE static Word funnel(const Word& low, const Word& high) {
    return word(_mm512_shrdi_epi64(raw(low), raw(high), Shift));
  }

  /// Each byte fetches the three bits that belong in it, writes each three times, and keeps one copy.
  template <int Phase>
  CHAR3_INLINE static Word spread(const Word& source) {
    constexpr std::uint64_t offsets = [] {
      std::uint64_t bytes = 0;
      for (int i = 0; i < 8; ++i) bytes |= static_cast<std::uint64_t>((8 * i - Phase + 2) / 3) << (8 * i);
      return bytes;
    }();
    constexpr std::uint64_t triplicate = 0x0101010202020404;  // bit j of a byte is taken from bit j / 3
    const __m512i fetched = _mm512_maskz_multishift_epi64_epi8(~0ULL, raw(Word{} + offsets), raw(source));
    return word(_mm512_gf2p8affine_epi64_epi8(fetched, raw(Word{} + triplicate), 0)) & every_third_bit
                                                                                           << Phase;
  }

  template <class Spec>
  CHAR3_INLINE static auto multiply(const Polynomial<Avx512Lanes, Spec::m>& a,
                                    const Polynomial<Avx512Lanes, Spec::m>& b) {
    return lane_product<Spec>(a, b);
  }

  struct Row {
    __mmask8 nonzero;
    Word negative;
  };
  CHAR3_INLINE static Row row(const Trits& b) {
    using Signed [[gnu::vector_size(64)]] = std::int64_t;
    return {_mm512_movepi64_mask(raw(b.nonzero)),
            reinterpret_cast<Word>(reinterpret_cast<Signed>(b.negative) >> 63)};
  }
  /// Four operations: the mask does the product's work on the nonzero plane.
  CHAR3_INLINE static void accumulate(Trits& sum, const Trits& a, const Row& row) {
    sum = combine(sum, a.nonzero, logic<plus>(a.negative ^ row.negative, sum.negative, sum.nonzero),
                  row.nonzero);
  }
  CHAR3_INLINE static void finish(Trits& /*sum*/) {}
  static constexpr int phases(int /*words*/) { return 2; }

  /// `count` <= 8 consecutive words.
  CHAR3_INLINE static Word load(const void* from, std::size_t count) {
    return word(_mm512_maskz_loadu_epi64(static_cast<__mmask8>((1U << count) - 1), from));
  }

  CHAR3_INLINE static void transpose(std::array<Word, 8>& rows) {
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
      const Word a = rows[i], b = rows[i + 4];
      rows[i] = __builtin_shufflevector(a, b, 0, 1, 2, 3, 8, 9, 10, 11);
      rows[i + 4] = __builtin_shufflevector(a, b, 4, 5, 6, 7, 12, 13, 14, 15);
    }
    CHAR3_UNROLL
    for (std::size_t pair = 0; pair < 4; ++pair) {
      const std::size_t i = pair + (pair & 2);
      const Word a = rows[i], b = rows[i + 2];
      rows[i] = __builtin_shufflevector(a, b, 0, 1, 8, 9, 4, 5, 12, 13);
      rows[i + 2] = __builtin_shufflevector(a, b, 2, 3, 10, 11, 6, 7, 14, 15);
    }
    CHAR3_UNROLL
    for (std::size_t i = 0; i < 8; i += 2) {
      const Word a = rows[i], b = rows[i + 1];
      rows[i] = __builtin_shufflevector(a, b, 0, 8, 2, 10, 4, 12, 6, 14);
      rows[i + 1] = __builtin_shufflevector(a, b, 1, 9, 3, 11, 5, 13, 7, 15);
    }
  }

 private:
  // A sum is three vpternlog: one of these truth tables on (b.negative, a.negative, a.nonzero), then
  // combine(). The sign of a zero in b does not matter.
  static constexpr int plus = 0x29;
  static constexpr int minus = 0x92;
  static constexpr __mmask8 all_lanes = 0xff;

  CHAR3_INLINE static __m512i raw(const Word& a) { return reinterpret_cast<__m512i>(a); }
  CHAR3_INLINE static Word word(const __m512i& a) { return reinterpret_cast<Word>(a); }

  /// Lanes outside the mask keep `a`.
  template <int Table>
  CHAR3_INLINE static Word logic(const Word& a, const Word& b, const Word& c, __mmask8 mask = all_lanes) {
    return word(_mm512_mask_ternarylogic_epi64(raw(a), mask, raw(b), raw(c), Table));
  }

  CHAR3_INLINE static Trits combine(const Trits& a, const Word& b_nonzero, const Word& t, __mmask8 mask) {
    return {logic<0x7c>(a.nonzero, b_nonzero, t, mask), logic<0x34>(a.negative, b_nonzero, t, mask)};
  }
};

/// One element in 64-bit words, whose independent products go to the lanes.
struct Avx512 : PlainLogic<std::uint64_t> {
  static constexpr Kernel id = Kernel::avx512;
  using Lanes = Avx512Lanes;
  static constexpr std::size_t lanes = 8;

  template <int Phase>
  CHAR3_INLINE static std::uint64_t spread(std::uint64_t word) {
    return _pdep_u64(word, every_third_bit << Phase);
  }
};

}  // namespace char3::ternary
