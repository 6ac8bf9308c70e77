// Moves field elements, and aggregates of them, into vector lanes and back.
#pragma once

#include <bit>
#include <cstring>

#include "algo/lanes.hpp"
#include "algo/products.hpp"
#include "core/frames.hpp"
#include "core/parts.hpp"
#include "core/scratch.hpp"
#include "ternary/field/coefficients.hpp"
#include "ternary/field/polynomial.hpp"

/// Words move by transposing blocks of them. Lanes from Count on are zero.
template <class Spec, class Single>
requires(Single::lanes > 1) struct char3::algo::Lanes<char3::ternary::Fq<Spec, Single>> {
  using K = typename Single::Lanes;
  using Field = ternary::Fq<Spec, K>;
  using Word = typename K::Word;
  using Mask = Word;
  static constexpr std::size_t count = Single::lanes;

  template <class Aggregate, std::size_t Count, class At>
  CHAR3_INLINE static Aggregate gather(const At& at) {
    constexpr std::size_t words = sizeof(Aggregate) / sizeof(Word);
    std::array<Word, words> together;
    for_each_block<words>([&](std::size_t first, std::size_t taken) __attribute__((always_inline)) {
      std::array<Word, count> block{};
      CHAR3_UNROLL
      for (std::size_t i = 0; i < Count; ++i)
        block[i] = K::load(reinterpret_cast<const char*>(at(i)) + 8 * first, taken);
      K::transpose(block);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < taken; ++i) together[first + i] = block[i];
    });
    return std::bit_cast<Aggregate>(together);
  }

  template <std::size_t Count, class Aggregate, class At>
  CHAR3_INLINE static void scatter(const Aggregate& value, const At& at) {
    for_each_block<sizeof(Aggregate) / sizeof(Word)>([&](std::size_t first,
                                                         std::size_t taken) __attribute__((always_inline)) {
      std::array<Word, count> block{};
      CHAR3_UNROLL
      for (std::size_t i = 0; i < taken; ++i) block[i] = core::copy_of_part<Word>(value, first + i);
      K::transpose(block);
      CHAR3_UNROLL
      for (std::size_t i = 0; i < Count; ++i)
        std::memcpy(reinterpret_cast<char*>(at(i)) + 8 * first, &block[i], 8 * taken);
    });
  }

 private:
  /// The words of one element can stay in registers, so their blocks are unrolled. Those of more are a loop.
  template <std::size_t Words, class Move>
  CHAR3_INLINE static void for_each_block(const Move& move) {
    constexpr std::size_t whole = Words / count * count;
    if constexpr (Words * sizeof(Word) <= sizeof(Field)) {
      CHAR3_UNROLL
      for (std::size_t first = 0; first < whole; first += count) move(first, count);
    } else {
      for (std::size_t first = 0; first < whole; first += count) move(first, count);
    }
    if constexpr (whole < Words) move(whole, Words - whole);
  }
};

namespace char3::ternary {

using algo::array_of;
using algo::from_lanes;
using algo::HasLanes;
using algo::lanes_of;
using algo::LanesOf;
using algo::multiply_each;
using algo::products;
using algo::to_lanes;

/// All ones in the lanes where `a` is zero.
template <class V>
CHAR3_INLINE auto where_zero(const V& a) {
  auto any = a.words[0].nonzero;
  for (const auto& word : a.words) any |= word.nonzero;
  return std::bit_cast<decltype(any)>(any == 0);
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
concept MultipliesPairs = HasHalfLanes<typename V::KernelType>;

/// Up to this many products are faster one by one, through the kernel's Multiplier if it has one.
template <class F>
inline constexpr std::size_t most_alone = [] {
  if constexpr (requires { F::KernelType::template most_alone<typename F::Parameters>; }) {
    return F::KernelType::template most_alone<typename F::Parameters>;
  } else {
    return 0;
  }
}();

/// How many products a formula should put side by side: a vector of them, or one if even that many are faster
/// alone.
template <class F>
inline constexpr std::size_t product_lanes = most_alone<F> < lanes_of<F> ? lanes_of<F> : 1;

template <class F>
concept MultipliesInLanes = (product_lanes<F> > 1);

template <class F>
using MultiplierOf = typename F::KernelType::template Multiplier<typename F::Parameters>;

/// Count products of consecutive elements, which fill one or two vectors.
template <std::size_t Count, class F>
CHAR3_NOINLINE void multiply_in_lanes(const F* a, const F* b, F* out) {
  constexpr std::size_t lanes = lanes_of<F>;
  if constexpr (Count <= most_alone<F>) {
    for (std::size_t i = 0; i < Count; ++i)
      out[i].words = MultiplierOf<F>({a[i].words}).times({b[i].words}).words;
  } else if constexpr (Count <= lanes) {
    scatter<Count>(gather<Count>(a) * gather<Count>(b), out);
  } else {
    const auto [first, second] = products(std::array{gather<lanes>(a), gather<Count - lanes>(a + lanes)},
                                          std::array{gather<lanes>(b), gather<Count - lanes>(b + lanes)});
    scatter<lanes>(first, out);
    scatter<Count - lanes>(second, out + lanes);
  }
}

/// The public field, whose kernel hands its products to another.
template <class F>
concept IsPublic = std::is_same_v<typename F::KernelType, Automatic>;

/// A field type whose products are cheaper together than one by one.
template <class F>
concept SharesProducts = HasLanes<F> || MultipliesPairs<F> || IsPublic<F>;

template <class F>
inline constexpr std::size_t products_at_once = lanes_of<F>*(MultipliesPairs<LanesOf<F>> ? 2 : 1);

/// N products of consecutive elements. `out` may be `a`.
template <std::size_t N, SharesProducts F>
CHAR3_INLINE void multiply_together(const F* a, const F* b, F* out) {
  constexpr std::size_t step = products_at_once<F>;
  [[maybe_unused]] constexpr std::size_t whole = N / step * step;
  if constexpr (IsPublic<F>) {
    F::KernelType::template engine<typename F::Parameters>().field.multiply_each({a, N}, {b, N}, {out, N});
  } else if constexpr (HasLanes<F>) {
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

/// Raises elements First to Count of an aggregate to the power 3^times.
template <class F, std::size_t First, std::size_t Count, class Aggregate>
CHAR3_NOINLINE void cube_in_place(Aggregate& value, int times) {
  const auto at = [&](std::size_t i) __attribute__((always_inline)) {
    return &coefficient<F>(value, First + i);
  };
  if constexpr (HasLanes<F> && Count - First > 1) {
    constexpr std::size_t now = std::min(Count - First, lanes_of<F>);
    auto together = to_lanes<F, LanesOf<F>, now>(at);
    for (int i = 0; i < times; ++i) together = together.cube();
    from_lanes<F, now>(together, at);
    if constexpr (First + now < Count) cube_in_place<F, First + now, Count>(value, times);
  } else {
    for (int i = 0; i < times; ++i) {
      for (std::size_t j = 0; First + j < Count; ++j) *at(j) = at(j)->cube();
    }
  }
}

/// The aggregate with each of its elements of F raised to the power 3^times.
template <class F, class Aggregate>
CHAR3_INLINE Aggregate with_cubed_coefficients(const Aggregate& value, int times) {
  Aggregate result = value;
  cube_in_place<F, 0, core::count_of<F, Aggregate>>(result, times);
  return result;
}

}  // namespace char3::ternary
