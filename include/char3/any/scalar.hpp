/// \file
/// The scalars of an AnyCurve.
#pragma once

#include <char3/any/value.hpp>
#include <char3/detail/list.hpp>
#include <char3/detail/scalar_algorithms.hpp>
#include <char3/dialect.hpp>

#include <iosfwd>

#pragma GCC visibility push(default)

namespace char3 {

/// An integer modulo the order of a curve's groups; 0 by default.
class AnyScalar : public AnyValue {
 public:
  AnyScalar() = default;
  /// A built-in integer, with no curve yet.
  template <std::integral Integer>
  requires(sizeof(Integer) <= 8) AnyScalar(Integer value)
      : word_(static_cast<std::uint64_t>(value)), is_signed_(std::is_signed_v<Integer>) {}
  /// The same scalar as a typed one of a tuned curve.
  template <class K>
  requires(std::is_same_v<K, typename K::Curve::Scalar>) explicit AnyScalar(const K& k) {
    assign_typed(K::Curve::name, &k, sizeof k);
  }
  /// The reverse. Throws std::invalid_argument if C is not its curve.
  template <class C>
  [[nodiscard]] typename C::Scalar as() const {
    typename C::Scalar k;
    AnyCurve::named(C::name).scalar(*this).copy_typed(C::name, &k, sizeof k);
    return k;
  }

  /// Bytes in an encoding.
  static std::size_t size(const AnyCurve& curve);
  /// A big-endian integer of any length, reduced.
  static AnyScalar reduce(const AnyCurve& curve, Bytes bytes);
  /// Uniform, from the system's generator or from the caller's.
  template <std::uniform_random_bit_generator... Generator>
  static AnyScalar random(const AnyCurve& curve, Generator&... generator) {
    detail::WipedVector<std::uint8_t> bytes(uniform_size(curve));
    random_bytes(bytes, generator...);
    return reduce(curve, bytes);
  }
  /// RFC 9380's hash_to_field. The tag must not be empty.
  static AnyScalar hash(const AnyCurve& curve, Message message, Message domain_tag);

  ///@{
  /// From size() bytes that hold a number below the order, or from their hex.
  static Decoded<AnyScalar> try_decode(const AnyCurve& curve, Bytes bytes);
  static AnyScalar decode(const AnyCurve& curve, Bytes bytes);
  static Decoded<AnyScalar> try_from_hex(const AnyCurve& curve, std::string_view text);
  static AnyScalar from_hex(const AnyCurve& curve, std::string_view text);
  ///@}
  ///@{
  /// From a decimal or `0x` integer, with or without a sign, reduced.
  static Decoded<AnyScalar> try_from_string_reduced(const AnyCurve& curve, std::string_view text);
  static AnyScalar from_string_reduced(const AnyCurve& curve, std::string_view text);
  ///@}
  ///@{
  /// The same, but a number that has a minus sign or is not below the order is refused.
  static Decoded<AnyScalar> try_from_string_strict(const AnyCurve& curve, std::string_view text);
  static AnyScalar from_string_strict(const AnyCurve& curve, std::string_view text);
  ///@}

