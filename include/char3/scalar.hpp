/// \file
/// Integers modulo the group order.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/natural.hpp>

#include <array>
#include <iosfwd>
#include <type_traits>

namespace char3 {

/// An integer modulo the order of the groups of curve C. Zero by default. Its arithmetic and its bytes take
/// constant time; text in and out does not.
template <class C>
class Scalar {
 public:
  /// The curve.
  using Curve = C;
  /// Bytes in an encoding.
  static constexpr std::size_t size = (C::order_bits + 7) / 8;
  /// The least non-negative representative, least significant limb first.
  using Limbs = detail::Limbs<detail::limbs_for(C::order_bits)>;

  Scalar() = default;

  /// A built-in integer, reduced.
  template <std::integral Integer>
  requires(sizeof(Integer) <= 8) Scalar(Integer value) {
    if constexpr (std::is_signed_v<Integer>) {
      *this = from_signed(value);
    } else {
      *this = from_unsigned(value);
    }
  }

  /// A big-endian integer of any length, reduced.
  static Scalar reduce(Bytes bytes);

  /// Uniform, from the system's generator.
  static Scalar random() {
    std::array<std::uint8_t, uniform_size> bytes{};
    random_bytes(bytes);
    return reduce(bytes);
  }
  /// Uniform, from the caller's generator.
  template <std::uniform_random_bit_generator Generator>
  static Scalar random(Generator& generator) {
    std::array<std::uint8_t, uniform_size> bytes{};
    random_bytes(bytes, generator);
    return reduce(bytes);
  }
  /// RFC 9380's hash_to_field. The tag must not be empty.
  static Scalar hash(Message message, Message domain_tag) {
    std::array<std::uint8_t, uniform_size> bytes{};
    expand_message(message, domain_tag, bytes);
    return reduce(bytes);
  }

  /// Big-endian.
  [[nodiscard]] std::array<std::uint8_t, size> encode() const;
  /// Exactly `size` bytes that hold a number below the order.
  static Decoded<Scalar> try_decode(Bytes bytes);
  /// Like try_decode(), but throws DecodeError.
  static Scalar decode(Bytes bytes) { return try_decode(bytes).value(); }

  /// The hex of encode().
  [[nodiscard]] std::string to_hex() const { return char3::to_hex(encode()); }
  /// try_decode() from hex.
  static Decoded<Scalar> try_from_hex(std::string_view text) {
    const auto bytes = char3::try_from_hex(text);
    return bytes ? try_decode(*bytes) : bytes.reason();
  }
  /// Like try_from_hex(), but throws DecodeError.
  static Scalar from_hex(std::string_view text) { return try_from_hex(text).value(); }

  /// Decimal.
  [[nodiscard]] std::string to_string() const { return detail::decimal(limbs_); }
  /// A decimal or `0x` integer of at most 10,000 digits, with or without a sign, reduced.
  static Decoded<Scalar> try_from_string(std::string_view text);
  /// Like try_from_string(), but throws DecodeError.
  static Scalar from_string(std::string_view text) { return try_from_string(text).value(); }

  /// The value.
  [[nodiscard]] const Limbs& limbs() const { return limbs_; }
  /// Whether this is 0.
  [[nodiscard]] bool is_zero() const { return equals({}); }
  /// The inverse, or 0 if there is none: for 0, and on bn257 for the multiples of a factor of its order.
  [[nodiscard]] Scalar inverse() const;

  /// \name Field operations. Division multiplies by inverse().
  ///@{
  friend bool operator==(const Scalar& a, const Scalar& b) { return a.equals(b); }
  friend Scalar operator+(const Scalar& a, const Scalar& b) { return a.plus(b); }
  friend Scalar operator-(const Scalar& a, const Scalar& b) { return a.minus(b); }
  friend Scalar operator-(const Scalar& a) { return Scalar().minus(a); }
  friend Scalar operator*(const Scalar& a, const Scalar& b) { return a.times(b); }
  friend Scalar operator/(const Scalar& a, const Scalar& b) { return a.times(b.inverse()); }
  Scalar& operator+=(const Scalar& b) { return *this = *this + b; }
  Scalar& operator-=(const Scalar& b) { return *this = *this - b; }
  Scalar& operator*=(const Scalar& b) { return *this = *this * b; }
  Scalar& operator/=(const Scalar& b) { return *this = *this / b; }
  ///@}

  /// Writes to_string().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const Scalar& k) {
    return out << k.to_string();
  }

 private:
  // Reducing this many uniform bytes leaves a bias below 2^-128.
  static constexpr std::size_t uniform_size = (C::order_bits + 128 + 7) / 8;

  static Scalar from_limbs(const Limbs& limbs);
  static Scalar from_signed(std::int64_t value);
  static Scalar from_unsigned(std::uint64_t value);
  [[nodiscard]] bool equals(const Scalar& b) const;
  [[nodiscard]] Scalar plus(const Scalar& b) const;
  [[nodiscard]] Scalar minus(const Scalar& b) const;
  [[nodiscard]] Scalar times(const Scalar& b) const;

  Limbs limbs_{};
};

namespace detail {

template <std::size_t N>
std::size_t hash_bytes(const std::array<std::uint8_t, N>& bytes) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), N});
}

}  // namespace detail
}  // namespace char3

/// For unordered containers.
template <class C>
struct std::hash<char3::Scalar<C>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::Scalar<C>& k) const { return char3::detail::hash_bytes(k.encode()); }
};
