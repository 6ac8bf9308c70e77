// One element of F_p as residues of about 24 bits, held in doubles, for the formulas of lazy/. It is the
// method of residue/ for a CPU without wide integer products: a product is one instruction for each vector.
//
// An element x is an integer that is xA modulo p. Size bounds it, in units of count·p. Its lanes have signs,
// and the smaller of Plus + Minus and Size bounds them, in units of half a modulus. The unit of a wide sum is
// the square of those. Whatever takes a wide sum asserts that its lanes are below 2^53, so every sum and
// product is exact, fused or not. Only centred() rounds.
#pragma once

#include "prime/doubles/bases.hpp"
#include "prime/lazy/pair.hpp"

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__)
#error "Residues are rounded by adding and subtracting a constant, which the compiler must not remove"
#endif

namespace char3::prime::lazy {

/// A field type in limbs whose kernel has a vector of doubles, and says how many of them it can keep as sums.
template <class F>
concept HoldsDoubles = requires {
  typename F::KernelType::DoubleVector;
  F::KernelType::accumulators;
};

/// The vectors of F, which is the type in limbs that elements come from.
template <HoldsDoubles F>
struct Vectors {
  using Vector = typename F::KernelType::DoubleVector;
  static constexpr std::size_t width = sizeof(Vector) / sizeof(double);
  static constexpr const doubles::Bases& bases = doubles::bases_for<typename F::Parameters, width>;
  static_assert(bases.fits_shape());
  /// Those of one base.
  static constexpr std::size_t count = bases.count / width;

  /// Vector j of a row.
  CHAR3_INLINE static Vector of(const doubles::Row& row, std::size_t j) {
    return core::copy_of_part<Vector>(row, j);
  }

  /// To the nearest integer, below 2^51. It takes the default mode of rounding.
  template <class Number>
  CHAR3_INLINE static Number rounded(const Number& x) {
    return (x + 0x1.8p52) - 0x1.8p52;
  }

  /// Vector j of a base, less the nearest multiples of its moduli.
  CHAR3_INLINE static Vector centred(const Vector& x, const doubles::Base& base, std::size_t j) {
    return x - rounded(x * of(base.inverses, j)) * of(base.moduli, j);
  }
};

/// An element, or if it IsWide a sum of products: the vectors of A, and then those of B.
template <class F, bool IsWide>
struct DoubleResidues {
  using Field = F;
  using Wide = DoubleResidues<F, true>;
  using Narrow = DoubleResidues<F, false>;
  using V = Vectors<F>;
  using Vector = typename V::Vector;
  static constexpr std::size_t size = 2 * V::count;
  std::array<Vector, size> of;

  /// Whether a reduction would not take it, or no sum at all could have so many units.
  static constexpr bool is_too_large(int units, int integer) {
    return units > 1 << 20 || std::min(2 * units, integer) > V::bases.room || integer > V::bases.capacity;
  }

  /// Vector j is make(j).
  template <class Make>
  CHAR3_INLINE static DoubleResidues made(const Make& make) {
    DoubleResidues result;
    CHAR3_UNROLL
    for (std::size_t j = 0; j < size; ++j) result.of[j] = make(j);
    return result;
  }

  CHAR3_INLINE DoubleResidues operator+(const DoubleResidues& y) const {
    return made([&](std::size_t j) __attribute__((always_inline)) { return of[j] + y.of[j]; });
  }
  CHAR3_INLINE DoubleResidues operator-(const DoubleResidues& y) const {
    return made([&](std::size_t j) __attribute__((always_inline)) { return of[j] - y.of[j]; });
  }

  /// The caller keeps the bounds.
  [[nodiscard]] CHAR3_INLINE Wide times(const Narrow& y) const {
    return Wide::made([&](std::size_t j) __attribute__((always_inline)) { return of[j] * y.of[j]; });
  }

  [[nodiscard]] CHAR3_NOINLINE DoubleResidues centred() const {
    return made([&](std::size_t j) __attribute__((always_inline)) {
      return V::centred(of[j], j < V::count ? V::bases.a : V::bases.b, j % V::count);
    });
  }

