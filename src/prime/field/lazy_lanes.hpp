// Eight elements of F_p in the lanes of FpLanes, for the formulas of lazy/.
//
// Plus and Minus bound the number: in units of 2p, or for a wide sum of 4pR'/room, which is at least the
// product of two. Size bounds the limbs, in units of 2^52. A number of Size 1 that is not negative has
// carried.
#pragma once

#include "prime/field/lane_routines.hpp"
#include "prime/lazy/growth.hpp"
#include "prime/lazy/pair.hpp"

namespace char3::prime::lazy {

/// R'/p, rounded down, and no larger than any formula needs.
template <class V>
inline constexpr int room = static_cast<int>(std::min<std::int64_t>((ifma::limb_mask + 1) / (V::p.back() + 1),
                                                                    4096));

/// N signed limbs of each of eight numbers.
template <class V, std::size_t N>
struct SignedLimbs {
  using Field = V;
  std::array<Vector, N> limbs;

  /// Whether a wide sum is more than a reduction can take: that adds 2N terms to a limb, and settles 1000p.
  static constexpr bool is_too_large(int units, int size) {
    return N > V::count && (units > 248 * room<V> || size > 2040 - static_cast<int>(N));
  }

  CHAR3_INLINE SignedLimbs operator+(const SignedLimbs& b) const {
    return {ifma::limbwise<N>([&](std::size_t i)
                                  __attribute__((always_inline)) { return limbs[i] + b.limbs[i]; })};
  }
  CHAR3_INLINE SignedLimbs operator-(const SignedLimbs& b) const {
    return {ifma::limbwise<N>([&](std::size_t i)
                                  __attribute__((always_inline)) { return limbs[i] - b.limbs[i]; })};
  }
  CHAR3_INLINE SignedLimbs operator<<(int shift) const {
    return {
        ifma::limbwise<N>([&](std::size_t i) __attribute__((always_inline)) { return limbs[i] << shift; })};
  }
};

template <class V, int P, int M, int S>
using InLimbs = Bounded<SignedLimbs<V, V::count>, P, M, S>;
template <class V, int P, int M, int S>
using InColumns = Bounded<SignedLimbs<V, 2 * V::count>, P, M, S>;

template <class T>
concept OfLanes = std::is_same_v<typename T::Field, FpLanes<typename T::Field::Single>>;

template <class V, int N>
inline constexpr auto multiple_of_p = algo::array_of<V::count>([](std::size_t i) { return N * V::p[i]; });

template <int Units = 1, class V, int P, int M, int S>
CHAR3_INLINE auto folded(const InLimbs<V, P, M, S>& x) {
  static_assert(P < 500 && M < 500 && S < 2000, "the number is too large to settle");
  if constexpr (P + M > Units) {
    InLimbs<V, 1, 0, 1> settled;
    LaneRoutines<V>::settle(settled.value.limbs, x.value.limbs);
    return settled;
  } else {
    auto limbs = ifma::limbwise<V::count>([&](std::size_t i) __attribute__((always_inline)) {
      return M == 0 ? x.value.limbs[i] : x.value.limbs[i] + ifma::constant<multiple_of_p<V, 2 * M>>(i);
    });
    if constexpr (M > 0 || S > 1) ifma::carry(limbs);
    return InLimbs<V, P + M, 0, 1>{{limbs}};
  }
}

/// The two parts of a pair must together stay below R'.
template <class V, int P, int M, int S>
CHAR3_INLINE auto operand(const InLimbs<V, P, M, S>& x) {
  return folded<std::min((room<V> - 1) / 4, 100)>(x);
}

template <class V, int... P>
CHAR3_INLINE auto dot_of_operands(const InLimbs<V, P, 0, 1>&... factors) {
  constexpr int size = sizeof...(P) * V::count;
  InColumns<V, bound_of_dot(std::array{P...}, std::array{P...}), 0, size> sum;
  LaneRoutines<V>::dot(sum.value.limbs, std::array<const void*, sizeof...(P)>{&factors...}.data(),
                       sizeof...(P));
  return sum;
}

template <class V, int... Re, int... Im>
CHAR3_INLINE auto dot_of_operands(const Pair<InLimbs<V, Re, 0, 1>, InLimbs<V, Im, 0, 1>>&... factors) {
  constexpr int size = sizeof...(Re) * V::count;
  constexpr std::array re{Re...};
  constexpr std::array im{Im...};
  Pair<decltype(plus_times<V::Parameters::i_squared>(InColumns<V, bound_of_dot(re, re), 0, size>(),
                                                     InColumns<V, bound_of_dot(im, im), 0, size>())),
       InColumns<V, bound_of_dot(re, im) + bound_of_dot(im, re), 0, 2 * size>>
      sum;
  LaneRoutines<V>::dot_of_pairs(sum.re.value.limbs, sum.im.value.limbs,
                                std::array<const void*, sizeof...(Re)>{&factors...}.data(), sizeof...(Re));
  return sum;
}

template <OfLanes... Factors>
CHAR3_INLINE auto dot(const Factors&... factors) {
  return dot_of_operands(in_memory(factors)...);
}

template <class V, int P, int M, int S>
CHAR3_INLINE auto square(const InLimbs<V, P, M, S>& x) {
  decltype(x * x) result;
  LaneRoutines<V>::square(result.value.limbs, in_memory(x).value.limbs);
  return result;
}

template <class V, int P, int M, int S, class Y>
CHAR3_INLINE auto difference_of_squares(const InLimbs<V, P, M, S>& x, const Y& y) {
  return (x + y) * (x - y);
}

template <class V, int P, int M, int S, class X, class Y>
CHAR3_INLINE auto plus_product(const InColumns<V, P, M, S>& sum, const X& x, const Y& y) {
  return sum + x * y;
}

/// The units of a wide sum that make 2pR'.
template <class V>
inline constexpr int units_of_element = (room<V> + 1) / 2;

template <int N, class V, int P, int M, int S, int P2, int M2, int S2>
CHAR3_INLINE auto plus_linear(const InColumns<V, P, M, S>& sum, const InLimbs<V, P2, M2, S2>& x) {
  const InColumns<V, P2 * units_of_element<V>, M2 * units_of_element<V>, S2> shifted{
      {ifma::limbwise<2 * V::count>([&](std::size_t i) __attribute__((always_inline)) {
        return i < V::count ? Vector{} : x.value.limbs[i - V::count];
      })}};
  return plus_times<N>(sum, shifted);
}

template <class V, int P, int M, int S>
CHAR3_INLINE auto compacted(const InColumns<V, P, M, S>& sum) {
  static_assert(!SignedLimbs<V, 2 * V::count>::is_too_large(std::max(P, M), S));
  InColumns<V, units_of_element<V>, 0, 1> result;
  LaneRoutines<V>::compact(result.value.limbs, sum.value.limbs);
  return result;
}

/// Eight lanes keep the vector unit busy, so this reduces at once.
template <class V, std::size_t Count>
struct Pending<Bounded<SignedLimbs<V, Count>, 1, 0, 1>> {
  InLimbs<V, 1, 0, 1> result;

