// Polynomials over F_3 whose length is part of their type, bit-sliced in the words of a kernel K.
#pragma once

#include <char3/ternary/field.hpp>

#include <bit>
#include <utility>

#include "core/attributes.hpp"

namespace char3::ternary {

/// What the polynomials ask of a kernel. Besides these it has multiply<Spec>(a, b), the reduced product.
template <class K, class Word = typename WordOf<K>::type>
concept TritKernel = requires(const TritWord<Word> a, const Word word) {
  { K::subtract(K::add(a, a), a) } -> std::same_as<TritWord<Word>>;
  {
    K::template funnel<1>(word, word)
    } -> std::same_as<Word>;                              // the word that starts so many bits into the first
  { K::template spread<0>(word) } -> std::same_as<Word>;  // bit i moved to bit 3 i + Phase
  { K::lanes } -> std::convertible_to<std::size_t>;
  typename K::Lanes;  // the kernel that holds `lanes` elements side by side; itself if that is 1
};

/// A kernel of lanes that can put two short polynomials in the halves of each lane.
template <class K>
concept HasHalfLanes = requires {
  typename K::HalfLanes;
};

/// A kernel that adds whole elements at once.
template <class K>
concept AddsElements = requires(const std::array<TritWord<std::uint64_t>, 2> a) {
  K::template sum_of<1>(a, a);
};

template <class Sequence>
struct Unrolled;

template <int... I>
struct Unrolled<std::integer_sequence<int, I...>> {
  template <class F>
  CHAR3_INLINE void operator()([[maybe_unused]] const F& f) const {
    (f.template operator()<I>(), ...);
  }
};

/// unrolled<N>(f) calls f.template operator()<I>() for I = 0, ..., N - 1.
template <int N>
inline constexpr Unrolled<std::make_integer_sequence<int, N>> unrolled;

// NOLINTNEXTLINE(bugprone-macro-parentheses): I is a name
#define CHAR3_STEP(I) [&]<int I>() __attribute__((always_inline))

/// A word holds this many trits of each element: 64, unless the kernel says otherwise.
template <class K>
inline constexpr int lane_bits = 64;

template <class K>
using LaneOf = std::conditional_t<lane_bits<K> == 64, std::uint64_t, std::uint32_t>;

/// Trits from Length on are zero.
template <class K, int Length>
struct Polynomial {
  using Word = TritWord<typename WordOf<K>::type>;
  static constexpr int bits = lane_bits<K>;
  static constexpr int size = (Length + bits - 1) / bits;
  std::array<Word, static_cast<std::size_t>(size)> words{};

  CHAR3_INLINE Word& operator[](int i) { return words[static_cast<std::size_t>(i)]; }
  CHAR3_INLINE const Word& operator[](int i) const { return words[static_cast<std::size_t>(i)]; }

  /// The word of trits from Offset on, which may reach past either end.
  template <int Offset>
  [[nodiscard]] CHAR3_INLINE Word window() const {
    constexpr int index = Offset >> std::countr_zero(unsigned{bits});
    constexpr int shift = Offset & (bits - 1);
    constexpr bool has_low = index >= 0 && Offset < Length;
    constexpr bool has_high = shift != 0 && index + 1 >= 0 && index + 1 < size;
    if constexpr (has_low && has_high) {
      const Word &low = (*this)[index], &high = (*this)[index + 1];
      return {K::template funnel<shift>(low.nonzero, high.nonzero),
              K::template funnel<shift>(low.negative, high.negative)};
    } else if constexpr (has_low) {
      return {(*this)[index].nonzero >> shift, (*this)[index].negative >> shift};
    } else if constexpr (has_high) {
      return {(*this)[index + 1].nonzero << (bits - shift), (*this)[index + 1].negative << (bits - shift)};
    } else {
      return {(*this)[0].nonzero & 0, (*this)[0].negative & 0};
    }
  }

  /// The Count trits from Offset on; a negative Offset multiplies by a power of t.
  template <int Offset, int Count>
  [[nodiscard]] CHAR3_INLINE Polynomial<K, Count> slice() const {
    Polynomial<K, Count> result;
    unrolled<result.size>(CHAR3_STEP(I) { result[I] = this->template window<Offset + bits * I>(); });
    if constexpr (Offset + Count < Length) result.clear_padding();
    return result;
  }