  /// out = factors[0] factors[1] + factors[2] factors[3] + ... in F_{p^2}. The caller keeps the bounds. Out
  /// and In are pointers or core::Parts.
  template <class Out, class In>
  CHAR3_NOINLINE static void dot_of_pairs(Out out, const In* factors, std::size_t count) {
    dot_from<0>(out, factors, factors + count);
  }

 private:
  /// GCC would read it again for each product, and wait for the reads.
  CHAR3_INLINE static Vector read_once(const volatile Vector& x) { return x; }

  /// The same from vector First on, as many at a time as stay in registers.
  template <std::size_t First, class Out, class In>
  CHAR3_INLINE static void dot_from(Out out, const In* factors, const In* end) {
    constexpr std::size_t tile = std::min(even_share(size, F::KernelType::accumulators / 2), size - First);
    constexpr double i_squared = F::Parameters::i_squared;
    std::array<Vector, tile> real{};
    std::array<Vector, tile> cross{};
    const In* pair = factors;
    do {
      const In x = pair[0];
      const In y = pair[1];
      CHAR3_UNROLL
      for (std::size_t j = 0; j < tile; ++j) {
        const Vector x0 = read_once(x[0].of[First + j]);
        const Vector x1 = read_once(x[1].of[First + j]);
        const Vector y0 = read_once(y[0].of[First + j]);
        const Vector y1 = read_once(y[1].of[First + j]);
        real[j] = real[j] + x0 * y0 + (i_squared * x1) * y1;
        cross[j] = cross[j] + x0 * y1 + x1 * y0;
      }
    } while ((pair += 2) != end);
    CHAR3_UNROLL
    for (std::size_t j = 0; j < tile; ++j) {
      out[0].of[First + j] = real[j];
      out[1].of[First + j] = cross[j];
    }
    if constexpr (First + tile < size) dot_from<First + tile>(out, factors, end);
  }
};

template <unsigned N, class F, bool IsWide>
CHAR3_INLINE DoubleResidues<F, IsWide> shifted_and_added(const DoubleResidues<F, IsWide>& x) {
  return x.made([&](std::size_t j) __attribute__((always_inline)) {
    return N == 0 ? decltype(+x.of[j]){} : x.of[j] * double{N};
  });
}

template <class F, int P = 1, int M = 0, int S = 1>
using InDoubles = Bounded<DoubleResidues<F, false>, P, M, S>;
template <class F, int P, int M, int S>
using SumInDoubles = Bounded<DoubleResidues<F, true>, P, M, S>;

template <int Units = 1, class F, bool IsWide, int P, int M, int S>
CHAR3_INLINE auto folded(const Bounded<DoubleResidues<F, IsWide>, P, M, S>& x) {
  constexpr int lanes = std::min(P + M, S);
  static_assert(lanes <= Vectors<F>::bases.room, "a lane could lose a bit");
  if constexpr (lanes <= Units) {
    return Bounded<DoubleResidues<F, IsWide>, lanes, 0, S>{x.value};
  } else {
    return Bounded<DoubleResidues<F, IsWide>, 1, 0, S>{x.value.centred()};
  }
}

/// The same element with smaller bounds: on its lanes if they can be, else by a reduction.
template <class F, bool IsWide, int P, int M, int S>
CHAR3_INLINE auto compacted(const Bounded<DoubleResidues<F, IsWide>, P, M, S>& x) {
  if constexpr (P + M > 1 || S <= 1) {
    return folded(x);
  } else if constexpr (IsWide) {
    return reduced<InDoubles<F>>(x) * Holding<F>::one();
  } else {
    SumInDoubles<F, 1, 0, S> product{x.value.times(Holding<F>::one().value)};
    return reduced<InDoubles<F>>(product);
  }
}

/// The lanes of an operand leave room for one product in the field of the twist.
template <class F, int P, int M, int S>
CHAR3_INLINE auto operand(const InDoubles<F, P, M, S>& x) {
  constexpr int most = [] {
    int units = 1;
    while (units < 32 && (units + 1) * (units + 1) *
                                 std::min<std::int64_t>(growth_of_product<typename F::Parameters>, 1024) <=
                             Vectors<F>::bases.room)
      ++units;
    return units;
  }();
  if constexpr (S > 32) {
    return compacted(folded(x));
  } else {
    return folded<most>(x);
  }
}

template <class F, int P, int M, int S, class X, class Y>
CHAR3_INLINE auto plus_product(const SumInDoubles<F, P, M, S>& sum, const X& x, const Y& y) {
  using Left = decltype(operand(x));
  using Right = decltype(operand(y));
  using Wide = DoubleResidues<F, true>;
  constexpr int plus = P + Left::plus * Right::plus;
  constexpr int size = S + Left::size * Right::size;
  if constexpr (!TooLarge<Wide, plus, M, size>) {
    const auto& left = in_memory(x);
    const auto& right = in_memory(y);
    return SumInDoubles<F, plus, M, size>{Wide::made([&](std::size_t j) __attribute__((always_inline)) {
      const auto product = left.value.of[j] * right.value.of[j];
      return S == 0 ? product : sum.value.of[j] + product;
    })};
  } else if constexpr (S > 1) {
    return plus_product(compacted(sum), x, y);
  } else {
    return plus_product(sum, compacted(x), compacted(y));
  }
}

/// The bounds on the lanes and the integers of a sum of products of these operands: of its real part, and
/// then of the other.
template <class... Re, class... Im>
constexpr std::array<int, 4> bounds_of_dot(std::type_identity<Pair<Re, Im>>... /*factors*/) {
  constexpr int by_i = magnitude(std::array{Pair<Re, Im>::i_squared...}[0]);
  const auto real = [](const auto& re, const auto& im) {
    return bound_of_dot(re, re) + by_i * bound_of_dot(im, im);
  };
  const auto cross = [](const auto& re, const auto& im) {
    return bound_of_dot(re, im) + bound_of_dot(im, re);
  };
  return {real(std::array{Re::plus...}, std::array{Im::plus...}),
          real(std::array{Re::size...}, std::array{Im::size...}),
          cross(std::array{Re::plus...}, std::array{Im::plus...}),
          cross(std::array{Re::size...}, std::array{Im::size...})};
}

/// As for an Extension: a sum that is too large is split, and a single product is of compacted factors.
template <class F, int P, int M, int S, class Im, class Y, class... Rest>
CHAR3_INLINE auto dot(const Pair<InDoubles<F, P, M, S>, Im>& x, const Y& y, const Rest&... rest) {
  using Wide = DoubleResidues<F, true>;
  constexpr auto bounds =
      bounds_of_dot(std::type_identity<decltype(operand(x))>(), std::type_identity<decltype(operand(y))>(),
                    std::type_identity<decltype(operand(rest))>()...);
  if constexpr (!TooLarge<Wide, bounds[0], 0, bounds[1]> && !TooLarge<Wide, bounds[2], 0, bounds[3]>) {
    Pair<SumInDoubles<F, bounds[0], 0, bounds[1]>, SumInDoubles<F, bounds[2], 0, bounds[3]>> sum;
    using In = core::Parts<const typename Wide::Narrow>;
    Wide::dot_of_pairs(
        core::Parts<Wide>::of(sum),
        std::array{In::of(in_memory(x)), In::of(in_memory(y)), In::of(in_memory(rest))...}.data(),
        2 + sizeof...(Rest));
    return sum;
  } else if constexpr (sizeof...(Rest) > 0) {
    return dot(x, y) + dot(rest...);
  } else {
    return dot(compacted(x), compacted(y));
  }
}

/// Lane by lane too, it is no larger than the larger square.
template <class F, int P, int M, int S, class Y>
CHAR3_INLINE auto difference_of_squares(const InDoubles<F, P, M, S>& x, const Y& y) {
  using Left = decltype(operand(x));
  using Right = decltype(operand(y));
  constexpr int lanes = std::max(Left::plus, Right::plus);
  constexpr int size = std::max(Left::size, Right::size);
  const auto& left = in_memory(x);
  const auto& right = in_memory(y);
  return SumInDoubles<F, lanes * lanes, 0, size * size>{
      (left.value + right.value).times(left.value - right.value)};
}

}  // namespace char3::prime::lazy
