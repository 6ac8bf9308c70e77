// The AVX-512 kernel: eight elements side by side in 64-bit lanes, or sixteen in 32-bit lanes for their
// products.
#pragma once

#include <immintrin.h>

#include <char3/options.hpp>

#include <cstring>

#include "ternary/kernels/table_comb.hpp"

namespace char3::ternary {

using Vector512 [[gnu::vector_size(64)]] = std::uint64_t;
using HalfVector512 [[gnu::vector_size(64)]] = std::uint32_t;

struct Avx512Lanes;
struct Avx512HalfLanes;

template <>
struct WordOf<Avx512Lanes> {
  using type = Vector512;
};
template <>
struct WordOf<Avx512HalfLanes> {
  using type = HalfVector512;
};
template <>
inline constexpr int lane_bits<Avx512HalfLanes> = 32;

/// A sum is three vpternlog. The first, on (b.negative, a.negative, a.nonzero), gives a bit t; the others
/// give each plane from (a's plane, b.nonzero, t). The sign of a zero in b does not matter.
namespace truth_table {
inline constexpr int plus = 0x29;
inline constexpr int minus = 0x92;
inline constexpr int nonzero = 0x7c;
inline constexpr int negative = 0x34;
}  // namespace truth_table

/// What does not depend on the width of a lane, or differs only in an instruction's name.
template <class K>
struct Avx512Logic {
  using Word = typename WordOf<K>::type;
  using Trits = TritWord<Word>;
  static constexpr bool is_half = lane_bits<K> == 32;
  using Mask = std::conditional_t<is_half, __mmask16, __mmask8>;

  CHAR3_INLINE static Trits add(const Trits& a, const Trits& b) { return sum<truth_table::plus>(a, b); }
  CHAR3_INLINE static Trits subtract(const Trits& a, const Trits& b) { return sum<truth_table::minus>(a, b); }

  template <int Shift>
  CHAR3_INLINE static Word funnel(const Word& low, const Word& high) {
    return word(is_half ? _mm512_shrdi_epi32(raw(low), raw(high), Shift)
                        : _mm512_shrdi_epi64(raw(low), raw(high), Shift));
  }

  struct Row {
    Mask nonzero;
    Mask negative;
  };
  CHAR3_INLINE static Row row(const Trits& b, const Word& bit) {
    return {test(b.nonzero, bit), test(b.negative, bit)};
  }

  /// Four operations: the masks do the product's work.
  CHAR3_INLINE static void accumulate(Trits& total, const Trits& a, const Row& row) {
    constexpr int complement = 0x0f;
    total = sum<truth_table::plus>(
        total, {a.nonzero, logic<complement>(a.negative, a.nonzero, a.nonzero, row.negative)}, row.nonzero);
  }
  CHAR3_INLINE static void finish(Trits& /*total*/) {}
  static constexpr int phases(int words) { return words <= 2 ? 4 : 2; }  // as many sums as the registers hold

  /// total += ab + a^2 + b^2 + 1 on single trits side by side, in three operations where ab alone takes five.
  /// That is (a - b)^2 + 1, which is -1 where a and b differ and else 1. See docs/mathematics.md.
  CHAR3_INLINE static void accumulate_with_squares(Trits& total, const Trits& a, const Trits& b) {
    constexpr int third_xor_first_without_second = 0x9a;
    constexpr int first_xor_second_without_third = 0xb4;
    const Word half = logic<third_xor_first_without_second>(a.nonzero, b.negative, total.nonzero);
    set_sign(total, logic<first_xor_second_without_third>(half, b.nonzero, a.negative));
  }
  /// total += a^2 + 1.
  CHAR3_INLINE static void accumulate_square(Trits& total, const Trits& a) {
    set_sign(total, total.nonzero ^ a.nonzero);
  }

 protected:
  CHAR3_INLINE static __m512i raw(const Word& a) { return std::bit_cast<__m512i>(a); }
  CHAR3_INLINE static Word word(const __m512i& a) { return std::bit_cast<Word>(a); }

 private:
  friend K;
  Avx512Logic() = default;

