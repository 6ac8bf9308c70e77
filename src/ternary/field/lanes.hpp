// Moves field elements, and aggregates of them, into vector lanes and back.
#pragma once

#include <bit>
#include <cstring>

#include "algo/products.hpp"
#include "core/frames.hpp"
#include "core/scratch.hpp"
#include "ternary/field/polynomial.hpp"

namespace char3::ternary {

using algo::array_of;
using algo::multiply_each;
using algo::products;

/// How many independent values of F the kernel works on at once.
template <class F>
inline constexpr std::size_t lanes_of = F::KernelType::lanes;

/// The field type that holds them.
template <class F>
using LanesOf =
    std::conditional_t<lanes_of<F> == 1, F, Fq<typename F::Parameters, typename F::KernelType::Lanes>>;

template <class F>
concept HasLanes = (lanes_of<F> > 1);

/// The value of type Aggregate whose lane i is *at(i), for i < Count; the other lanes are zero. Aggregate is
/// the aggregate of LanesOf<F> that corresponds to the aggregate of F that `at` points to.
template <class F, class Aggregate, std::size_t Count = lanes_of<F>, class At>
CHAR3_INLINE Aggregate to_lanes(const At& at) {
  if constexpr (!HasLanes<F>) {
    return *at(0);
  } else {
    using K = typename F::KernelType::Lanes;
    using Word = typename K::Word;
    constexpr std::size_t lanes = lanes_of<F>;
    constexpr std::size_t words = sizeof(*at(0)) / 8;
    std::array<Word, words> together;
    CHAR3_UNROLL
    for (std::size_t first = 0; first < words; first += lanes) {
      const std::size_t count = words - first < lanes ? words - first : lanes;
      std::array<Word, lanes> block{};
      CHAR3_UNROLL
      for (std::size_t i = 0; i < Count; ++i)
        block[i] = K::load(reinterpret_cast<const char*>(at(i)) + 8 * first, count);
      K::transpose(block);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < count; ++i) together[first + i] = block[i];
    }
    return std::bit_cast<Aggregate>(together);
  }
}

/// The reverse: stores lane i in *at(i), for i < Count.
template <class F, std::size_t Count = lanes_of<F>, class Aggregate, class At>
CHAR3_INLINE void from_lanes(const Aggregate& value, const At& at) {
  if constexpr (!HasLanes<F>) {
    *at(0) = value;
  } else {
    using K = typename F::KernelType::Lanes;
    using Word = typename K::Word;
    constexpr std::size_t lanes = lanes_of<F>;
    constexpr std::size_t words = sizeof(*at(0)) / 8;
    const auto together = std::bit_cast<std::array<Word, words>>(value);
    CHAR3_UNROLL
    for (std::size_t first = 0; first < words; first += lanes) {
      const std::size_t count = words - first < lanes ? words - first : lanes;
      std::array<Word, lanes> block{};
      CHAR3_UNROLL
      for (std::size_t i = 0; i < count; ++i) block[i] = together[first + i];
      K::transpose(block);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < Count; ++i)
        std::memcpy(reinterpret_cast<char*>(at(i)) + 8 * first, &block[i], 8 * count);
    }
  }
}

/// All ones in the lanes where `a` is zero.
template <class V>
CHAR3_INLINE auto zero_lanes(const V& a) {
  auto any = a.words[0].nonzero;
  for (const auto& word : a.words) any |= word.nonzero;
  return reinterpret_cast<decltype(any)>(any == 0);
}

/// Lanes from Count consecutive elements.
template <std::size_t Count, class F>
CHAR3_INLINE LanesOf<F> gather(const F* elements) {
  return to_lanes<F, LanesOf<F>, Count>([&](std::size_t i) { return elements + i; });
}

template <std::size_t Count, class F>
CHAR3_INLINE void scatter(const LanesOf<F>& value, F* elements) {
  from_lanes<F, Count>(value, [&](std::size_t i) { return elements + i; });
}

