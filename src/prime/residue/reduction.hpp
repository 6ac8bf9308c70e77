// Montgomery's reduction in residues: from a sum of products t to (t + qp)/A, by way of the base B.
#pragma once

#include "prime/residue/field.hpp"

namespace char3::prime::lazy {

/// An element is the sum of its lanes x_j times B/b_j, less this multiple of B. Kawamura, Koike, Sano and
/// Shimbo, "Cox-Rower architecture for fast parallel Montgomery multiplication".
template <class F>
CHAR3_INLINE std::uint64_t overflow_of(const Residues<F, false>& x) {
  std::uint64_t sum = std::uint64_t{1} << (bases<F>.width - 1);
  CHAR3_UNROLL
  for (std::size_t j = 0; j < bases<F>.count; ++j) sum += core::copy_of_part<std::uint64_t>(x.b, j);
  return sum >> bases<F>.width;
}

template <class F>
struct Pending<InWords<F>> {
  using In = core::Parts<const Pending>;
  using Out = core::Parts<Residues<F, false>>;

  Pending() = default;
  template <int P, int M, int S>
  CHAR3_INLINE Pending(const InHalves<F, P, M, S>& t)
      : quotient_(InA<F>::reduced({t.value.a.low, InA<F>::template plus_moduli<lift(M)>(t.value.a.high)})),
        b_{t.value.b.low, t.value.b.high + InB<F>::template moduli<lift(M), true>} {
    static_assert(S <= bases<F>.capacity, "the reduced integer could be too large");
    static_assert(P < most_products && M < most_products, "a low half could overflow");
    if constexpr (bound(P, M) > bases<F>.ceiling) quotient_ = InA<F>::fold_for_product(quotient_);
    // The offset adds a modulus, and the rows of the quotient less than one.
    if constexpr (!always_folds && bound(P, M) + 32 > 16 * bases<F>.headroom)
      b_.high = InB<F>::template plus_moduli<1>(InB<F>::fold(b_.high));
  }

  /// In groups that fit the registers. Each step finishes all groups before the next starts, so that no group
  /// waits for its own results.
  template <std::size_t N>
  CHAR3_INLINE static void finish(In in, Out out) {
    constexpr std::size_t largest = sizeof(Words<F>) > 64 ? 3 : 4;
    constexpr std::size_t size = even_share(N, largest);
    constexpr std::size_t whole = N / size * size;
    divide_in_b<size>(in, out, whole);
    if constexpr (whole < N) divide_in_b<N - whole>(in + whole, out + whole, N - whole);
    extend_to_a<size>(out, whole);
    if constexpr (whole < N) extend_to_a<N - whole>(out + whole, N - whole);
  }

 private:
  using W = WordsOf<F>;

  /// Whether the lanes of B need folding after every sum, or have room unless the constructor folds them.
  static constexpr bool always_folds = 2 * static_cast<int>(bases<F>.count) > bases<F>.headroom;
  static constexpr Words<F> factor = words_of<F>(bases<F>.factor);
  static constexpr Words<F> factor_over_modulus = words_of<F>(bases<F>.factor_over_modulus);
  static constexpr Words<F> minus_b = words_of<F>(bases<F>.minus_b);

  /// This many moduli make up for negative units in a high half.
  static constexpr int lift(int minus) { return minus == 0 ? 0 : 4 * minus / bases<F>.headroom + 1; }
  /// Of a reduced lane, in sixteenths of its modulus.
  static constexpr int bound(int plus, int minus) {
    return 64 * plus / bases<F>.headroom + 16 * lift(minus) + 18;
  }

  /// The lanes of B of the results.
  template <std::size_t N>
  CHAR3_NOINLINE static void divide_in_b(In in, Out out, std::size_t count) {
    for (const In end = in + count; in != end; in = in + N, out = out + N) {
      auto sums = algo::array_of<N>([&](std::size_t n) __attribute__((always_inline)) { return in[n].b_; });
      InB<F>::add_rows(
          sums, InB<F>::from_other, [&](std::size_t n) __attribute__((always_inline))->const auto& {
            return in[n].quotient_;
          });
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n) {
        Words<F> x = InB<F>::reduced(sums[n]);
        if constexpr (always_folds) x = InB<F>::fold_for_product(x);
        // InB::reduced() of x times the factor, whose low half is not needed.
        const Words<F> multiple = W::plus_low(InB<F>::minus_inverses, x, factor_over_modulus);
        out[n].b = W::plus_high(W::plus_high(Words<F>{}, x, factor), multiple, InB<F>::template moduli<1>);
      }
    }
  }

  /// The lanes of A, from those of B.
  template <std::size_t N>
  CHAR3_NOINLINE static void extend_to_a(Out values, std::size_t count) {
    for (const Out end = values + count; values != end; values = values + N) {
      auto sums = algo::array_of<N>([](std::size_t /*sum*/)
                                        __attribute__((always_inline)) { return InA<F>::exact_start(); });
      InA<F>::add_rows(
          sums, InA<F>::from_other, [&](std::size_t n) __attribute__((always_inline))->const auto& {
            return values[n].b;
          });
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n) {
        // The overflow is at most the headroom, so this product has no high half.
        sums[n].low = W::plus_low(sums[n].low, W::all(overflow_of(values[n])), minus_b);
        values[n].a = InA<F>::reduced(sums[n]);
      }
    }
  }

  Words<F> quotient_;  // the terms of q
  Halves<W> b_;
};

}  // namespace char3::prime::lazy