  /// Adds 1 or -1, given its sign xor total.nonzero. That is the sign of the sum, unless the sum is zero. So
  /// the sign of a zero is left undefined.
  CHAR3_INLINE static void set_sign(Trits& total, const Word& negative) {
    constexpr int was_zero_or_sign_changed = 0x6f;
    total = {logic<was_zero_or_sign_changed>(total.nonzero, total.negative, negative), negative};
  }

  static constexpr auto all_lanes = static_cast<Mask>(~0U);

  CHAR3_INLINE static Mask test(const Word& a, const Word& bit) {
    if constexpr (is_half) {
      return _mm512_test_epi32_mask(raw(a), raw(bit));
    } else {
      return _mm512_test_epi64_mask(raw(a), raw(bit));
    }
  }

  /// Lanes outside the mask keep `a`.
  template <int Table>
  CHAR3_INLINE static Word logic(const Word& a, const Word& b, const Word& c, Mask mask = all_lanes) {
    if constexpr (is_half) {
      return word(_mm512_mask_ternarylogic_epi32(raw(a), mask, raw(b), raw(c), Table));
    } else {
      return word(_mm512_mask_ternarylogic_epi64(raw(a), mask, raw(b), raw(c), Table));
    }
  }

  template <int Table>
  CHAR3_INLINE static Trits sum(const Trits& a, const Trits& b, Mask mask = all_lanes) {
    const Word t = logic<Table>(b.negative, a.negative, a.nonzero);
    return {logic<truth_table::nonzero>(a.nonzero, b.nonzero, t, mask),
            logic<truth_table::negative>(a.negative, b.nonzero, t, mask)};
  }
};

struct Avx512HalfLanes : Avx512Logic<Avx512HalfLanes> {};

struct Avx512Lanes : Avx512Logic<Avx512Lanes> {
  using Lanes = Avx512Lanes;
  using HalfLanes = Avx512HalfLanes;
  static constexpr std::size_t lanes = 1;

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

  /// `low` and `high` in the two halves of every 64-bit lane.
  template <int Length>
  CHAR3_INLINE static Polynomial<HalfLanes, Length> interleaved(const Polynomial<Avx512Lanes, Length>& low,
                                                                const Polynomial<Avx512Lanes, Length>& high) {
    Polynomial<HalfLanes, Length> both;
    unrolled<both.size>(CHAR3_STEP(I) { both[I] = halves<I % 2, HalfVector512>(low[I / 2], high[I / 2]); });
    return both;
  }

  /// The reverse.
  template <int Length>
  CHAR3_INLINE static std::array<Polynomial<Avx512Lanes, Length>, 2> separated(
      const Polynomial<HalfLanes, Length>& both) {
    std::array<Polynomial<Avx512Lanes, Length>, 2> parts;
    unrolled<(Length + 63) / 64>(CHAR3_STEP(I) {
      const auto next = both.template window<32 * (2 * I + 1)>();
      parts[0][I] = halves<0, Word>(both[2 * I], next);
      parts[1][I] = halves<1, Word>(both[2 * I], next);
    });
    return parts;
  }

  /// out[i] = a[i] b[i] for i = 0 and 1, in half lanes. A row of the comb then costs the same for twice the
  /// elements, and less of each word is padding.
  template <class Spec>
  CHAR3_NOINLINE static void multiply_pair(const Fq<Spec, Avx512Lanes>* a, const Fq<Spec, Avx512Lanes>* b,
                                           Fq<Spec, Avx512Lanes>* out) {
    const auto [first, second] = separated(lane_product<Spec>(
        interleaved<Spec::m>({a[0].words}, {a[1].words}), interleaved<Spec::m>({b[0].words}, {b[1].words})));
    out[0].words = first.words;
    out[1].words = second.words;
  }

