// Montgomery's reduction in residues: from a sum of products t to (t + qp)/A, by way of the base B.
#pragma once

#include "prime/residue/field.hpp"

namespace char3::prime::lazy {

/// An element is the sum of its lanes x_j times B/b_j, less this multiple of B. Kawamura, Koike, Sano and
/// Shimbo, "Cox-Rower architecture for fast parallel Montgomery multiplication".
template <class F>
CHAR3_INLINE std::uint64_t overflow_of(const InWords<F>& x) {
  const auto* lanes = reinterpret_cast<const std::uint64_t*>(&x.value.b);
  std::uint64_t sum = std::uint64_t{1} << (bases<F>.width - 1);
  CHAR3_UNROLL
  for (std::size_t j = 0; j < bases<F>.count; ++j) sum += lanes[j];
  return sum >> bases<F>.width;
}

template <class F>
struct Pending<InWords<F>> {
  template <int P, int M, int S>
  CHAR3_INLINE Pending(const InHalves<F, P, M, S>& t)
      : quotient_(InA<F>::reduced({t.value.a.low, InA<F>::template plus_moduli<lift(M)>(t.value.a.high)})),
        b_{t.value.b.low, t.value.b.high + InB<F>::template moduli<lift(M), bases<F>.offset>()} {
    static_assert(S <= capacity_for<typename F::Parameters>, "the reduced integer could be too large");
    static_assert(P < most_products && M < most_products, "a low half could overflow");
    if constexpr (bound(P, M) > bases<F>.ceiling) quotient_ = InA<F>::fold_for_product(quotient_);
    // The offset adds a modulus, and the rows of the quotient less than one.
    if constexpr (!always_folds && bound(P, M) + 32 > 16 * bases<F>.headroom)
      b_.high = InB<F>::template plus_moduli<1>(InB<F>::fold(b_.high));
  }

  /// In groups that fit the registers. Each step finishes all groups before the next starts, so that no group
  /// waits for its own results.
  template <std::size_t N>
  CHAR3_INLINE static void finish(const Pending* in, InWords<F>* out) {
    constexpr std::size_t groups = (N + 3) / 4;
    constexpr std::size_t size = (N + groups - 1) / groups;
    constexpr std::size_t whole = N / size * size;
    divide_in_b<size>(in, out, whole);
    if constexpr (whole < N) divide_in_b<N - whole>(in + whole, out + whole, N - whole);
    extend_to_a<size>(out, whole);
    if constexpr (whole < N) extend_to_a<N - whole>(out + whole, N - whole);
  }

 private:
  /// Whether the lanes of B need folding after every sum, or have room unless the constructor folds them.
  static constexpr bool always_folds = bases<F>.width == 49;

  /// This many moduli make up for negative units in a high half.
  static constexpr int lift(int minus) { return minus == 0 ? 0 : 4 * minus / bases<F>.headroom + 1; }
  /// Of a reduced lane, in sixteenths of its modulus.
  static constexpr int bound(int plus, int minus) {
    return 64 * plus / bases<F>.headroom + 16 * lift(minus) + 18;
  }

  /// The lanes of B of the results.
  template <std::size_t N>
  CHAR3_NOINLINE static void divide_in_b(const Pending* in, InWords<F>* out, std::size_t count) {
    for (const Pending* end = in + count; in != end; in += N, out += N) {
      auto sums = algo::array_of<N>([&](std::size_t n) __attribute__((always_inline)) { return in[n].b_; });
      InB<F>::add_rows(
          sums, bases<F>.b.from_other, [&](std::size_t n) __attribute__((always_inline)) {
            return reinterpret_cast<const std::uint64_t*>(&in[n].quotient_);
          });
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n) {
        Words x = InB<F>::reduced(sums[n]);
        if constexpr (always_folds) x = InB<F>::fold_for_product(x);
        // InB::reduced() of x times the factor, whose low half is not needed.
        const Words multiple =
            plus_low(words_of(bases<F>.b.minus_inverses), x, words_of(bases<F>.factor_over_modulus));
        out[n].value.b = plus_high(plus_high(Words{}, x, words_of(bases<F>.factor)), multiple,
                                   InB<F>::template moduli<1>());
      }
    }
  }

  /// The lanes of A, from those of B.
  template <std::size_t N>
  CHAR3_NOINLINE static void extend_to_a(InWords<F>* values, std::size_t count) {
    for (const InWords<F>* end = values + count; values != end; values += N) {
      auto sums = algo::array_of<N>([](std::size_t /*sum*/)
                                        __attribute__((always_inline)) { return InA<F>::exact_start(); });
      InA<F>::add_rows(
          sums, bases<F>.a.from_other, [&](std::size_t n) __attribute__((always_inline)) {
            return reinterpret_cast<const std::uint64_t*>(&values[n].value.b);
          });
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n) {
        // The overflow is at most the headroom, so this product has no high half.
        sums[n].low = plus_low(sums[n].low, Words{} + overflow_of(values[n]), words_of(bases<F>.minus_b));
        values[n].value.a = InA<F>::reduced(sums[n]);
      }
    }
  }

  Words quotient_;  // the terms of q
  Halves b_;
};

}  // namespace char3::prime::lazy
