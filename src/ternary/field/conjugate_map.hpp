// Many cubings at once. They are a linear map, which costs about one product by its matrix.
#pragma once

#include "ternary/field/fq.hpp"

namespace char3::ternary {

/// Above this m the matrices would crowd the cache.
template <class F>
concept HasConjugateMaps = MultipliesInLanes<F> && F::Parameters::m <= 512;

/// Raises lane i to the power 3^(First + i Stride). The matrices are made at the first use.
template <HasConjugateMaps F, int First, int Stride>
class ConjugateMap {
  using V = LanesOf<F>;
  using K = typename V::KernelType;
  static constexpr int m = F::Parameters::m;
  static constexpr int words = V::word_count;

 public:
  /// Of each of N vectors.
  template <std::size_t N>
  CHAR3_NOINLINE static std::array<V, N> of(const std::array<V, N>& values) {
    const auto& map = detail::computed_once([] { return ConjugateMap(); });
    std::array<V, N> sums;
    for (std::size_t at = 0; at < words; ++at) {
      auto bit = typename K::Word{} + 1;
      for (std::size_t power = 64 * at; power < std::min<std::size_t>(64 * at + 64, m); ++power, bit += bit) {
        unrolled<N>(CHAR3_STEP(I) {
          const typename K::Row row = K::row(values[I].words[at], bit);
          unrolled<words>(
              CHAR3_STEP(J) { K::accumulate(sums[I].words[J], map.images_[power].words[J], row); });
        });
      }
    }
    unrolled<N * words>(CHAR3_STEP(I) { K::finish(sums[I / words].words[I % words]); });
    return sums;
  }

 private:
  CHAR3_NOINLINE ConjugateMap() {
    F t;
    t.words[0].nonzero = 2;
    const auto conjugates = array_of<lanes_of<F>>(
        [&](std::size_t i) { return with_cubed_coefficients<F>(t, First + static_cast<int>(i) * Stride); });
    const V of_t = gather<lanes_of<F>>(conjugates.data());
    images_[0] = V::one();
    for (std::size_t i = 1; i < m; ++i) images_[i] = images_[i - 1] * of_t;
  }

  std::array<V, m> images_;  // of the powers of t
};

}  // namespace char3::ternary
