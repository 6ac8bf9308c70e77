// The members of BaselineRoutines: inversion, trace, and the parts of a cube root.
#pragma once

#include "core/select.hpp"
#include "ternary/field/fq.hpp"
#include "ternary/kernels/portable.hpp"

namespace char3::ternary {
namespace euclid {

/// -1 for zero.
template <int Length>
CHAR3_INLINE int degree(const Polynomial<Portable, Length>& a) {
  for (int i = a.size - 1; i >= 0; --i) {
    if (a[i].nonzero != 0) return 64 * i + 63 - std::countl_zero(a[i].nonzero);
  }
  return -1;
}

/// a - t^shift b if `flip` is 0, a + t^shift b if it is all ones, on the lowest Words words. The shift is
/// below 64.
template <int Words, int Length>
CHAR3_INLINE void eliminate(Polynomial<Portable, Length>& a, const Polynomial<Portable, Length>& b, int shift,
                            std::uint64_t flip) {
  TritWord<std::uint64_t> below{};
  CHAR3_UNROLL
  for (int i = 0; i < Words; below = b[i++]) {
    const std::uint64_t nonzero = b[i].nonzero << shift | below.nonzero >> 1 >> (63 - shift);
    const std::uint64_t negative = b[i].negative << shift | below.negative >> 1 >> (63 - shift);
    a[i] = Portable::subtract(a[i], {nonzero, negative ^ (nonzero & flip)});
  }
}

/// A remainder r of the extended Euclidean algorithm, with r = cofactor * a modulo the trinomial.
template <int Length>
struct Remainder {
  static constexpr int size = Polynomial<Portable, Length>::size;
  Polynomial<Portable, Length> value;
  Polynomial<Portable, Length> cofactor;
  int degree;

  /// All ones if the leading coefficient is -1.
  [[nodiscard]] std::uint64_t sign() const { return 0 - (value[degree / 64].negative >> degree % 64 & 1); }

  /// Cancels the leading term, however far the degrees are apart.
  CHAR3_NOINLINE void reduce_by(Remainder divisor) {
    const std::uint64_t flip = sign() ^ divisor.sign();
    int shift = degree - divisor.degree;
    for (; shift >= 64; shift -= 64) {
      divisor.value = divisor.value.template slice<-64, Length>();
      divisor.cofactor = divisor.cofactor.template slice<-64, Length>();
    }
    eliminate<size>(value, divisor.value, shift, flip);
    eliminate<size>(cofactor, divisor.cofactor, shift, flip);
    degree = euclid::degree(value);
  }
};

/// The remainder that is a constant, from two of at most Words words in one array. A cofactor grows as the
/// values shrink, so a usual step works on half of the words. Which remainder is the higher cannot be
/// predicted, so they change places without a branch.
template <int Words, int Length>
CHAR3_INLINE const Remainder<Length>& last_remainder(Remainder<Length>* high, Remainder<Length>* low) {
  constexpr int floor = 64 * (Words - 1);
  constexpr int usual_gap = 8;
  constexpr int cofactor_words = std::min((Length - floor + usual_gap + 63) / 64, Remainder<Length>::size);
  while (high->degree >= floor && low->degree > 0) {
    const int shift = high->degree - low->degree;
    if (shift <= usual_gap) [[likely]] {
      const std::uint64_t flip = high->sign() ^ low->sign();
      eliminate<Words>(high->value, low->value, shift, flip);
      eliminate<cofactor_words>(high->cofactor, low->cofactor, shift, flip);
      const std::uint64_t top = high->value[Words - 1].nonzero;
      high->degree = top != 0 ? floor + 63 - std::countl_zero(top) : degree(high->value);
    } else {
      high->reduce_by(*low);
    }
    const auto distance =
        (low - high) & static_cast<std::ptrdiff_t>(core::mask_of(high->degree < low->degree ? 1 : 0));
    high += distance;
    low -= distance;
  }
  if constexpr (Words > 1) {
    return last_remainder<Words - 1>(high, low);
  } else {
    return *low;
  }
}

}  // namespace euclid

template <class Spec>
Fq<Spec, Portable> BaselineRoutines<Spec>::inverse(const F& a) {
  constexpr int m = Spec::m;  // odd, so t^m fits the words of an element
  using Remainder = euclid::Remainder<m + 1>;
  if (a.is_zero()) return a;
  std::array both{Remainder{{F::constant(2).words}, {}, m},
                  Remainder{{a.words}, {F::one().words}, euclid::degree(polynomial(a))}};
  both[0].value[Spec::k / 64].nonzero |= std::uint64_t{1} << Spec::k % 64;
  both[0].value[m / 64].nonzero |= std::uint64_t{1} << m % 64;
  const Remainder& unit = euclid::last_remainder<Remainder::size>(both.data(), both.data() + 1);
  return {(unit.sign() != 0 ? -unit.cofactor : unit.cofactor).words};
}

template <class Spec>
int BaselineRoutines<Spec>::trace(const F& a) {
  // Tr(t^i) by Newton's identities; below degree m only the term t^k of the trinomial takes part.
  constexpr int gap = Spec::m - Spec::k;
  int sum = Spec::m * a.coefficient(0);
  for (int i = gap, trace = -gap; i < Spec::m; i += gap, trace = -trace) {
    sum += trace * a.coefficient(static_cast<std::size_t>(i));
  }
  return modulo_three(sum);
}

template <class Spec>
std::array<Fq<Spec, Portable>, 3> BaselineRoutines<Spec>::thirds(const F& a) {
  const auto compact = [](std::uint64_t x) {
    x &= every_third_bit;
    x = (x | x >> 2) & 0x30c30c30c30c30c3;
    x = (x | x >> 4) & 0xf00f00f00f00f00f;
    x = (x | x >> 8) & 0x00ff0000ff0000ff;
    return (x | x >> 16) & 0xffff;
  };
  std::array<F, 3> parts;
  // 48 trits give 16 to each part.
  unrolled<(Spec::m + 47) / 48>(CHAR3_STEP(I) {
    const auto source = polynomial(a).template window<48 * I>();
    for (std::size_t j = 0; j < 3; ++j) {
      auto& target = parts[j].words[I / 4];
      target.nonzero |= compact(source.nonzero >> j) << (16 * (I % 4));
      target.negative |= compact(source.negative >> j) << (16 * (I % 4));
    }
  });
  return parts;
}

template <class Spec>
const std::array<Fq<Spec, Portable>, 2>& BaselineRoutines<Spec>::roots_of_t() {
  return detail::computed_once([] {
    F t;
    t.set_coefficient(1, 1);
    const F root = with_cubed_coefficients<F>(t, Spec::m - 1);
    return std::array{root, root.square()};
  });
}

}  // namespace char3::ternary
