// One product across the width of a vector, for formulas that have too few products to fill the lanes.
//
// It is the comb of toeplitz.hpp, three rows at a time, from a table of the 27 combinations of three shifts
// of the diagonals. Rows that are a multiple of 24 apart read the table at offsets of whole bytes, and so
// need no shifts.
#pragma once

#include <cstring>

#include "ternary/kernels/toeplitz.hpp"

namespace char3::ternary {

template <std::size_t Bytes>
struct VectorOfWords {
  using type [[gnu::vector_size(Bytes)]] = std::uint64_t;
};

/// Multiplies by one element, whose table serves any number of products. K has words of 64 bits, and:
///   comb_width(bits)       the bytes of a vector, for a sum of that many bits
///   vector_sum<Sign>(a, b)
///   groups_in_bytes(word)  each of its eight lowest groups of three bits in a byte
template <class Spec, class K>
class TableComb {
  static constexpr int m = Spec::m;
  using Element = Polynomial<K, m>;

  // A sum has room for the 21 places that it is shifted by.
  static constexpr std::size_t width = K::comb_width(m + 21);
  static constexpr int bits = 8 * width;
  static constexpr std::size_t vectors = (m + 21 + bits - 1) / bits;
  static constexpr std::size_t entry_vectors = (2 * m + 24 + bits - 1) / bits;
  static constexpr std::size_t plane_size = entry_vectors * width;
  static constexpr std::size_t runs = (m + 23) / 24;
  using Word = typename VectorOfWords<width>::type;
  using Trits = TritWord<Word>;

 public:
  CHAR3_NOINLINE explicit TableComb(const Element& a) {
    const auto diagonals = diagonals_of<Spec>(a);
    std::array<Trits, entry_vectors> shifted;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < entry_vectors; ++i)
      shifted[i] = vector_of(diagonals, i, std::make_index_sequence<width / 8>());
    std::array<std::array<Trits, entry_vectors>, 3> rows{shifted};  // of the trits of a digit, from the top
    rows[1] = shifted_down<1>(shifted);
    rows[2] = shifted_down<2>(shifted);

    CHAR3_UNROLL
    for (std::size_t i = 0; i < entry_vectors; ++i) {
      // Balanced digits from 0 to 13, each with its negative.
      std::array<Trits, 14> entries;
      entries[0] = Trits();
      unrolled<3>(CHAR3_STEP(Place) {
        constexpr std::size_t unit = Place == 0 ? 1 : Place == 1 ? 3 : 9;
        entries[unit] = rows[2 - Place][i];
        CHAR3_UNROLL
        for (std::size_t lower = 1; lower <= unit / 2; ++lower) {
          entries[unit + lower] = K::template vector_sum<+1>(entries[unit], entries[lower]);
          entries[unit - lower] = K::template vector_sum<-1>(entries[unit], entries[lower]);
        }
      });
      CHAR3_UNROLL
      for (std::size_t digit = 0; digit < entries.size(); ++digit) {
        const auto& [nonzero, negative] = entries[digit];
        const auto at = [&](std::size_t entry, std::size_t plane) __attribute__((always_inline))->Word& {
          return table_[(2 * entry + plane) * entry_vectors + i];
        };
        at(13 + digit, 0) = at(13 - digit, 0) = nonzero;
        at(13 + digit, 1) = negative;
        at(13 - digit, 1) = negative ^ nonzero;
      }
    }
  }

  [[nodiscard]] CHAR3_NOINLINE Element times(const Element& b) const {
    // Byte c of a run is its digit number c from the bottom, plus 13.
    std::array<std::uint64_t, runs> digits;
    unrolled<runs>(CHAR3_STEP(Run) {
      const auto [nonzero, negative] = b.template window<m - 24 * (Run + 1)>();
      digits[Run] = 0x0d0d0d0d0d0d0d0d + in_base_three(nonzero) - 2 * in_base_three(negative);
    });

    std::array<Trits, vectors> total{};
    const auto* first = reinterpret_cast<const std::byte*>(table_.data());
    _Pragma("GCC unroll 2") for (std::size_t phase = 0; phase < 8; ++phase) {
      std::array<Trits, vectors> sum;
      unrolled<runs>(CHAR3_STEP(Run) {
        const std::size_t entry =
            reinterpret_cast<const unsigned char*>(&digits[Run])[phase] * (2 * plane_size) +
            std::size_t{3} * Run;
        CHAR3_UNROLL
        for (std::size_t i = 0; i < vectors; ++i) {
          Trits row;
          std::memcpy(&row.nonzero, first + entry + i * width, width);
          std::memcpy(&row.negative, first + entry + plane_size + i * width, width);
          sum[i] = Run == 0 ? row : K::template vector_sum<+1>(sum[i], row);
        }
      });
      total = shifted_down<3>(total);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < vectors; ++i) total[i] = K::template vector_sum<+1>(total[i], sum[i]);
    }

    Element result;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < result.words.size(); ++i) {
      const Trits& planes = total[i / (width / 8)];
      result.words[i] = {planes.nonzero[i % (width / 8)], planes.negative[i % (width / 8)]};
    }
    result.clear_padding();
    return rotated<Spec::k>(result);
  }

 private:
  /// Eight groups of three bits, each read in base three into a byte.
  CHAR3_INLINE static std::uint64_t in_base_three(std::uint64_t plane) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t groups = K::groups_in_bytes(plane);
    return groups + (groups >> 1 & ones) + 5 * (groups >> 2 & ones);
  }

  template <int Length, std::size_t... I>
  CHAR3_INLINE static Trits vector_of(const Polynomial<K, Length>& a, std::size_t n,
                                      std::index_sequence<I...> /*words*/) {
    const auto word = [&](std::size_t i) __attribute__((always_inline)) {
      return i < a.words.size() ? a.words[i] : TritWord<std::uint64_t>{};
    };
    return {Word{word(n * sizeof...(I) + I).nonzero...}, Word{word(n * sizeof...(I) + I).negative...}};
  }

  template <int Shift, std::size_t N>
  CHAR3_INLINE static std::array<Trits, N> shifted_down(const std::array<Trits, N>& a) {
    const auto plane = []<std::size_t... I>(const Word& low, const Word& high, std::index_sequence<I...>)
        __attribute__((always_inline)) {
      return low >> Shift | __builtin_shufflevector(low, high, (I + 1)...) << (64 - Shift);
    };
    std::array<Trits, N> result;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < N; ++i) {
      const Trits high = i + 1 < N ? a[i + 1] : Trits{};
      constexpr auto lanes = std::make_index_sequence<width / 8>();
      result[i] = {plane(a[i].nonzero, high.nonzero, lanes), plane(a[i].negative, high.negative, lanes)};
    }
    return result;
  }

  /// Both planes for each digit from -13 to 13. A read may pass the end of a plane, in places that do not
  /// count.
  std::array<Word, 54 * entry_vectors + vectors> table_;
};

}  // namespace char3::ternary