/// A kernel of lanes that takes two products at once for less than twice the time.
template <class V>
concept MultipliesPairs = requires {
  typename V::KernelType::HalfLanes;
};

/// Count products of consecutive elements, which fill one or two vectors.
template <std::size_t Count, class F>
CHAR3_NOINLINE void multiply_in_lanes(const F* a, const F* b, F* out) {
  constexpr std::size_t lanes = lanes_of<F>;
  if constexpr (Count <= lanes) {
    scatter<Count>(gather<Count>(a) * gather<Count>(b), out);
  } else {
    const auto [first, second] = products(std::array{gather<lanes>(a), gather<Count - lanes>(a + lanes)},
                                          std::array{gather<lanes>(b), gather<Count - lanes>(b + lanes)});
    scatter<lanes>(first, out);
    scatter<Count - lanes>(second, out + lanes);
  }
}

/// A field type whose products are cheaper together than one by one.
template <class F>
concept SharesProducts = HasLanes<F> || MultipliesPairs<F>;

/// N products of consecutive elements. `out` may be `a`.
template <std::size_t N, SharesProducts F>
CHAR3_INLINE void multiply_together(const F* a, const F* b, F* out) {
  constexpr std::size_t step = lanes_of<F> * (MultipliesPairs<LanesOf<F>> ? 2 : 1);
  constexpr std::size_t whole = N / step * step;
  if constexpr (HasLanes<F>) {
    for (std::size_t i = 0; i < whole; i += step) multiply_in_lanes<step>(a + i, b + i, out + i);
    if constexpr (whole < N) multiply_in_lanes<N - whole>(a + whole, b + whole, out + whole);
  } else {
    for (std::size_t i = 0; i < whole; i += step) F::KernelType::multiply_pair(a + i, b + i, out + i);
    if constexpr (whole < N) out[whole] = a[whole] * b[whole];
  }
}

template <class Spec, class K, std::size_t N>
requires SharesProducts<Fq<Spec, K>> CHAR3_INLINE std::array<Fq<Spec, K>, N> products(
    const std::array<Fq<Spec, K>, N>& a, const std::array<Fq<Spec, K>, N>& b) {
  union Result {
    Result() {}  // NOLINT(modernize-use-equals-default): leaves the values to be filled
    std::array<Fq<Spec, K>, N> values;
  } result;
  multiply_together<N>(a.data(), b.data(), result.values.data());
  return result.values;
}

template <class Spec, class K, std::size_t N>
requires SharesProducts<Fq<Spec, K>> CHAR3_INLINE void multiply_each(std::array<Fq<Spec, K>, N>& a,
                                                                     const std::array<Fq<Spec, K>, N>& b) {
  multiply_together<N>(a.data(), b.data(), a.data());
}

/// Raises Count consecutive elements to the power 3^times.
template <std::size_t Count, class F>
CHAR3_NOINLINE void cube_in_place(F* elements, int times) {
  if constexpr (HasLanes<F> && Count > 1) {
    constexpr std::size_t now = Count < lanes_of<F> ? Count : lanes_of<F>;
    LanesOf<F> together = gather<now>(elements);
    for (int i = 0; i < times; ++i) together = together.cube();
    scatter<now>(together, elements);
    if constexpr (now < Count) cube_in_place<Count - now>(elements + now, times);
  } else {
    for (int i = 0; i < times; ++i) {
      for (std::size_t j = 0; j < Count; ++j) elements[j] = elements[j].cube();
    }
  }
}

/// The aggregate with each of its elements of F raised to the power 3^times.
template <class F, class Aggregate>
CHAR3_INLINE Aggregate with_cubed_coefficients(const Aggregate& value, int times) {
  static_assert(std::is_standard_layout_v<Aggregate>);
  Aggregate result = value;
  cube_in_place<core::count_of<F, Aggregate>>(reinterpret_cast<F*>(&result), times);
  return result;
}

}  // namespace char3::ternary