  /// `count` <= 8 consecutive words.
  CHAR3_INLINE static Word load(const void* from, std::size_t count) {
    if (count == 4)
      return word(_mm512_maskz_broadcast_i64x4(0x0f, _mm256_loadu_si256(static_cast<const __m256i*>(from))));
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
  /// In each 64-bit lane, half number H of `a` below the same half of `b`.
  template <int H, class To, class From>
  CHAR3_INLINE static TritWord<To> halves(const TritWord<From>& a, const TritWord<From>& b) {
    const auto plane = [](const From& low, const From& high) __attribute__((always_inline)) {
      return std::bit_cast<To>(__builtin_shufflevector(
          std::bit_cast<HalfVector512>(low), std::bit_cast<HalfVector512>(high), H, H + 16, H + 2, H + 18,
          H + 4, H + 20, H + 6, H + 22, H + 8, H + 24, H + 10, H + 26, H + 12, H + 28, H + 14, H + 30));
    };
    return {plane(a.nonzero, b.nonzero), plane(a.negative, b.negative)};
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

  /// A sum in vectors of any width.
  template <int Sign, class Word>
  CHAR3_INLINE static TritWord<Word> vector_sum(const TritWord<Word>& a, const TritWord<Word>& b) {
    const Word t =
        logic<(Sign > 0 ? truth_table::plus : truth_table::minus)>(b.negative, a.negative, a.nonzero);
    return {logic<truth_table::nonzero>(a.nonzero, b.nonzero, t),
            logic<truth_table::negative>(a.negative, b.nonzero, t)};
  }

  static constexpr std::size_t comb_width(int bits) { return bits <= 256 ? 32 : 64; }
  CHAR3_INLINE static std::uint64_t groups_in_bytes(std::uint64_t word) {
    return _pdep_u64(word, 0x0707070707070707);
  }

  /// Up to this many products are faster each on its own than side by side.
  template <class Spec>
  static constexpr std::size_t most_alone = Spec::m < 128    ? 2
                                            : Spec::m < 190  ? 3
                                            : Spec::m < 300  ? 4
                                            : Spec::m < 1000 ? 6
                                                             : 0;

  template <class Spec>
  using Multiplier = TableComb<Spec, Avx512>;

  /// a + Sign b, with both planes of two words in a vector.
  template <int Sign, std::size_t N>
  CHAR3_INLINE static auto sum_of(const std::array<TritWord<std::uint64_t>, N>& a,
                                  const std::array<TritWord<std::uint64_t>, N>& b) {
    std::array<TritWord<std::uint64_t>, N> result;
    CHAR3_UNROLL
    for (std::size_t i = 0; i + 1 < N; i += 2) {
      const __m256i x = _mm256_loadu_epi64(&a[i]);
      const __m256i y = _mm256_loadu_epi64(&b[i]);
      const __m256i y_nonzero = _mm256_unpacklo_epi64(y, y);
      const __m256i t = _mm256_ternarylogic_epi64(_mm256_unpackhi_epi64(y, y), _mm256_unpackhi_epi64(x, x),
                                                  _mm256_unpacklo_epi64(x, x),
                                                  Sign > 0 ? truth_table::plus : truth_table::minus);
      const __m256i half_done = _mm256_mask_ternarylogic_epi64(x, 0b0101, y_nonzero, t, truth_table::nonzero);
      const __m256i done =
          _mm256_mask_ternarylogic_epi64(half_done, 0b1010, y_nonzero, t, truth_table::negative);
      std::memcpy(&result[i], &done, sizeof(done));
    }
    if (N % 2 != 0) result.back() = Sign > 0 ? add(a.back(), b.back()) : subtract(a.back(), b.back());
    return result;
  }

 private:
  template <int Table, class Word>
  CHAR3_INLINE static Word logic(const Word& a, const Word& b, const Word& c) {
    if constexpr (sizeof(Word) == 32) {
      return Word(_mm256_ternarylogic_epi64(__m256i(a), __m256i(b), __m256i(c), Table));
    } else {
      return Word(_mm512_mask_ternarylogic_epi64(__m512i(a), 0xff, __m512i(b), __m512i(c), Table));
    }
  }
};

static_assert(AddsElements<Avx512> && HasHalfLanes<Avx512Lanes>);

}  // namespace char3::ternary
