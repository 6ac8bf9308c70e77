/// \file
/// The prime field of a tuned curve.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/field_basics.hpp>
#include <char3/prime/family.hpp>

#include <cstring>
#include <optional>

#pragma GCC visibility push(default)

namespace char3::prime {

/// \cond
struct Automatic;  // NOLINT(bugprone-forward-declaration-namespace): each kind of curve has its own
struct Portable;   // NOLINT(bugprone-forward-declaration-namespace): likewise

/// Selects the constructor that leaves a value for a kernel to fill.
struct Uninitialized {};
/// \endcond

/// An element of F_p; 0 by default. Use it as `C::Fp`, which uses assembly where the CPU has it. All but
/// decimal text runs in constant time. It also has the members that docs/api.md lists for all
/// fields.
template <class Spec, class Kernel = Automatic>
struct Fp {
  /// The curve's declaration.
  using Parameters = Spec;
  /// The length of p.
  static constexpr std::size_t bits = characteristic<Spec>.bit_length();
  /// Bytes in an encoding, which has room for the flags of a point.
  static constexpr std::size_t size = (bits + std::popcount(Spec::Family::flags.mask) + 7) / 8;

  /// \cond
  using KernelType = Kernel;
  // The assembly needs a little room below R/4, so a p that is nearly a power of two counts as one bit
  // longer.
  static constexpr std::size_t limb_count = std::max(
      detail::limbs_for((characteristic<Spec> + characteristic<Spec>.shifted_right(60)).bit_length()),
      (size + 7) / 8);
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
  static Fp decode(Bytes bytes) { return detail::field_or_refusal<Fp>(try_decode(bytes), bytes.size()); }

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const;
  bool operator==(const Fp& b) const;
  Fp operator+(const Fp& b) const;
  Fp operator-(const Fp& b) const;
  Fp operator-() const;
  Fp operator*(const Fp& b) const;
  Fp& operator+=(const Fp& b);
  Fp& operator-=(const Fp& b);
  Fp& operator*=(const Fp& b);
  [[nodiscard]] Fp square() const;
  [[nodiscard]] Fp half() const;
  ///@}

  /// The inverse, or 0 for 0. inverse() and division throw std::domain_error there.
  [[nodiscard]] Fp inverse_or_zero() const;
  /// One of the square roots, if there is one.
  [[nodiscard]] std::optional<Fp> sqrt() const;

  /// \cond
  CHAR3_FIELD_BASICS(Fp)
  /// \endcond
};

/// \cond
/// The elements of F in T, an aggregate of them, lowest first.
template <class F, class T>
using CoefficientArray = std::array<F, sizeof(T) / sizeof(F)>;  // NOLINT(bugprone-sizeof-expression)

/// The uniform bytes that RFC 9380's hash_to_field takes for T.
template <class F, class T>
inline constexpr std::size_t uniform_size =
    std::tuple_size_v<CoefficientArray<F, T>>* detail::uniform_size(F::bits, detail::hash_strength<F>);

template <class F, class T>
T from_uniform(Bytes bytes) {
  constexpr std::size_t size = detail::uniform_size(F::bits, detail::hash_strength<F>);
  CoefficientArray<F, T> coefficients;
  for (std::size_t i = 0; i < coefficients.size(); ++i)
    coefficients[i] = F::reduce(bytes.subspan(i * size, size));
  return std::bit_cast<T>(coefficients);
}

template <class F, class T>
T hashed(Message message, Message domain_tag) {
  std::array<std::uint8_t, uniform_size<F, T>> bytes{};
  detail::expand_message(message, domain_tag, bytes, detail::hash_strength<F>);
  return from_uniform<F, T>(bytes);
}

/// Every encoding is the coefficients in F of such an aggregate, highest first.
template <class F, class T>
void write_coefficients(const T& value, std::span<std::uint8_t> out) {
  const auto coefficients = std::bit_cast<CoefficientArray<F, T>>(value);
  constexpr std::size_t count = std::tuple_size_v<CoefficientArray<F, T>>;
  for (std::size_t i = 0; i < count; ++i)
    std::memcpy(&out[i * F::size], coefficients[count - 1 - i].encode().data(), F::size);
}

template <class F, class T>
DecodeFailure read_coefficients(Bytes bytes, T& value) {
  auto coefficients = std::bit_cast<CoefficientArray<F, T>>(value);
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    const Decoded<F> a = F::try_decode(bytes.subspan(i * F::size, F::size));
    if (!a) return a.reason();
    coefficients[coefficients.size() - 1 - i] = *a;
  }
  value = std::bit_cast<T>(coefficients);
  return DecodeFailure::none;
}
/// \endcond

}  // namespace char3::prime

/// \cond
template <class F, class Spec, class K>
struct char3::detail::FieldCodec<F, char3::prime::Fp<Spec, K>> {
  using Fp = prime::Fp<Spec, K>;

  static FieldShape shape() {
    return {Spec::name, F::size, F::size / Fp::size, 0,
            [] { return decimal(prime::characteristic<Spec>.limbs); }};
  }
  static F constant(std::int64_t value) {
    return std::bit_cast<F>(prime::CoefficientArray<Fp, F>{Fp::constant(value)});
  }
  static auto encode(const F& a) {
    std::array<std::uint8_t, F::size> bytes{};
    prime::write_coefficients<Fp>(a, bytes);
    return bytes;
  }
  static Decoded<F> decode(Bytes bytes) {
    F a;
    const DecodeFailure reason = prime::read_coefficients<Fp>(bytes, a);
    return reason == DecodeFailure::none ? Decoded<F>(a) : reason;
  }
  template <class... Generator>
  static F random(Generator&... generator) {
    Secret<std::array<std::uint8_t, prime::uniform_size<Fp, F>>> bytes;
    random_bytes(*bytes, generator...);
    return prime::from_uniform<Fp, F>(*bytes);
  }
};
/// \endcond

#pragma GCC visibility pop
