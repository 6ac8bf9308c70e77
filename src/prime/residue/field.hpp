// One element of F_p in a residue number system on AVX-512 IFMA, for the formulas of lazy/: a vector of
// residues in each of two bases. Sums have no carries and a product is four instructions, so only a reduction
// is dear. The method is that of VROOM (IACR ePrint 2026/393); docs/mathematics.md derives this variant.
//
// An element x is an integer that is xA modulo p. Plus and Minus bound the lanes, in units of twice their
// modulus, and Size the integer, in units of 2 spread p. The unit of a wide sum is the square of those.
#pragma once

#include <immintrin.h>

#include "prime/lazy/pair.hpp"
#include "prime/residue/bases.hpp"

namespace char3::prime::lazy {

using Words [[gnu::vector_size(64)]] = std::uint64_t;

inline constexpr std::uint64_t low_52_bits = (std::uint64_t{1} << 52) - 1;

/// sum plus the low, or the high, 52 bits of a product. Only the low 52 bits of a and b count.
CHAR3_INLINE Words plus_low(const Words& sum, const Words& a, const Words& b) {
  return Words(_mm512_madd52lo_epu64(__m512i(sum), __m512i(a), __m512i(b)));
}
CHAR3_INLINE Words plus_high(const Words& sum, const Words& a, const Words& b) {
  return Words(_mm512_madd52hi_epu64(__m512i(sum), __m512i(a), __m512i(b)));
}
CHAR3_INLINE Words words_of(const Row& row) { return std::bit_cast<Words>(row); }

/// F is the type in limbs that elements come from.
template <class F>
inline constexpr const Bases& bases = bases_for<typename F::Parameters>;

/// low + 2^52 high in each lane. Both have signs.
struct Halves {
  Words low;
  Words high;

  CHAR3_INLINE void add_product(const Words& a, const Words& b) {
    low = plus_low(low, a, b);
    high = plus_high(high, a, b);
  }
  CHAR3_INLINE Halves operator+(const Halves& b) const { return {low + b.low, high + b.high}; }
  CHAR3_INLINE Halves operator-(const Halves& b) const { return {low - b.low, high - b.high}; }
  CHAR3_INLINE Halves operator<<(int shift) const { return {low << shift, high << shift}; }
};

template <class F, class Lanes>
struct Residues {
  using Field = F;
  Lanes a;
  Lanes b;

  CHAR3_INLINE Residues operator+(const Residues& y) const { return {a + y.a, b + y.b}; }
  CHAR3_INLINE Residues operator-(const Residues& y) const { return {a - y.a, b - y.b}; }
  CHAR3_INLINE Residues operator<<(int shift) const { return {a << shift, b << shift}; }
};

template <class F, int P = 1, int M = 0, int S = 1>
using InWords = Bounded<Residues<F, Words>, P, M, S>;
template <class F, int P, int M, int S>
using InHalves = Bounded<Residues<F, Halves>, P, M, S>;

/// What is done to the lanes of one base.
template <class F, Base Bases::*Which>
struct InBase {
  static constexpr const Base& base = bases<F>.*Which;

  /// Count times each modulus, plus an offset.
  template <int Count, Row Offset = Row{}>
  CHAR3_INLINE static Words moduli() {
    static constexpr Row row{algo::array_of<8>([](std::size_t i) {
      return static_cast<std::uint64_t>(Count) * base.moduli.lanes[i] + Offset.lanes[i];
    })};
    return words_of(row);
  }

  template <int Count>
  CHAR3_INLINE static Words plus_moduli(const Words& x) {
    return Count == 0 ? x : x + moduli<Count>();
  }

  /// Brings a lane of up to 2^14 moduli below 17/16 of one, in the low 52 bits, which are all that a product
  /// reads.
  CHAR3_INLINE static Words fold_for_product(const Words& x) {
    return plus_low(x, x >> bases<F>.width, moduli<-1>());
  }
  CHAR3_INLINE static Words fold(const Words& x) { return fold_for_product(x) & low_52_bits; }

  /// Montgomery's reduction of each lane t, to (t + 1)/2^52 - 1 plus less than a modulus. It adds the
  /// multiple that makes the low half all ones, not zero, so that nothing carries out of that half.
  CHAR3_INLINE static Words reduced(const Halves& t) {
    using Signed [[gnu::vector_size(64)]] = std::int64_t;
    const Words factor = plus_low(words_of(base.minus_inverses), t.low, words_of(base.minus_inverses));
    return plus_high(t.high + Words(Signed(t.low) >> 52), factor, moduli<1>());
  }

