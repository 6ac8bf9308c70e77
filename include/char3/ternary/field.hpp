/// \file
/// The field F_q = F_3[t]/(t^m + t^k + 2).
#pragma once

#include <char3/detail/field_basics.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#pragma GCC visibility push(default)

namespace char3::ternary {

/// \cond
struct Automatic;  // NOLINT(bugprone-forward-declaration-namespace): each kind of curve has its own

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

constexpr std::size_t packed_size(std::size_t trits) { return (trits + 4) / 5; }

/// Between an encoding and the words of consecutive elements of F_{3^m}, which for reading must be zero.
void write_elements(std::span<const TritWord<std::uint64_t>> words, int m, std::span<std::uint8_t> out);
DecodeFailure read_elements(Bytes bytes, int m, std::span<TritWord<std::uint64_t>> words);
/// \endcond

/// An element of F_q, bit-sliced; 0 by default. Use it as `C::Fq`, whose products run on the fastest
/// kernel. It also has the members that docs/api.md lists for all fields.
template <class Spec, class Kernel = Automatic>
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

  /// The inverse, or 0 for 0. inverse() and division throw std::domain_error there.
  [[nodiscard]] Fq inverse_or_zero() const;
  /// The square root that is itself a square, if there is one.
  [[nodiscard]] std::optional<Fq> sqrt() const;
  /// The trace to F_3: 0, 1 or 2.
  [[nodiscard]] int trace() const;

  /// Bytes in an encoding.
  static constexpr std::size_t size = packed_size(Spec::m);
  /// \cond
  CHAR3_FIELD_BYTES(Fq)
  CHAR3_FIELD_BASICS(Fq)
  /// \endcond
};

}  // namespace char3::ternary

/// \cond
template <class F, class Spec, class K>
struct char3::detail::FieldCodec<F, char3::ternary::Fq<Spec, K>> {
  static constexpr std::size_t count =
      sizeof(F) / sizeof(ternary::Fq<Spec>);  // NOLINT(bugprone-sizeof-expression)
  using Words = std::array<ternary::TritWord<std::uint64_t>, count * ternary::Fq<Spec>::word_count>;

  static FieldShape shape() { return {Spec::name, F::size, count, Spec::m}; }
  static F constant(std::int64_t value) {
    return value % 3 == 0 ? F() : (value % 3 + 3) % 3 == 1 ? F::one() : -F::one();
  }
  static auto encode(const F& a) {
    std::array<std::uint8_t, F::size> bytes{};
    ternary::write_elements(std::bit_cast<Words>(a), Spec::m, bytes);
    return bytes;
  }
  static Decoded<F> decode(Bytes bytes) {
    Words words{};
    const DecodeFailure reason = ternary::read_elements(bytes, Spec::m, words);
    return reason == DecodeFailure::none ? Decoded<F>(std::bit_cast<F>(words)) : reason;
  }
  template <class... Generator>
  static F random(Generator&... generator) {
    return random_by_bytes<F>(generator...);
  }
};
/// \endcond

#pragma GCC visibility pop
