// Elements of F_p whose sums neither carry nor reduce. Every bound is in the type, so a value is corrected
// only where it must be, and a formula that could overflow does not compile.
//
// The formulas of this folder are sums of products with one reduction each, and serve three ways to hold an
// element: residue/ and doubles/ for one value, and field/lazy_lanes.hpp for eight. Beside Holding and
// Pending, each has:
//
//   folded<Units>(x)          the same element, without a negative part and within Units
//   operand(x)                the same, as far as a product needs it
//   dot(x, y, ...)            the wide sum xy + ..., of elements or of pairs
//   plus_product(sum, x, y)   a wide sum with another product
//   plus_linear<N>(sum, x)    a wide sum with Nx
#pragma once

#include <bit>
#include <climits>

#include "algo/products.hpp"
#include "core/parts.hpp"
#include "core/scratch.hpp"

namespace char3::prime::lazy {

/// The size of the fewest groups, of at most `most`, that hold `total` about evenly.
constexpr std::size_t even_share(std::size_t total, std::size_t most) {
  const std::size_t groups = (total + most - 1) / most;
  return (total + groups - 1) / groups;
}

/// How the elements of the field type F are held lazily:
///   Element                   what a reduction gives, and what is stored
///   enter(x), leave(x)        from an F, and back
///   Single, lanes             an F is so many values of the type Single
///   unscaled(at)              a cheaper way in, from *at(lane), that leaves a constant factor
///   rescaled(x)               an F without that factor
template <class F>
struct Holding;

template <class F>
using Element = typename Holding<F>::Element;

/// An element or a wide sum. Value says what its bounds measure: Plus and Minus bound one thing from above
/// and below, and Size another in absolute value.
template <class Value, int Plus, int Minus, int Size>
struct Bounded {
  using Field = typename Value::Field;
  static constexpr int plus = Plus;
  static constexpr int minus = Minus;
  static constexpr int size = Size;
  Value value;

  /// Bounds may be loosened.
  template <int P, int M, int S>
  requires(P >= Plus && M >= Minus && S >= Size) CHAR3_INLINE operator Bounded<Value, P, M, S>() const {
    return {value};
  }
};

/// A Value that can run out of room says so, and has compacted() for an operand of what would not fit.
template <class V, int Plus, int Minus, int Size>
concept TooLarge = V::is_too_large(std::max(Plus, Minus), Size);

template <class V, int P1, int M1, int S1, int P2, int M2, int S2>
CHAR3_INLINE auto operator+(const Bounded<V, P1, M1, S1>& x, const Bounded<V, P2, M2, S2>& y) {
  if constexpr (TooLarge<V, P1 + P2, M1 + M2, S1 + S2>) {
    return compacted(x) + compacted(y);
  } else {
    return Bounded<V, P1 + P2, M1 + M2, S1 + S2>{x.value + y.value};
  }
}

template <class V, int P1, int M1, int S1, int P2, int M2, int S2>
CHAR3_INLINE auto operator-(const Bounded<V, P1, M1, S1>& x, const Bounded<V, P2, M2, S2>& y) {
  if constexpr (TooLarge<V, P1 + M2, M1 + P2, S1 + S2>) {
    return compacted(x) - compacted(y);
  } else {
    return Bounded<V, P1 + M2, M1 + P2, S1 + S2>{x.value - y.value};
  }
}

template <class V, int P, int M, int S>
CHAR3_INLINE Bounded<V, M, P, S> operator-(const Bounded<V, P, M, S>& x) {
  return {V{} - x.value};
}

/// N x by shifts, since a product of whole words is slow.
template <unsigned N, class V>
CHAR3_INLINE V shifted_and_added(const V& x) {
  if constexpr (N <= 1) {
    return N == 0 ? V{} : x;
  } else if constexpr (N == 2) {
    return x + x;
  } else if constexpr (N % 2 == 0) {
    return shifted_and_added<(N >> std::countr_zero(N))>(x) << std::countr_zero(N);
  } else {
    return shifted_and_added<N - 1>(x) + x;
  }
}

template <int N, class V>
CHAR3_INLINE V signed_multiple(const V& x) {
  const V positive = shifted_and_added<static_cast<unsigned>(N < 0 ? -N : N)>(x);
  return N < 0 ? V{} - positive : positive;
}

template <int N, class V, int P, int M, int S>
CHAR3_INLINE auto times(const Bounded<V, P, M, S>& x) {
  if constexpr (N < 0) {
    return -times<-N>(x);
  } else if constexpr (N > 256 && TooLarge<V, INT_MAX, 0, 0>) {  // too large even for a compacted sum
    return times<N / 64>(times<64>(x)) + times<N % 64>(x);
  } else if constexpr (S > 1 && TooLarge<V, N * P, N * M, N * S>) {
    return times<N>(compacted(x));
  } else {
    return Bounded<V, N * P, N * M, N * S>{shifted_and_added<N>(x.value)};
  }
}

template <class V, int P, int M, int S, int P2, int M2, int S2>
CHAR3_INLINE auto operator*(const Bounded<V, P, M, S>& x, const Bounded<V, P2, M2, S2>& y) {
  return dot(x, y);
}

/// Residues, whose products are added to a sum one at a time. All else follows from their plus_product().
template <class V>
concept AddsProducts = requires {
  typename V::Wide;
};

template <AddsProducts V, int P, int M, int S, class Y, class... Rest>
CHAR3_INLINE auto dot(const Bounded<V, P, M, S>& x, const Y& y, const Rest&... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return plus_product(Bounded<typename V::Wide, 0, 0, 0>{}, x, y);
  } else {
    return plus_product(dot(rest...), x, y);
  }
}

