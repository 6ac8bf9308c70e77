/// \file
/// The prime field of a Barreto-Naehrig curve.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/expected.hpp>
#include <char3/detail/natural.hpp>

#include <optional>

namespace char3::bn {

/// Holds a curve's u, and the polynomials in u that are derived from it.
using Integer = detail::Natural<8>;

/// \cond
struct Portable;

template <class Spec>
inline constexpr Integer group_order = (((36 * Spec::u + 36) * Spec::u + 18) * Spec::u + 6) * Spec::u + 1;

template <class Spec>
inline constexpr Integer characteristic = group_order<Spec> + 6 * Spec::u* Spec::u;

/// Selects the constructor that leaves a value for a kernel to fill.
struct Uninitialized {};
/// \endcond

/// An element of F_p; 0 by default. Use it as `C::Fp`, whose kernel is the portable one. All but sqrt() and
/// decoding runs in constant time.
template <class Spec, class Kernel = Portable>
struct Fp {
  /// The curve's declaration.
  using Parameters = Spec;
  /// The length of p.
  static constexpr std::size_t bits = characteristic<Spec>.bit_length();
  /// Bytes in an encoding, which has two spare bits.
  static constexpr std::size_t size = (bits + 2 + 7) / 8;

  /// \cond
  using KernelType = Kernel;
  static constexpr std::size_t limb_count = detail::limbs_for(bits);
  detail::Limbs<limb_count> limbs;  // Montgomery form, below p

  explicit Fp(Uninitialized /*tag*/) {}
  /// \endcond
  constexpr Fp() : limbs{} {}

  /// 1.
  static Fp one();
  /// The image of an integer.
  static Fp constant(std::int64_t value);
  /// A big-endian integer of any length, reduced.
  static Fp reduce(Bytes bytes);

  /// Big-endian.
  [[nodiscard]] std::array<std::uint8_t, size> encode() const;
  /// Exactly `size` bytes that hold a number below p.
  static Decoded<Fp> try_decode(Bytes bytes);
  /// Like try_decode(), but throws DecodeError.
  static Fp decode(Bytes bytes) {
    const auto a = try_decode(bytes);
    const auto size_of = [](detail::Subject /*subject*/, Form form) { return form == Form::full ? size : 0; };
    if (!a)
      detail::Expected(detail::Subject::field, Spec::name, false, size_of).refuse(a.reason(), bytes.size());
    return *a;
  }

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fp& b) const;
  Fp operator+(const Fp& b) const;
  Fp operator-(const Fp& b) const;
  Fp operator-() const;
  Fp operator*(const Fp& b) const;
  [[nodiscard]] Fp square() const;
  [[nodiscard]] Fp half() const;
  ///@}

  /// The inverse; the inverse of 0 is taken to be 0.
  [[nodiscard]] Fp inverse() const;
  /// One of the square roots, if there is one.
  [[nodiscard]] std::optional<Fp> sqrt() const;
};

}  // namespace char3::bn
