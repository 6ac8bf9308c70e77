/// \file
/// Integers modulo the group order.
#pragma once

#include <char3/detail/scalar_algorithms.hpp>
#include <char3/detail/scalar_dialects.hpp>

#include <array>
#include <iosfwd>
#include <type_traits>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

template <class K>
concept is_scalar = std::is_same_v<K, typename K::Curve::Scalar>;

template <class C>
const OrderFacts& order_facts_of() {
  return detail::computed_once([] { return order_facts(C::order()); });
}

}  // namespace detail

/// An integer modulo the order of the groups of curve C. Zero by default. Where `C::is_constant_time`, so are
/// its arithmetic, its bytes and its hex; decimal text is not.
template <class C>
class Scalar {
  using Arithmetic = detail::ScalarArithmetic<C>;
  using Value = typename Arithmetic::Value;

 public:
  /// The curve.
  using Curve = C;
  /// Bytes in an encoding.
  static constexpr std::size_t size() { return (C::order_bits() + 7) / 8; }

  Scalar() = default;

  /// A built-in integer, reduced.
  template <std::integral Integer>
  requires(sizeof(Integer) <= 8) Scalar(Integer value) {
    Arithmetic::from_integer(storage_, static_cast<std::uint64_t>(value), std::is_signed_v<Integer>);
  }

  /// A big-endian integer of any length, reduced.
  static Scalar reduce(Bytes bytes) { return holding(Arithmetic::reduce(bytes)); }

  /// Uniform, from the system's generator.
  static Scalar random() {
    Secret bytes(uniform_bytes());
    random_bytes(*bytes);
    return reduce(*bytes);
  }
  /// Uniform, from the caller's generator.
  template <std::uniform_random_bit_generator Generator>
  static Scalar random(Generator& generator) {
    Secret bytes(uniform_bytes());
    random_bytes(*bytes, generator);
    return reduce(*bytes);
  }
  /// RFC 9380's hash_to_field. The tag must not be empty.
  static Scalar hash(Message message, Message domain_tag) {
    Secret bytes(uniform_bytes());
    detail::expand_message(message, domain_tag, *bytes, detail::hash_strength<C>);
    return reduce(*bytes);
  }

  /// size() big-endian bytes, as a std::array.
  [[nodiscard]] auto encode() const {
    std::array<std::uint8_t, size()> bytes{};
    Arithmetic::write(storage_, bytes);
    return bytes;
  }
  /// Exactly size() bytes that hold a number below the order.
  static Decoded<Scalar> try_decode(Bytes bytes) {
    if (bytes.size() != size()) return DecodeFailure::wrong_length;
    Scalar k;
    return Arithmetic::read(bytes, k.storage_) ? Decoded(k) : DecodeFailure::not_reduced;
  }
  /// Like try_decode(), but throws DecodeError.
  static Scalar decode(Bytes bytes) {
    return detail::value_or_refuse<Scalar>(try_decode(bytes), bytes.size());
  }

  /// The hex of encode().
  [[nodiscard]] std::string to_hex() const { return char3::to_hex(encode()); }
  /// try_decode() from hex.
  static Decoded<Scalar> try_from_hex(std::string_view text) {
    const auto bytes = char3::try_from_hex(text);
    return bytes ? try_decode(*bytes) : bytes.reason();
  }
  /// Like try_from_hex(), but throws DecodeError.
  static Scalar from_hex(std::string_view text) {
    return decode(detail::value_or_refuse<Scalar>(char3::try_from_hex(text)));
  }

  /// Decimal.
  [[nodiscard]] std::string to_string() const { return Arithmetic::to_string(storage_); }
  /// A decimal or `0x` integer of at most 10,000 digits, with or without a sign, reduced.
  static Decoded<Scalar> try_from_string_reduced(std::string_view text) {
    const auto integer = detail::parse_integer(text);
    if (!integer) return integer.reason();
    const Scalar magnitude = reduce(integer->magnitude);
    return integer->is_negative ? -magnitude : magnitude;
  }
  /// Like try_from_string_reduced(), but throws DecodeError.
  static Scalar from_string_reduced(std::string_view text) {
    const auto k = try_from_string_reduced(text);
    if (!k) expected().refuse_integer(k.reason(), text);
    return *k;
  }

  /// Like try_from_string_reduced(), but a number that has a minus sign or is not below the order is
  /// DecodeFailure::not_reduced.
  static Decoded<Scalar> try_from_string_strict(std::string_view text) {
    const auto bytes = detail::parse_natural(text, size());
    return bytes ? try_decode(*bytes) : bytes.reason();
  }
  /// Like try_from_string_strict(), but throws DecodeError.
  static Scalar from_string_strict(std::string_view text) {
    const auto k = try_from_string_strict(text);
    if (!k) expected().refuse_integer(k.reason(), text);
    return *k;
  }