  /// A start for a sum that makes reduced() a plain division by 2^52.
  CHAR3_INLINE static Halves exact_start() { return {Words{} + low_52_bits, Words{}}; }

  /// Adds the rows of a table, each times a word of `factors(n)`, to sum n. The sums advance together, since
  /// each is one long chain.
  template <std::size_t N, class Factors>
  CHAR3_INLINE static void add_rows(std::array<Halves, N>& sums, const std::array<Row, 8>& rows,
                                    const Factors& factors) {
    CHAR3_UNROLL
    for (std::size_t i = 0; i < bases<F>.count; ++i) {
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n) sums[n].add_product(Words{} + factors(n)[i], words_of(rows[i]));
    }
  }
};

template <class F>
using InA = InBase<F, &Bases::a>;
template <class F>
using InB = InBase<F, &Bases::b>;

template <int Units = 1, class F, int P, int M, int S>
CHAR3_INLINE auto folded(const InWords<F, P, M, S>& x) {
  static_assert(P + M < 1 << 13, "a lane is too large to fold");
  const Words a = InA<F>::template plus_moduli<2 * M>(x.value.a);
  const Words b = InB<F>::template plus_moduli<2 * M>(x.value.b);
  if constexpr (P + M <= Units) {
    return InWords<F, P + M, 0, S>{{a, b}};
  } else {
    return InWords<F, 1, 0, S>{{InA<F>::fold(a), InB<F>::fold(b)}};
  }
}

template <class F, int P, int M, int S>
CHAR3_INLINE auto operand(const InWords<F, P, M, S>& x) {
  return folded<bases<F>.headroom / 2>(x);
}

template <class F, int P, int M, int S, class X, class Y>
CHAR3_INLINE auto plus_product(InHalves<F, P, M, S> sum, const X& x, const Y& y) {
  const auto left = operand(x);
  const auto right = operand(y);
  sum.value.a.add_product(left.value.a, right.value.a);
  sum.value.b.add_product(left.value.b, right.value.b);
  return InHalves<F, P + decltype(left)::plus* decltype(right)::plus, M, S + X::size * Y::size>{sum.value};
}

template <int N, class F, int P, int M, int S, class X>
CHAR3_INLINE auto plus_linear(const InHalves<F, P, M, S>& sum, const X& x) {
  return plus_product(sum, x, times<N>(Holding<F>::one()));
}

template <class F, int P, int M, int S, class Y, class... Rest>
CHAR3_INLINE auto dot(const InWords<F, P, M, S>& x, const Y& y, const Rest&... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return plus_product(InHalves<F, 0, 0, 0>{}, x, y);
  } else {
    return plus_product(dot(rest...), x, y);
  }
}

/// A sum of products of pairs, with the terms in 1, i and i^2 apart. These are the schoolbook products: here
/// one costs no more than the sums that Karatsuba's method would put in its place.
template <class Real, class Cross, class Imaginary>
struct PairTerms {
  Real real;
  Cross cross;
  Imaginary imaginary;

  template <class X, class Y, class... Rest>
  [[nodiscard]] CHAR3_INLINE auto plus(const X& x, const Y& y, const Rest&... rest) const {
    return with(plus_product(real, x.re, y.re), plus_product(plus_product(cross, x.re, y.im), x.im, y.re),
                plus_product(imaginary, x.im, y.im))
        .plus(rest...);
  }
  [[nodiscard]] CHAR3_INLINE auto plus() const {
    return pair_of(plus_times<Real::Field::Parameters::i_squared>(real, imaginary), cross);
  }

 private:
  template <class... Parts>
  CHAR3_INLINE static PairTerms<Parts...> with(const Parts&... parts) {
    return {parts...};
  }
};

template <class F, int P, int M, int S, class Im, class... Rest>
CHAR3_INLINE auto dot(const Pair<InWords<F, P, M, S>, Im>& x, const Rest&... rest) {
  using Empty = InHalves<F, 0, 0, 0>;
  return PairTerms<Empty, Empty, Empty>{}.plus(x, rest...);
}

template <class F, int P, int M, int S>
CHAR3_INLINE auto square(const InWords<F, P, M, S>& x) {
  return x * x;
}

/// One product, whose integer is smaller than its factors' bounds would say.
template <class F, int P, int M, int S, class Y>
CHAR3_INLINE auto difference_of_squares(const InWords<F, P, M, S>& x, const Y& y) {
  const auto product = (x + y) * (x - y);
  return InHalves<F, decltype(product)::plus, 0, std::max(S * S, Y::size * Y::size)>{product.value};
}

}  // namespace char3::prime::lazy