  /// size() big-endian bytes.
  [[nodiscard]] std::vector<std::uint8_t> encode() const;
  ///@{
  /// In a dialect; see docs/dialects.md.
  static std::vector<Dialect> dialects(const AnyCurve& curve);
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect) const;
  [[nodiscard]] std::string to_text(Dialect dialect) const;
  static Decoded<AnyScalar> try_from_dialect(const AnyCurve& curve, Message input, Dialect dialect);
  static AnyScalar from_dialect(const AnyCurve& curve, Message input, Dialect dialect);
  static Decoded<AnyScalar> try_from_text(const AnyCurve& curve, std::string_view text, Dialect dialect);
  static AnyScalar from_text(const AnyCurve& curve, std::string_view text, Dialect dialect);
  ///@}
  /// The hex of encode().
  [[nodiscard]] std::string to_hex() const { return char3::to_hex(encode()); }
  /// Decimal.
  [[nodiscard]] std::string to_string() const;
  /// Whether this is 0.
  [[nodiscard]] bool is_zero() const;
  /// The inverse. Throws std::domain_error if there is none: for 0, and on bn257 for the multiples of a
  /// factor of its order.
  [[nodiscard]] AnyScalar inverse() const;
  /// The inverse, or 0 if there is none. On a constant-time curve it does not reveal which.
  [[nodiscard]] AnyScalar inverse_or_zero() const;
  /// The square.
  [[nodiscard]] AnyScalar square() const { return *this * *this; }
  /// The least square root, if there is one.
  [[nodiscard]] std::optional<AnyScalar> sqrt() const;
  /// Bit i of the least non-negative representative, from the lowest.
  [[nodiscard]] bool bit(std::size_t i) const;
  /// The length of that number.
  [[nodiscard]] std::size_t bit_length() const;

  ///@{
  /// Field operations. Division throws as inverse() does.
  friend bool operator==(const AnyScalar& a, const AnyScalar& b) { return a.equals(b); }
  friend AnyScalar operator+(AnyScalar a, const AnyScalar& b) { return a += b; }
  friend AnyScalar operator-(AnyScalar a, const AnyScalar& b) { return a -= b; }
  friend AnyScalar operator-(const AnyScalar& a) { return AnyScalar() - a; }
  friend AnyScalar operator*(AnyScalar a, const AnyScalar& b) { return a *= b; }
  friend AnyScalar operator/(AnyScalar a, const AnyScalar& b) { return a /= b; }
  AnyScalar& operator+=(const AnyScalar& b);
  AnyScalar& operator-=(const AnyScalar& b);
  AnyScalar& operator*=(const AnyScalar& b);
  AnyScalar& operator/=(const AnyScalar& b);
  ///@}

  /// Writes to_string().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const AnyScalar& k) {
    return out << k.to_string();
  }

 private:
  static std::size_t uniform_size(const AnyCurve& curve);

  friend runtime::Access;
  [[nodiscard]] bool equals(const AnyScalar& b) const;

  std::uint64_t word_ = 0;  // the integer, while there is no curve
  bool is_signed_ = false;
};

///@{
/// Powers of a scalar, as in <char3/scalar.hpp>. These are templates so that no plain number becomes their
/// base.
template <std::same_as<AnyScalar> K, std::integral Integer>
requires(sizeof(Integer) <= 8) K pow(const K& k, Integer exponent) {
  return detail::power_by_integer(k, exponent, k.curve().scalar(1));
}
template <std::same_as<AnyScalar> K>
K pow(const K& k, const K& exponent) {
  const K one = (k + exponent).curve().scalar(1);
  return detail::power_by_secret(k, one * exponent, one);
}
template <std::same_as<AnyScalar> K>
K pow_vartime(const K& k, const K& exponent) {
  const K one = (k + exponent).curve().scalar(1);
  return detail::power_by_public(k, (one * exponent).encode(), one);
}
///@}

///@{
/// As in <char3/scalar_lists.hpp>. One scalar with a curve is enough, as in
/// `lagrange_coefficients({1, 2, 5}, curve.scalar(0))`.
void invert_each(detail::List<AnyScalar> ks, std::span<AnyScalar> out);
std::vector<AnyScalar> lagrange_coefficients(detail::List<AnyScalar> xs, const AnyScalar& at = 0);
std::vector<std::uint8_t> encode_each(detail::List<AnyScalar> ks);
[[nodiscard]] DecodeProgress try_decode_each(const AnyCurve& curve, Bytes bytes, std::span<AnyScalar> out);
void decode_each(const AnyCurve& curve, Bytes bytes, std::span<AnyScalar> out);
///@}

}  // namespace char3

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers of the values of one curve.
template <>
struct std::hash<char3::AnyScalar> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::AnyScalar& a) const { return char3::detail::hash_bytes(a.encode()); }
};

// NOLINTEND(bugprone-std-namespace-modification)