  ///@{
  /// In a dialect, as for points; see docs/dialects.md. Not constant-time.
  static std::vector<Dialect> dialects() { return detail::scalar_dialects(expected()); }
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect) const {
    return detail::scalar_encoded_in(expected(), dialect, encode());
  }
  [[nodiscard]] std::string to_text(Dialect dialect) const {
    return detail::scalar_text_in(expected(), dialect, encode());
  }
  static Decoded<Scalar> try_from_dialect(Message input, Dialect dialect) {
    return detail::try_scalar_in(expected(), dialect, input, detail::Spelling::raw, try_decode);
  }
  static Scalar from_dialect(Message input, Dialect dialect) {
    return detail::scalar_in(expected(), dialect, input, detail::Spelling::raw, try_decode);
  }
  static Decoded<Scalar> try_from_text(std::string_view text, Dialect dialect) {
    return detail::try_scalar_in(expected(), dialect, text, detail::Spelling::hex, try_decode);
  }
  static Scalar from_text(std::string_view text, Dialect dialect) {
    return detail::scalar_in(expected(), dialect, text, detail::Spelling::hex, try_decode);
  }
  ///@}

  /// Bit i of the least non-negative representative, from the lowest; 0 past its end.
  [[nodiscard]] bool bit(std::size_t i) const { return detail::bit_of(*Secret(encode()), i); }
  /// The length of that number, which is 0 for 0. Not constant-time.
  [[nodiscard]] std::size_t bit_length() const { return detail::bit_length_of(encode()); }

  /// \cond
  [[nodiscard, gnu::always_inline]] auto limbs() const { return Arithmetic::plain(storage_); }
  /// \endcond
  /// Whether this is 0.
  [[nodiscard]] bool is_zero() const { return *this == Scalar(); }
  /// The inverse. Throws std::domain_error if there is none: for 0, and on bn257 for the multiples of a
  /// factor of its order. Its time reveals only whether it throws.
  [[nodiscard]] Scalar inverse() const { return detail::checked_inverse(*this); }
  /// The inverse, or 0 if there is none.
  [[nodiscard]] Scalar inverse_or_zero() const { return holding(Arithmetic::inverse_or_zero(storage_)); }
  /// The square.
  [[nodiscard]] Scalar square() const { return *this * *this; }
  /// The least square root, if there is one. Not constant-time.
  [[nodiscard]] std::optional<Scalar> sqrt() const {
    const auto& roots =
        detail::computed_once([] { return detail::ScalarRoots<Scalar>(detail::order_facts_of<C>(), 1); });
    return roots.of(*this);
  }

  ///@{
  /// Field operations. Division multiplies by inverse(), and throws where that does.
  friend bool operator==(const Scalar& a, const Scalar& b) {
    return Arithmetic::equal(a.storage_, b.storage_);
  }
  friend Scalar operator+(const Scalar& a, const Scalar& b) { return result_of<Arithmetic::add>(a, b); }
  friend Scalar operator-(const Scalar& a, const Scalar& b) { return result_of<Arithmetic::subtract>(a, b); }
  friend Scalar operator-(const Scalar& a) { return Scalar() - a; }
  friend Scalar operator*(const Scalar& a, const Scalar& b) { return result_of<Arithmetic::multiply>(a, b); }
  friend Scalar operator/(const Scalar& a, const Scalar& b) { return a * b.inverse(); }
  Scalar& operator+=(const Scalar& b) { return assign<Arithmetic::add>(*this, b); }
  Scalar& operator-=(const Scalar& b) { return assign<Arithmetic::subtract>(*this, b); }
  Scalar& operator*=(const Scalar& b) { return assign<Arithmetic::multiply>(*this, b); }
  Scalar& operator/=(const Scalar& b) { return *this = *this / b; }
  ///@}

  /// Writes to_string().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const Scalar& k) {
    return out << k.to_string();
  }

 private:
  static detail::Expected expected() { return detail::expected<Scalar>(); }

  static auto uniform_bytes() {
    return std::array<std::uint8_t, detail::uniform_size(C::order_bits(), detail::hash_strength<C>)>{};
  }

  static Scalar holding(const Value& value) {
    Scalar k;
    k.storage_ = value;
    return k;
  }

  template <auto Operation>
  Scalar& assign(const Scalar& a, const Scalar& b) {
    Operation(storage_, a.storage_, b.storage_);
    return *this;
  }

  template <auto Operation>
  static Scalar result_of(const Scalar& a, const Scalar& b) {
    Scalar k;
    k.assign<Operation>(a, b);
    return k;
  }

  friend detail::Storage;
  Value storage_{};
};

/// k^exponent, where 0^0 is 1. A negative exponent raises inverse(). The time depends on the exponent alone.
template <class C, std::integral Integer>
requires(sizeof(Integer) <= 8) Scalar<C> pow(const Scalar<C>& k, Integer exponent) {
  return detail::power_by_integer<Scalar<C>>(k, exponent, 1);
}

/// k to the power of the least non-negative representative of `exponent`.
template <class C>
Scalar<C> pow(const Scalar<C>& k, const Scalar<C>& exponent) {
  return detail::power_by_secret<Scalar<C>>(k, exponent, 1);
}

/// The same, in a time that depends on the exponent.
template <class C>
Scalar<C> pow_vartime(const Scalar<C>& k, const Scalar<C>& exponent) {
  return detail::power_by_public<Scalar<C>>(k, exponent.encode(), 1);
}

}  // namespace char3

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers.
template <class C>
struct std::hash<char3::Scalar<C>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::Scalar<C>& k) const { return char3::detail::hash_bytes(k.encode()); }
};

// NOLINTEND(bugprone-std-namespace-modification)