  CHAR3_INLINE void clear_padding() {
    if constexpr (Length % bits != 0) {
      constexpr auto mask = static_cast<LaneOf<K>>((std::uint64_t{1} << Length % bits) - 1);
      words.back().nonzero &= mask;
      words.back().negative &= mask;
    }
  }

  /// Adds Sign t^Offset b, which must fit. Sign 0 is the cheaper sum where the trits it meets are zero.
  template <int Sign, int Offset = 0, int Count>
  CHAR3_INLINE void add(const Polynomial<K, Count>& b) {
    static_assert(Offset + Count <= Length);
    unrolled<(Offset + Count + bits - 1) / bits - Offset / bits>(CHAR3_STEP(I) {
      Word& target = (*this)[Offset / bits + I];
      const Word source = b.template window<bits * I - Offset % bits>();
      if constexpr (Sign == 0) {
        target = {target.nonzero | source.nonzero, target.negative | source.negative};
      } else {
        target = Sign > 0 ? K::add(target, source) : K::subtract(target, source);
      }
    });
  }

  CHAR3_INLINE Polynomial operator+(const Polynomial& b) const {
    Polynomial sum = *this;
    sum.add<+1>(b);
    return sum;
  }

  CHAR3_INLINE Polynomial operator-(const Polynomial& b) const {
    Polynomial difference = *this;
    difference.add<-1>(b);
    return difference;
  }

  CHAR3_INLINE Polynomial operator-() const {
    Polynomial negated = *this;
    for (Word& word : negated.words) word.negative ^= word.nonzero;
    return negated;
  }

  /// a(t)^3 = a(t^3).
  [[nodiscard]] CHAR3_INLINE Polynomial<K, 3 * Length - 2> cube() const {
    Polynomial<K, 3 * Length - 2> result;
    unrolled<result.size>(CHAR3_STEP(I) {
      constexpr int first = (64 * I + 2) / 3;
      constexpr int phase = 3 * first - 64 * I;
      const Word source = this->template window<first>();
      result[I] = {K::template spread<phase>(source.nonzero), K::template spread<phase>(source.negative)};
    });
    return result;
  }
};

/// The remainder modulo t^m + t^k + 2, by t^m = 1 - t^k.
template <class Spec, class K, int Length>
CHAR3_INLINE Polynomial<K, Spec::m> reduce(const Polynomial<K, Length>& a) {
  constexpr int m = Spec::m;
  if constexpr (Length <= m) {
    return a.template slice<0, m>();
  } else {
    constexpr int shorter = Length - m + Spec::k > m ? Length - m + Spec::k : m;
    const auto high = a.template slice<m, Length - m>();
    auto folded = a.template slice<0, m>().template slice<0, shorter>();
    folded.template add<+1>(high);
    folded.template add<-1, Spec::k>(high);
    return reduce<Spec>(folded);
  }
}

/// Sums in six logic operations, after Kawahara, Aoki and Takagi, "Faster implementation of η_T pairing over
/// GF(3^m) using minimum number of logical instructions for GF(3)-addition". Word may be a vector.
template <class Word>
struct PlainLogic {
  CHAR3_INLINE static TritWord<Word> add(const TritWord<Word>& a, const TritWord<Word>& b) {
    const Word t = a.negative ^ b.nonzero;
    return {(a.nonzero ^ b.nonzero) | (t ^ b.negative), t & (b.negative ^ a.nonzero)};
  }

  CHAR3_INLINE static TritWord<Word> subtract(const TritWord<Word>& a, const TritWord<Word>& b) {
    const Word t = a.nonzero ^ b.nonzero;
    return {t | (a.negative ^ b.negative), (a.negative ^ b.nonzero) & (t ^ b.negative)};
  }

  template <int Shift>
  CHAR3_INLINE static Word funnel(const Word& low, const Word& high) {
    return low >> Shift | high << (64 - Shift);
  }
};

/// Bits 0, 3, 6, ...
inline constexpr std::uint64_t every_third_bit = 0x9249249249249249;

}  // namespace char3::ternary
