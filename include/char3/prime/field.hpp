/// \file
/// The prime field of a tuned curve.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/backend.hpp>
#include <char3/prime/family.hpp>

#include <optional>

#pragma GCC visibility push(default)

namespace char3::prime {

/// \cond
struct Portable;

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
  /// Bytes in an encoding, which has room for the flags of a point.
  static constexpr std::size_t size = (bits + std::popcount(Spec::Family::flags.mask) + 7) / 8;

  /// \cond
  using KernelType = Kernel;
  static constexpr std::size_t limb_count = std::max(detail::limbs_for(bits), (size + 7) / 8);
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

/// \cond
/// The uniform bytes that RFC 9380's hash_to_field takes for T, an aggregate of F, with k = 128.
template <class F, class T>
inline constexpr std::size_t uniform_size =
    sizeof(T) / sizeof(F) * detail::uniform_size(F::bits);  // NOLINT(bugprone-sizeof-expression)

template <class F, class T>
T from_uniform(Bytes bytes) {
  constexpr std::size_t size = detail::uniform_size(F::bits);
  std::array<F, uniform_size<F, T> / size> coefficients;
  for (std::size_t i = 0; i < coefficients.size(); ++i)
    coefficients[i] = F::reduce(bytes.subspan(i * size, size));
  return std::bit_cast<T>(coefficients);
}

template <class F, class T>
T hashed(Message message, Message domain_tag) {
  std::array<std::uint8_t, uniform_size<F, T>> bytes{};
  expand_message(message, domain_tag, bytes);
  return from_uniform<F, T>(bytes);
}
/// \endcond

}  // namespace char3::prime

#pragma GCC visibility pop
