// One element of F_p in a residue number system, for the formulas of lazy/: a set of
// residues in each of two bases. Sums have no carries and a product is four instructions, so only a reduction
// is dear. The method is that of VROOM (IACR ePrint 2026/393); docs/mathematics.md derives this variant.
//
// An element x is an integer that is xA modulo p. Plus and Minus bound the lanes, in units of twice their
// modulus, and Size the integer, in units of 2 spread p. The unit of a wide sum is the square of those.
#pragma once

#include "prime/lazy/pair.hpp"
#include "prime/residue/bases.hpp"

namespace char3::prime::lazy {

inline constexpr std::uint64_t low_52_bits = (std::uint64_t{1} << 52) - 1;

/// A field type in limbs whose kernel says what holds so many residues, as ifma::OneVector does.
template <class F>
concept HoldsResidues = requires {
  typename F::KernelType::template ResidueWords<1>;
};

template <HoldsResidues F>
using WordsOf = typename F::KernelType::template ResidueWords<shape_for<typename F::Parameters>.count>;

template <class F>
using Words = typename WordsOf<F>::Type;

/// F is the type in limbs that elements come from.
template <class F>
inline constexpr const Bases& bases = bases_for<typename F::Parameters>;

template <class F>
CHAR3_INLINE constexpr Words<F> words_of(const Row& row) {
  return WordsOf<F>::of(row.data());
}

/// low + 2^52 high in each lane. Both have signs.
template <class W>
struct Halves {
  using Type = typename W::Type;
  Type low;
  Type high;

  CHAR3_INLINE void add_product(const Type& a, const Type& b) {
    low = W::plus_low(low, a, b);
    high = W::plus_high(high, a, b);
  }
  CHAR3_INLINE Halves operator+(const Halves& b) const { return {low + b.low, high + b.high}; }
  CHAR3_INLINE Halves operator-(const Halves& b) const { return {low - b.low, high - b.high}; }
  CHAR3_INLINE Halves operator<<(int shift) const { return {low << shift, high << shift}; }
};

/// An element, or if it IsWide a sum of products.
template <class F, bool IsWide>
struct Residues {
  using Field = F;
  using Wide = Residues<F, true>;
  std::conditional_t<IsWide, Halves<WordsOf<F>>, Words<F>> a, b;

  /// Whether a reduction would not take it.
  static constexpr bool is_too_large(int units, int size) {
    return units >= most_products || size > bases<F>.capacity;
  }

  CHAR3_INLINE Residues operator+(const Residues& y) const { return {a + y.a, b + y.b}; }
  CHAR3_INLINE Residues operator-(const Residues& y) const { return {a - y.a, b - y.b}; }
  CHAR3_INLINE Residues operator<<(int shift) const { return {a << shift, b << shift}; }

  /// Of two operands. The caller keeps the bounds.
  CHAR3_INLINE void add_product(const Residues<F, false>& x, const Residues<F, false>& y) requires IsWide {
    a.add_product(x.a, y.a);
    b.add_product(x.b, y.b);
  }

  /// out = factors[0] factors[1] + factors[2] factors[3] + ... in F_{p^2}, likewise. The sums of one base at
  /// a time fit the registers.
  CHAR3_INLINE static void dot_of_pairs(Residues* out, const Residues<F, false>* const* factors,
                                        std::size_t size) requires IsWide {
    const auto in_base = [&](const auto& of) __attribute__((always_inline)) {
      Halves<WordsOf<F>> real{};
      Halves<WordsOf<F>> cross{};
      Halves<WordsOf<F>> imaginary{};
      for (std::size_t i = 0; i < size; i += 2) {
        const auto* x = factors[i];
        const auto* y = factors[i + 1];
        cross.add_product(of(x[0]), of(y[1]));
        real.add_product(of(x[0]), of(y[0]));
        imaginary.add_product(of(x[1]), of(y[1]));
        cross.add_product(of(x[1]), of(y[0]));
      }
      constexpr int i_squared = F::Parameters::i_squared;
      const auto multiple = shifted_and_added<static_cast<unsigned>(magnitude(i_squared))>(imaginary);
      of(out[0]) = i_squared < 0 ? real - multiple : real + multiple;
      of(out[1]) = cross;
    };
    in_base([](auto& x) __attribute__((always_inline))->auto& { return x.a; });
    in_base([](auto& x) __attribute__((always_inline))->auto& { return x.b; });
  }
};

template <class F, int P = 1, int M = 0, int S = 1>
using InWords = Bounded<Residues<F, false>, P, M, S>;
template <class F, int P, int M, int S>
using InHalves = Bounded<Residues<F, true>, P, M, S>;

/// What is done to the lanes of one base.
template <class F, Base Bases::*Which>
struct InBase {
  using W = WordsOf<F>;
  using Rows = std::array<Words<F>, bases<F>.count>;
  static constexpr const Base& base = bases<F>.*Which;
  static constexpr Words<F> minus_inverses = words_of<F>(base.minus_inverses);
  static constexpr Rows chunks =
      algo::array_of<bases<F>.count>([](std::size_t i) { return words_of<F>(base.chunks[i]); });
  static constexpr Rows from_other =
      algo::array_of<bases<F>.count>([](std::size_t i) { return words_of<F>(base.from_other[i]); });