  template <int P, int M, int S>
  CHAR3_INLINE Pending(const InColumns<V, P, M, S>& sum) {
    static_assert(!SignedLimbs<V, 2 * Count>::is_too_large(std::max(P, M), S));
    constexpr auto reduce =
        8 * std::max(P, M) < room<V> ? LaneRoutines<V>::reduce_small : LaneRoutines<V>::reduce;
    reduce(result.value.limbs, sum.value.limbs);
  }

  template <std::size_t N>
  CHAR3_INLINE static void finish(core::Parts<const Pending> in, core::Parts<SignedLimbs<V, Count>> out) {
    CHAR3_UNROLL
    for (std::size_t i = 0; i < N; ++i) out[i] = in[i].result.value;
  }
};

template <class F>
struct Holding<FpLanes<F>> {
  using V = FpLanes<F>;
  using Element = InLimbs<V, 1, 0, 1>;
  using Single = F;
  static constexpr std::size_t lanes = V::lanes;

  CHAR3_INLINE static Element enter(const V& x) { return {{x.limbs}}; }
  /// An Element may equal 2p, and a V may not.
  CHAR3_NOINLINE static V leave(const Element& x) { return V::settled(x.value.limbs); }

  template <class At>
  CHAR3_INLINE static Element unscaled(const At& at) {
    return enter(
        V::load_unscaled(algo::array_of<lanes>([&](std::size_t lane) -> const void* { return at(lane); })));
  }
  static V rescaled(const V& x) { return x.rescaled(); }
};

}  // namespace char3::prime::lazy
