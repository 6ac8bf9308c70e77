// The members of Fq. Those that test or read single trits exist only for one element, not for lanes.
#pragma once

#include "core/counting.hpp"
#include "ternary/field/lanes.hpp"

namespace char3::ternary {

struct Portable;

/// What is not worth a kernel of its own: written for the portable field, and compiled once for each curve.
template <class Spec>
struct BaselineRoutines {
  using F = Fq<Spec, Portable>;
  static F inverse(const F& a);
  static int trace(const F& a);
  /// The a_i of a = a_0(t^3) + t a_1(t^3) + t^2 a_2(t^3).
  static std::array<F, 3> thirds(const F& a);
  /// t^(1/3) and t^(2/3).
  static const std::array<F, 2>& roots_of_t();
};

/// Throws std::out_of_range.
[[noreturn]] void reject_coefficient(std::size_t index, int m);

constexpr int modulo_three(int value) { return (value % 3 + 3) % 3; }

template <class Spec, class K>
CHAR3_INLINE Polynomial<K, Spec::m> polynomial(const Fq<Spec, K>& a) {
  return {a.words};
}

/// The same element under another kernel of 64-bit words.
template <class To, class Spec, class K>
CHAR3_INLINE Fq<Spec, To> on_kernel(const Fq<Spec, K>& a) {
  return {a.words};
}

/// a + Factor b, for a Factor known at compile time.
template <int Factor, class T>
CHAR3_INLINE T plus_multiple(const T& a, const T& b) {
  if constexpr (modulo_three(Factor) == 0) {
    return a;
  } else if constexpr (modulo_three(Factor) == 1) {
    return a + b;
  } else {
    return a - b;
  }
}

/// Sign a, for a Sign of ±1.
template <int Sign, class T>
CHAR3_INLINE T with_sign(const T& a) {
  if constexpr (Sign > 0) {
    return a;
  } else {
    return -a;
  }
}

/// x step(x) step^2(x) ... with `count` > 0 factors, in about log2(count) products: the chain of Itoh and
/// Tsujii. steps(y, n) must be step^n(y) for an endomorphism `step`.
template <class T, class Steps, class Multiply>
T orbit_product(const T& x, int count, const Steps& steps, const Multiply& multiply) {
  T product = x;
  for (int shift = 30 - std::countl_zero(static_cast<unsigned>(count)); shift >= 0; --shift) {
    product = multiply(steps(product, count >> (shift + 1)), product);
    if ((count >> shift & 1) != 0) product = multiply(steps(product, 1), x);
  }
  return product;
}

template <class Spec, class K>
CHAR3_INLINE Fq<Spec, K> Fq<Spec, K>::one() {
  return constant(1);
}

template <class Spec, class K>
CHAR3_INLINE Fq<Spec, K> Fq<Spec, K>::constant(int value) {
  Fq a;
  a.words[0].nonzero |= std::uint64_t{modulo_three(value) != 0};
  a.words[0].negative |= std::uint64_t{modulo_three(value) == 2};
  return a;
}

template <class Spec, class K>
int Fq<Spec, K>::coefficient(std::size_t i) const {
  if (i >= Spec::m) reject_coefficient(i, Spec::m);
  const auto& word = words[i / 64];
  return static_cast<int>((word.nonzero >> i % 64 & 1) + (word.negative >> i % 64 & 1));
}

template <class Spec, class K>
void Fq<Spec, K>::set_coefficient(std::size_t i, int value) {
  if (i >= Spec::m) reject_coefficient(i, Spec::m);
  const auto trit = constant(value).words[0];
  const std::uint64_t others = ~(std::uint64_t{1} << i % 64);
  auto& word = words[i / 64];
  word = {(word.nonzero & others) | trit.nonzero << i % 64,
          (word.negative & others) | trit.negative << i % 64};
}

template <class Spec, class K>
bool Fq<Spec, K>::is_zero() const {
  return *this == Fq();
}

template <class Spec, class K>
bool Fq<Spec, K>::operator==(const Fq& b) const {
  std::uint64_t difference = 0;
  for (std::size_t i = 0; i < word_count; ++i) {
    assert((words[i].negative & ~words[i].nonzero) == 0);
    difference |= (words[i].nonzero ^ b.words[i].nonzero) | (words[i].negative ^ b.words[i].negative);
  }
  assert(words.back().nonzero >> Spec::m % 64 == 0);
  return difference == 0;
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::operator+(const Fq& b) const {
  core::count<K, &OperationCounts::sums>();
  Fq sum;
  if constexpr (AddsElements<K>) {
    return {K::template sum_of<+1>(words, b.words)};
  }
  CHAR3_UNROLL
  for (std::size_t i = 0; i < word_count; ++i) sum.words[i] = K::add(words[i], b.words[i]);
  return sum;
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::operator-(const Fq& b) const {
  core::count<K, &OperationCounts::sums>();
  Fq difference;
  if constexpr (AddsElements<K>) {
    return {K::template sum_of<-1>(words, b.words)};
  }
  CHAR3_UNROLL
  for (std::size_t i = 0; i < word_count; ++i) difference.words[i] = K::subtract(words[i], b.words[i]);
  return difference;
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::operator-() const {
  return {(-polynomial(*this)).words};
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::operator*(const Fq& b) const {
  if constexpr (HasLanes<Fq> || IsPublic<Fq>) {
    return products(std::array{*this}, std::array{b})[0];
  } else if constexpr (core::Counts<K>) {
    core::count<K, &OperationCounts::products>();
    return on_kernel<K>(on_kernel<Portable>(*this) * on_kernel<Portable>(b));
  } else {
    return {K::template multiply<Spec>(polynomial(*this), polynomial(b)).words};
  }
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::square() const {
  core::count<K, &OperationCounts::squares>();
  return core::without_counting<K>([&] { return *this * *this; });
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::cube() const {
  core::count<K, &OperationCounts::cubes>();
  return {reduce<Spec>(polynomial(*this).cube()).words};
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::cube_root() const {
  using Routines = BaselineRoutines<Spec>;
  const auto thirds = std::bit_cast<std::array<Fq, 3>>(Routines::thirds(on_kernel<Portable>(*this)));
  const auto [first, second] =
      products(std::array{thirds[1], thirds[2]}, std::bit_cast<std::array<Fq, 2>>(Routines::roots_of_t()));
  return thirds[0] + first + second;
}

template <class Spec, class K>
Fq<Spec, K> Fq<Spec, K>::inverse_or_zero() const {
  core::count<K, &OperationCounts::inversions>();
  return on_kernel<K>(BaselineRoutines<Spec>::inverse(on_kernel<Portable>(*this)));
}

template <class Spec, class K>
int Fq<Spec, K>::trace() const {
  return BaselineRoutines<Spec>::trace(on_kernel<Portable>(*this));
}

/// a^((q+1)/4), which squares to ±a. The exponent is 1 + 6 (1 + 9 + ... + 9^((m-3)/2)).
template <class F>
F root_candidate(const F& a) {
  const F sum_of_nines = orbit_product(
      a, (F::Parameters::m - 1) / 2, [](const F& x, int n) { return with_cubed_coefficients<F>(x, 2 * n); },
      [](const F& x, const F& y) { return x * y; });
  return a * sum_of_nines.cube().square();
}

template <class Spec, class K>
std::optional<Fq<Spec, K>> Fq<Spec, K>::sqrt() const {
  const Fq root = root_candidate(*this);
  return root.square() == *this ? std::optional(root) : std::nullopt;
}

}  // namespace char3::ternary
