/// \file
/// The field F_q = F_3[t]/(t^m + t^k + 2).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#pragma GCC visibility push(default)

namespace char3::ternary {

/// \cond
struct Portable;

/// What a kernel keeps trits in: a machine word, or a vector of them.
template <class Kernel>
struct WordOf {
  using type = std::uint64_t;
};

/// 64 trits in two planes. The bits of `negative` are among those of `nonzero`.
template <class Word>
struct TritWord {
  Word nonzero;
  Word negative;
};
/// \endcond

/// An element of F_q, bit-sliced; 0 by default. Use it as `C::Fq`, whose kernel is the portable one.
template <class Spec, class Kernel = Portable>
struct Fq {
  /// The row of fields.txt: `m`, `k` and `b`.
  using Parameters = Spec;
  /// \cond
  using KernelType = Kernel;
  static constexpr std::size_t word_count = (Spec::m + 63) / 64;
  // Coefficient i is bit i % 64 of word i / 64. Bits from m on are zero.
  std::array<TritWord<typename WordOf<Kernel>::type>, word_count> words{};
  /// \endcond

  /// 1.
  static Fq one();
  /// The image of an integer.
  static Fq constant(int value);

  /// The coefficient of t^i: 0, 1 or 2. Throws std::out_of_range unless i < m.
  [[nodiscard]] int coefficient(std::size_t i) const;
  /// Sets the coefficient of t^i to `value` modulo 3. Throws std::out_of_range unless i < m.
  void set_coefficient(std::size_t i, int value);

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fq& b) const;
  Fq operator+(const Fq& b) const;
  Fq operator-(const Fq& b) const;
  Fq operator-() const;
  Fq operator*(const Fq& b) const;
  [[nodiscard]] Fq square() const;
  [[nodiscard]] Fq cube() const;
  [[nodiscard]] Fq cube_root() const;
  ///@}

  /// The inverse; the inverse of 0 is taken to be 0.
  [[nodiscard]] Fq inverse() const;
  /// The square root that is itself a square, if there is one.
  [[nodiscard]] std::optional<Fq> sqrt() const;
  /// The trace to F_3: 0, 1 or 2.
  [[nodiscard]] int trace() const;
};

}  // namespace char3::ternary

#pragma GCC visibility pop