template <AddsProducts V, int P, int M, int S>
CHAR3_INLINE auto square(const Bounded<V, P, M, S>& x) {
  return x * x;
}

template <int N, AddsProducts V, int P, int M, int S, class X>
CHAR3_INLINE auto plus_linear(const Bounded<V, P, M, S>& sum, const X& x) {
  return plus_product(sum, x, times<N>(Holding<typename V::Field>::one()));
}

/// x_0 y_0 + x_1 y_1 + ..., for the x at the even places of one list and the y at the odd ones of another.
template <std::size_t N>
constexpr int bound_of_dot(const std::array<int, N>& xs, const std::array<int, N>& ys) {
  int sum = 0;
  for (std::size_t i = 0; i < N; i += 2) sum += xs[i] * ys[i + 1];
  return sum;
}

/// operand(), without a copy of what is one already.
template <class T>
CHAR3_INLINE decltype(auto) in_memory(const T& x) {
  if constexpr (std::is_same_v<decltype(operand(x)), T>) {
    return x;
  } else {
    return operand(x);
  }
}

/// A wide sum that waits to be reduced to a K. Any sum that is small enough converts to it. That of an
/// Element has finish<N>(in, out), for N of them.
template <class K>
struct Pending;

/// Reduces independent sums. In residues one takes several times as long to finish as to issue, so a formula
/// hands over all that it can at once. Out is an aggregate of elements E, and In the same of Pending ones.
/// `out` may hold the operands of the sums.
template <class E, class Out, class In>
CHAR3_INLINE void reduce_aggregate(Out& out, const In& in) {
  constexpr std::size_t count = core::count_of<E, Out>;
  static_assert(count == core::count_of<Pending<E>, In>);
  Pending<E>::template finish<count>(core::Parts<const Pending<E>>::of(in),
                                     core::Parts<decltype(E::value)>::of(out));
}

// NOLINTBEGIN(modernize-avoid-c-arrays): only such an array takes its length from braces

template <class K, std::size_t N>
CHAR3_INLINE void reduce_into(std::array<K, N>& out, const std::type_identity_t<Pending<K>[N]>& in) {
  reduce_aggregate<Element<typename K::Field>>(out, in);
}

template <class K, std::size_t N>
CHAR3_INLINE std::array<K, N> reduce_each(const Pending<K> (&in)[N]) {
  std::array<K, N> out;
  reduce_into(out, in);
  return out;
}

// NOLINTEND(modernize-avoid-c-arrays)

/// One sum on its own.
template <class K>
CHAR3_INLINE K reduced(const Pending<K>& sum) {
  K out;
  reduce_aggregate<Element<typename K::Field>>(out, sum);
  return out;
}

}  // namespace char3::prime::lazy