  /// Count times each modulus, and the offset of B if it is wanted.
  template <int Count, bool WithOffset = false>
  static constexpr Words<F> moduli = words_of<F>(algo::array_of<most_moduli>([](std::size_t i) {
    return static_cast<std::uint64_t>(Count) * base.moduli[i] + (WithOffset ? bases<F>.offset[i] : 0);
  }));

  template <int Count>
  CHAR3_INLINE static Words<F> plus_moduli(const Words<F>& x) {
    return Count == 0 ? x : x + moduli<Count>;
  }

  /// Brings a lane of up to 2^14 moduli below 17/16 of one, in the low 52 bits, which are all that a product
  /// reads.
  CHAR3_INLINE static Words<F> fold_for_product(const Words<F>& x) {
    return W::plus_low(x, x >> static_cast<int>(bases<F>.width), moduli<-1>);
  }
  CHAR3_INLINE static Words<F> fold(const Words<F>& x) { return fold_for_product(x) & W::all(low_52_bits); }

  /// Montgomery's reduction of each lane t, to (t + 1)/2^52 - 1 plus less than a modulus. It adds the
  /// multiple that makes the low half all ones, not zero, so that nothing carries out of that half.
  CHAR3_INLINE static Words<F> reduced(const Halves<W>& t) {
    const Words<F> factor = W::plus_low(minus_inverses, t.low, minus_inverses);
    return W::plus_high(t.high + W::carry(t.low), factor, moduli<1>);
  }

  /// A start for a sum that makes reduced() a plain division by 2^52.
  CHAR3_INLINE static Halves<W> exact_start() { return {W::all(low_52_bits), Words<F>{}}; }

  /// Adds the rows of a table, each times a word of `factors(n)`, to sum n. The sums advance together, since
  /// each is one long chain.
  template <std::size_t N, class Factors>
  CHAR3_INLINE static void add_rows(std::array<Halves<W>, N>& sums, const Rows& rows,
                                    const Factors& factors) {
    CHAR3_UNROLL
    for (std::size_t i = 0; i < bases<F>.count; ++i) {
      CHAR3_UNROLL
      for (std::size_t n = 0; n < N; ++n)
        sums[n].add_product(W::all(core::copy_of_part<std::uint64_t>(factors(n), i)), rows[i]);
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
  const Words<F> a = InA<F>::template plus_moduli<2 * M>(x.value.a);
  const Words<F> b = InB<F>::template plus_moduli<2 * M>(x.value.b);
  if constexpr (P + M <= Units) {
    return InWords<F, P + M, 0, S>{{a, b}};
  } else {
    return InWords<F, 1, 0, S>{{InA<F>::fold(a), InB<F>::fold(b)}};
  }
}

///@{
/// The same element with the least bounds, by a reduction. Only a curve with large constants needs one.
template <class F, int P, int M, int S>
CHAR3_NOINLINE InWords<F> compacted(const InWords<F, P, M, S>& x) {
  InHalves<F, 1, 0, S> product{};
  product.value.add_product(folded(x).value, Holding<F>::one().value);
  return reduced<InWords<F>>(product);
}
template <class F, int P, int M, int S>
CHAR3_NOINLINE InHalves<F, 1, 0, 1> compacted(const InHalves<F, P, M, S>& sum) {
  InHalves<F, 1, 0, 1> product{};
  product.value.add_product(reduced<InWords<F>>(sum).value, Holding<F>::one().value);
  return product;
}
///@}

/// The product of two operands is well within most_products in size.
template <class F, int P, int M, int S>
CHAR3_INLINE auto operand(const InWords<F, P, M, S>& x) {
  if constexpr (S > 32) {
    return compacted(x);
  } else {
    return folded<std::min(bases<F>.headroom / 2, 32)>(x);
  }
}

template <class F, int P, int M, int S, class X, class Y>
CHAR3_INLINE auto plus_product(InHalves<F, P, M, S> sum, const X& x, const Y& y) {
  const auto left = operand(x);
  const auto right = operand(y);
  constexpr int plus = P + decltype(left)::plus * decltype(right)::plus;
  constexpr int size = S + decltype(left)::size * decltype(right)::size;
  if constexpr (S > 1 && TooLarge<Residues<F, true>, plus, M, size>) {
    return plus_product(compacted(sum), left, right);
  } else {
    sum.value.add_product(left.value, right.value);
    return InHalves<F, plus, M, size>{sum.value};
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

/// One product, whose integer is smaller than its factors' bounds would say.
template <class F, int P, int M, int S, class Y>
CHAR3_INLINE auto difference_of_squares(const InWords<F, P, M, S>& x, const Y& y) {
  static_assert(S + Y::size <= 32, "a compacted factor would hold another integer");
  const auto product = (x + y) * (x - y);
  return InHalves<F, decltype(product)::plus, 0, std::max(S * S, Y::size * Y::size)>{product.value};
}

}  // namespace char3::prime::lazy
