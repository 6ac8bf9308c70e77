// The Packing of the avx512 kernel. A packed element is the number that its lane held, in Montgomery form for
// R' and below 2p, in words of 64 bits. So it moves in and out by a transposition, without a product.
#pragma once

#include "prime/field/packing.hpp"
#include "prime/kernels/lanes.hpp"

namespace char3::prime {

template <class Spec>
class Packing<Fp<Spec, Avx512>> {
  using F = Fp<Spec, Avx512>;
  using V = FpLanes<F>;

 public:
  template <class InLanes, class Room>
  CHAR3_INLINE static InLanes unpack(const Room& first, std::size_t stride) {
    CoefficientArray<V, InLanes> coefficients;
    for (std::size_t j = 0; j < coefficients.size(); ++j)
      coefficients[j] = read(reinterpret_cast<const std::byte*>(&first) + j * sizeof(F), stride);
    return std::bit_cast<InLanes>(coefficients);
  }

  template <class InLanes, class Room>
  CHAR3_INLINE static void pack(const InLanes& value, Room& first, std::size_t stride) {
    const auto coefficients = std::bit_cast<CoefficientArray<V, InLanes>>(value);
    for (std::size_t j = 0; j < coefficients.size(); ++j)
      write(coefficients[j], reinterpret_cast<std::byte*>(&first) + j * sizeof(F), stride);
  }

 private:
  using Words [[gnu::vector_size(64)]] = std::uint64_t;
  using HalfOfWords [[gnu::vector_size(32)]] = std::uint64_t;
  using Square = std::array<Words, 4>;

  // Words move four at a time, and the last four may overlap those before.
  static constexpr std::size_t words = F::limb_count;
  static constexpr std::size_t squares = (words + 3) / 4;
  static constexpr std::size_t start_of(std::size_t square) {
    return square + 1 < squares ? 4 * square : words - 4;
  }
  static_assert(words >= 4);

  /// Transposes the 4 × 4 words in the low halves, and those in the high halves.
  CHAR3_INLINE static Square transposed(const Square& a) {
    const Words even01 = __builtin_shufflevector(a[0], a[1], 0, 8, 2, 10, 4, 12, 6, 14);
    const Words odd01 = __builtin_shufflevector(a[0], a[1], 1, 9, 3, 11, 5, 13, 7, 15);
    const Words even23 = __builtin_shufflevector(a[2], a[3], 0, 8, 2, 10, 4, 12, 6, 14);
    const Words odd23 = __builtin_shufflevector(a[2], a[3], 1, 9, 3, 11, 5, 13, 7, 15);
    return {__builtin_shufflevector(even01, even23, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(odd01, odd23, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(even01, even23, 2, 3, 10, 11, 6, 7, 14, 15),
            __builtin_shufflevector(odd01, odd23, 2, 3, 10, 11, 6, 7, 14, 15)};
  }

  CHAR3_INLINE static V read(const std::byte* first, std::size_t stride) {
    std::array<Words, words> columns;
    CHAR3_UNROLL
    for (std::size_t square = 0; square < squares; ++square) {
      Square rows;
      CHAR3_UNROLL
      for (std::size_t lane = 0; lane < 4; ++lane) {
        HalfOfWords low;
        HalfOfWords high;
        std::memcpy(&low, first + lane * stride + 8 * start_of(square), sizeof low);
        std::memcpy(&high, first + (lane + 4) * stride + 8 * start_of(square), sizeof high);
        rows[lane] = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
      }
      rows = transposed(rows);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < 4; ++i) columns[start_of(square) + i] = rows[i];
    }
    return {ifma::limbwise<V::count>([&](std::size_t i) __attribute__((always_inline)) {
      return reinterpret_cast<Vector>(ifma::regrouped<52, 64>(columns, i));
    })};
  }

  CHAR3_INLINE static void write(const V& a, std::byte* first, std::size_t stride) {
    std::array<Words, V::count> limbs;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < V::count; ++i) limbs[i] = reinterpret_cast<Words>(a.limbs[i]);
    CHAR3_UNROLL
    for (std::size_t square = 0; square < squares; ++square) {
      Square rows;
      CHAR3_UNROLL
      for (std::size_t i = 0; i < 4; ++i) rows[i] = ifma::regrouped<64, 52>(limbs, start_of(square) + i);
      rows = transposed(rows);
      CHAR3_UNROLL
      for (std::size_t lane = 0; lane < 4; ++lane) {
        const HalfOfWords low = __builtin_shufflevector(rows[lane], rows[lane], 0, 1, 2, 3);
        const HalfOfWords high = __builtin_shufflevector(rows[lane], rows[lane], 4, 5, 6, 7);
        std::memcpy(first + lane * stride + 8 * start_of(square), &low, sizeof low);
        std::memcpy(first + (lane + 4) * stride + 8 * start_of(square), &high, sizeof high);
      }
    }
  }
};

}  // namespace char3::prime
