// The product of the vector kernels, one element in each lane. See docs/kernels.md.
//
// Modulo a trinomial, the matrix of multiplication by `a` is a Toeplitz matrix once its rows are rotated by
// k. So a reduced product is a comb of m rows, each only m trits wide, and no lane needs a table. K adds
//   Row, row(word, bit)         that trit of each lane, ready to multiply by
//   accumulate(sum, word, row)  sum += row * word; the sign of a zero in `sum` may be left undefined
//   finish(sum)                 clears such signs
//   phases(words)               how many rows share one shift of the diagonals
#pragma once

#include <algorithm>

#include "ternary/field/polynomial.hpp"

namespace char3::ternary {

/// out[j] = Σ b[i] diagonals[j - i + Rows - 1] for j < N, row by row from the top trit of b.
///
/// Shifts are the comb's overhead. Each of `phases` consecutive rows therefore adds the same shift of the
/// diagonals to a sum of its own, and the sums are aligned at the end, within the spare bits of the top word.
template <int N, class K, int Rows>
CHAR3_INLINE Polynomial<K, N> toeplitz_comb(const Polynomial<K, N + Rows - 1>& all_diagonals,
                                            const Polynomial<K, Rows>& b) {
  constexpr int bits = lane_bits<K>;
  constexpr int words = Polynomial<K, N>::size;
  constexpr int row_words = Polynomial<K, Rows>::size;
  constexpr int phases =
      std::min(K::phases(words), static_cast<int>(std::bit_floor(unsigned{bits * words - N + 1})));
  constexpr int rows_of_last_word = (Rows - bits * (row_words - 1) + phases - 1) / phases * phases;
  std::array<Polynomial<K, bits * words>, static_cast<std::size_t>(phases)> sums;
  const auto rows = b.template slice<Rows - bits * row_words, bits * row_words>();
  auto bit = typename K::Word{} + (LaneOf<K>{1} << (bits - 1));

  // Takes `count` rows from each of the top Active words of b.
  const auto comb = [&]<int Active, int Length>(Polynomial<K, Length> diagonals, int count)
      __attribute__((always_inline)) {
    _Pragma("GCC unroll 1") for (; count > 0; count -= phases) {
      unrolled<phases * Active>(CHAR3_STEP(Step) {
        const typename K::Row row = K::row(rows[row_words - 1 - Step % Active], bit);
        unrolled<words>(
            CHAR3_STEP(J) { K::accumulate(sums[Step / Active][J], diagonals[Step % Active + J], row); });
        if (Step % Active == Active - 1) bit >>= 1;
      });
      diagonals = diagonals.template slice<phases, Length>();
    }
    return diagonals;
  };
  constexpr int padded = bits * (words + row_words - 1);
  const auto rest = comb.template operator()<row_words>(
      all_diagonals.template slice<0, (N + Rows - 1 > padded ? N + Rows - 1 : padded)>(), rows_of_last_word);
  if constexpr (row_words > 1) {
    comb.template operator()<row_words - 1>(rest.template slice<0, padded>(), bits - rows_of_last_word);
  }

  for (auto& sum : sums) {
    for (auto& word : sum.words) K::finish(word);
  }
  auto result = sums[0].template slice<0, N>();
  unrolled<phases - 1>(CHAR3_STEP(I) { result.template add<+1>(sums[I + 1].template slice<I + 1, N>()); });
  return result;
}

template <class K, int N>
CHAR3_NOINLINE Polynomial<K, N> toeplitz_block(const Polynomial<K, 2 * N - 1>& diagonals,
                                               const Polynomial<K, N>& b);

/// The same. Above three words, three products of half the size take the place of four, as in Fan and Hasan,
/// "A new approach to subquadratic space complexity parallel multipliers for extended binary fields".
template <class K, int N>
CHAR3_INLINE Polynomial<K, N> toeplitz_product(const Polynomial<K, 2 * N - 1>& diagonals,
                                               const Polynomial<K, N>& b) {
  if constexpr (N <= 128 && HasHalfLanes<K>) {
    // Half of the rows in each half of a lane.
    constexpr int half = (N + 1) / 2;
    const auto [low, high] = K::separated(
        toeplitz_comb<N>(K::interleaved(diagonals.template slice<N - half, N + half - 1>(),
                                        diagonals.template slice<N - 2 * half, N + half - 1>()),
                         K::interleaved(b.template slice<0, half>(), b.template slice<half, half>())));
    return low + high;
  } else if constexpr (N <= 3 * lane_bits<K>) {
    return toeplitz_comb<N>(diagonals, b);
  } else {
    constexpr int half = (N + 1) / 2;
    constexpr int first = N - 2 * half;
    const auto upper = diagonals.template slice<first, 2 * half - 1>();
    const auto middle = diagonals.template slice<first + half, 2 * half - 1>();
    const auto lower = diagonals.template slice<first + 2 * half, 2 * half - 1>();
    const auto b0 = b.template slice<0, half>(), b1 = b.template slice<half, half>();
    const auto shared = toeplitz_block(middle, b0 + b1);
    auto result = (shared + toeplitz_block(upper - middle, b1)).template slice<0, 2 * half>();
    result.template add<0, half>(shared + toeplitz_block(lower - middle, b0));
    return result.template slice<0, N>();
  }
}

template <class K, int N>
Polynomial<K, N> toeplitz_block(const Polynomial<K, 2 * N - 1>& diagonals, const Polynomial<K, N>& b) {
  return toeplitz_product(diagonals, b);
}

/// Fills the diagonals below Known by d[x] = d[x + m] - d[x + m - k], which is t^m = 1 - t^k.
template <class Spec, int Known, class K>
CHAR3_INLINE void extend_diagonals(Polynomial<K, 2 * Spec::m - 1>& d) {
  constexpr int m = Spec::m;
  if constexpr (Known > 0) {
    constexpr int count = Known < m - Spec::k ? Known : m - Spec::k;
    constexpr int first = Known - count;
    d.template add<0, first>(d.template slice<first + m, count>() -
                             d.template slice<first + m - Spec::k, count>());
    extend_diagonals<Spec, first>(d);
  }
}

/// Trit j + Steps of the result, modulo Length, is trit j of a.
template <int Steps, class K, int Length>
CHAR3_INLINE Polynomial<K, Length> rotated(const Polynomial<K, Length>& a) {
  auto result = a.template slice<-Steps, Length>();
  result.template add<0>(a.template slice<Length - Steps, Steps>());
  return result;
}

/// Of the matrix of multiplication by `a`, with its rows rotated.
template <class Spec, class K>
CHAR3_INLINE Polynomial<K, 2 * Spec::m - 1> diagonals_of(const Polynomial<K, Spec::m>& a) {
  constexpr int m = Spec::m;
  auto diagonals = rotated<m - Spec::k>(a).template slice<1 - m, 2 * m - 1>();
  extend_diagonals<Spec, m - 1>(diagonals);
  return diagonals;
}

template <class Spec, class K>
CHAR3_NOINLINE Polynomial<K, Spec::m> lane_product(const Polynomial<K, Spec::m>& a,
                                                   const Polynomial<K, Spec::m>& b) {
  return rotated<Spec::k>(toeplitz_product(diagonals_of<Spec>(a), b));
}

}  // namespace char3::ternary
