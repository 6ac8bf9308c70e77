// Montgomery's reduction in doubles: from a sum of products t to (t + qp)/A, by way of the base B. It is two
// products of small matrices.
#pragma once

#include "prime/doubles/field.hpp"

namespace char3::prime::lazy {

/// finish(n, j, start(n, j) + Σ term(n, j, i)), over i below Terms, for n below Count and each vector j of a
/// base. The sums advance together, as many at a time as stay in registers.
template <class F, std::size_t Count, std::size_t Terms, std::size_t First = 0, class Start, class Term,
          class Finish>
CHAR3_INLINE void sum_rows(const Start& start, const Term& term, const Finish& finish) {
  using V = Vectors<F>;
  constexpr std::size_t tile =
      std::min(even_share(V::count, F::KernelType::accumulators / Count), V::count - First);
  std::array<typename V::Vector, Count * tile> sums;
  CHAR3_UNROLL
  for (std::size_t k = 0; k < sums.size(); ++k) sums[k] = start(k / tile, First + k % tile);
  _Pragma("GCC unroll 1") for (std::size_t i = 0; i < Terms; ++i) {
    CHAR3_UNROLL
    for (std::size_t k = 0; k < sums.size(); ++k) {
      // The operands of the shorter side stay in the registers that are left.
      const std::size_t n = Count < tile ? k % Count : k / tile;
      const std::size_t j = Count < tile ? k / Count : k % tile;
      sums[n * tile + j] += term(n, First + j, i);
    }
  }
  CHAR3_UNROLL
  for (std::size_t k = 0; k < sums.size(); ++k) finish(k / tile, First + k % tile, sums[k]);
  if constexpr (First + tile < V::count) sum_rows<F, Count, Terms, First + tile>(start, term, finish);
}

/// The k of doubles::Bases, in every lane. The sum errs by far less than the integer is below B/2.
template <class F>
CHAR3_INLINE auto overflow_of(const DoubleResidues<F, false>& x) {
  using V = Vectors<F>;
  auto parts = x.of[V::count] * V::of(V::bases.c_over_modulus, 0);
  CHAR3_UNROLL
  for (std::size_t j = 1; j < V::count; ++j) parts += x.of[V::count + j] * V::of(V::bases.c_over_modulus, j);
  if constexpr (V::width == 4) {
    parts += __builtin_shufflevector(parts, parts, 2, 3, 0, 1);
    return V::rounded(parts + __builtin_shufflevector(parts, parts, 1, 0, 3, 2));
  } else {
    return V::rounded(parts + __builtin_shufflevector(parts, parts, 1, 0));
  }
}

template <class F>
struct Pending<InDoubles<F>> {
  using In = core::Parts<const Pending>;
  using Out = core::Parts<DoubleResidues<F, false>>;

  Pending() = default;
  template <int P, int M, int S>
  CHAR3_INLINE Pending(const SumInDoubles<F, P, M, S>& t) {
    constexpr int lanes = std::min(P + M, S);
    static_assert(S <= V::bases.capacity, "the reduced integer could be too large");
    static_assert(lanes <= V::bases.room, "a lane could lose a bit");
    constexpr bool leaves_room =
        lanes + static_cast<int>(V::bases.count) <= V::bases.room;  // for the rows of q
    CHAR3_UNROLL
    for (std::size_t j = 0; j < V::count; ++j) {
      const Vector& in_b = t.value.of[V::count + j];
      quotient_[j] = V::centred(t.value.of[j], V::bases.a, j);
      b_[j] = leaves_room ? in_b : V::centred(in_b, V::bases.b, j);
    }
  }

  /// In groups that fit the registers. The first step finishes all groups before the second starts, so that
  /// no group waits for its own results.
  template <std::size_t N>
  CHAR3_INLINE static void finish(In in, Out out) {
    constexpr std::size_t accumulators = F::KernelType::accumulators;
    constexpr std::size_t size = even_share(N, accumulators / even_share(V::count, accumulators / 2));
    constexpr std::size_t whole = N / size * size;
    divide_in_b<size>(in, out, whole);
    if constexpr (whole < N) divide_in_b<N - whole>(in + whole, out + whole, N - whole);
    put_overflows(out, N);
    extend_to_a<size>(out, whole);
    if constexpr (whole < N) extend_to_a<N - whole>(out + whole, N - whole);
  }

 private:
  using V = Vectors<F>;
  using Vector = typename V::Vector;

  /// The lanes of B of the results.
  template <std::size_t N>
  CHAR3_NOINLINE static void divide_in_b(In in, Out out, std::size_t count) {
    for (const In end = in + count; in != end; in = in + N, out = out + N) {
      sum_rows<F, N, V::bases.count>(
          [&](std::size_t n, std::size_t j) __attribute__((always_inline)) { return in[n].b_[j]; },
          [&](std::size_t n, std::size_t j, std::size_t i) __attribute__((always_inline)) {
            return core::copy_of_part<double>(in[n].quotient_, i) * V::of(V::bases.b.from_other[i], j);
          },
          [&](std::size_t n, std::size_t j, const Vector& sum)
              __attribute__((always_inline)) { out[n].of[V::count + j] = V::centred(sum, V::bases.b, j); });
    }
  }

  /// Each fills the last vector of A, whose last lane is the first factor of the next step.
  CHAR3_NOINLINE static void put_overflows(Out values, std::size_t count) {
    for (std::size_t n = 0; n < count; ++n) values[n].of[V::count - 1] = overflow_of(values[n]);
  }

  /// The lanes of A, from those of B.
  template <std::size_t N>
  CHAR3_NOINLINE static void extend_to_a(Out values, std::size_t count) {
    for (const Out end = values + count; values != end; values = values + N) {
      sum_rows<F, N, V::bases.count + 1>(
          [](std::size_t /*value*/, std::size_t /*vector*/)
              __attribute__((always_inline)) { return Vector{}; },
          [&](std::size_t n, std::size_t j, std::size_t i) __attribute__((always_inline)) {
            return core::copy_of_part<double>(values[n], V::bases.count - 1 + i) *
                   V::of(V::bases.a.from_other[i], j);
          },
          [&](std::size_t n, std::size_t j, const Vector& sum)
              __attribute__((always_inline)) { values[n].of[j] = V::centred(sum, V::bases.a, j); });
    }
  }

  std::array<Vector, V::count> quotient_;  // the terms of q
  std::array<Vector, V::count> b_;
};

}  // namespace char3::prime::lazy
