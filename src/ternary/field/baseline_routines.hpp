// The members of BaselineRoutines: inversion, trace, and the parts of a cube root.
#pragma once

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

/// a - t^shift b if `flip` is 0, a + t^shift b if it is all ones.
template <int Length>
CHAR3_INLINE void eliminate(Polynomial<Portable, Length>& a, Polynomial<Portable, Length> b, int shift,
                            std::uint64_t flip) {
  for (; shift >= 64; shift -= 64) b = b.template slice<-64, Length>();
  TritWord<std::uint64_t> below{};
  CHAR3_UNROLL
  for (int i = 0; i < a.size; below = b[i++]) {
    const std::uint64_t nonzero = b[i].nonzero << shift | below.nonzero >> 1 >> (63 - shift);
    const std::uint64_t negative = b[i].negative << shift | below.negative >> 1 >> (63 - shift);
    a[i] = Portable::subtract(a[i], {nonzero, negative ^ (nonzero & flip)});
  }
}

/// A remainder r of the extended Euclidean algorithm, with r = cofactor * a modulo the trinomial.
template <int Length>
struct Remainder {
  Polynomial<Portable, Length> value;
  Polynomial<Portable, Length> cofactor;
  int degree;

  /// All ones if the leading coefficient is -1.
  [[nodiscard]] std::uint64_t sign() const { return 0 - (value[degree / 64].negative >> degree % 64 & 1); }

  CHAR3_INLINE void reduce_by(const Remainder& divisor) {
    while (degree >= divisor.degree) {
      const std::uint64_t flip = sign() ^ divisor.sign();
      eliminate(value, divisor.value, degree - divisor.degree, flip);
      eliminate(cofactor, divisor.cofactor, degree - divisor.degree, flip);
      degree = euclid::degree(value);
    }
  }
};

}  // namespace euclid

template <class Spec>
Fq<Spec, Portable> BaselineRoutines<Spec>::inverse(const F& a) {
  constexpr int m = Spec::m;  // odd, so t^m fits the words of an element
  using Remainder = euclid::Remainder<m + 1>;
  if (a.is_zero()) return a;
  Remainder u{{a.words}, {F::one().words}, euclid::degree(polynomial(a))};
  Remainder v{{F::constant(2).words}, {}, m};
  v.value[Spec::k / 64].nonzero |= std::uint64_t{1} << Spec::k % 64;
  v.value[m / 64].nonzero |= std::uint64_t{1} << m % 64;

  while (u.degree > 0) {
    v.reduce_by(u);
    if (v.degree == 0) break;
    u.reduce_by(v);
  }
  const Remainder& unit = u.degree == 0 ? u : v;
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
  static const std::array<F, 2> roots = [] {
    F t;
    t.set_coefficient(1, 1);
    const F root = with_cubed_coefficients<F>(t, Spec::m - 1);
    return std::array{root, root.square()};
  }();
  return roots;
}

}  // namespace char3::ternary
