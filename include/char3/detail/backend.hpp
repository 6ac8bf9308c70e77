// What the public value types ask of a curve's back end, besides its engine.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/expected.hpp>
#include <char3/detail/natural.hpp>
#include <char3/detail/once.hpp>
#include <char3/secret.hpp>

#pragma GCC visibility push(default)

namespace char3::detail {

/// T is the scalar or one of the groups of its curve.
template <class T>
Expected expected() {
  using C = typename T::Curve;
  constexpr Subject subject = std::is_same_v<T, typename C::Scalar> ? Subject::scalar
                              : std::is_same_v<T, typename C::G1>   ? Subject::g1
                              : std::is_same_v<T, typename C::G2>   ? Subject::g2
                                                                    : Subject::gt;
  return {subject, C::name, false, [](Subject other, Form form) -> std::size_t {
            if (other == Subject::scalar) return form == Form::full ? C::Scalar::size() : 0;
            return other == Subject::gt ? C::gt_size(form)
                                        : C::point_size(other == Subject::g1 ? 1 : 2, form);
          }};
}

/// The decoded value, or a DecodeError that says why an input of `size` bytes is not a T.
template <class T, class Value>
Value value_or_refuse(const Decoded<Value>& decoded, std::size_t size = 0) {
  if (!decoded) expected<T>().refuse(decoded.reason(), size);
  return *decoded;
}

template <class Range>
std::size_t hash_bytes(const Range& bytes) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

/// A bit that depends on secrets and that the library is documented to reveal, such as whether an input is
/// valid. See core::declassified().
bool revealed(bool bit);

/// Throws std::domain_error for a divisor that is 0, and reveals nothing else of it.
void require_nonzero(bool is_zero);

/// The representation inside a public value.
struct Storage {
  template <class T>
  static auto& of(T& value) {
    return value.storage_;
  }
};

template <class C>
struct ScalarArithmetic {
  /// Montgomery form, with one spare bit.
  using Value = Limbs<C::order_bits() / 64 + 1>;
  /// The least non-negative representative.
  using Plain = Limbs<limbs_for(C::order_bits())>;

  static Value reduce(Bytes bytes);
  static void from_integer(Value& out, std::uint64_t word, bool is_signed);
  /// Whether the bytes are below the order.
  static bool read(Bytes bytes, Value& out);
  static Plain plain(const Value& a);
  static void write(const Value& a, std::span<std::uint8_t> out);
  static std::string to_string(const Value& a);
  static bool equal(const Value& a, const Value& b);
  // These write in place, since a copy would wait for the limbs. `out` may be an operand.
  static void add(Value& out, const Value& a, const Value& b);
  static void subtract(Value& out, const Value& a, const Value& b);
  static void multiply(Value& out, const Value& a, const Value& b);
  static Value inverse_or_zero(const Value& a);
};

template <class P>
struct AffineCoordinates {
  static typename P::Coordinates of(const P& p);
  static Decoded<P> point(const typename P::Field& x, const typename P::Field& y);
  /// The same without the test of membership, on the tuned curves over prime fields.
  static Decoded<P> curve_point(const typename P::Field& x, const typename P::Field& y);
};

struct SignedBytes {
  bool is_negative = false;
  std::vector<std::uint8_t> magnitude;  // big-endian
};

/// A decimal or 0x integer of at most 10,000 digits, with or without a sign.
Decoded<SignedBytes> parse_integer(std::string_view text);

/// The same as `size` big-endian bytes. One that is negative or longer is DecodeFailure::not_reduced.
Decoded<std::vector<std::uint8_t>> parse_natural(std::string_view text, std::size_t size);

/// The k of RFC 9380 for C, a curve or its prime field: the bits of security that its hashes keep.
template <class C>
inline constexpr std::size_t hash_strength = 128;

template <class C>
requires requires { C::Parameters::Family::hash_strength; }
inline constexpr std::size_t hash_strength<C> = C::Parameters::Family::hash_strength;

/// Reducing this many uniform bytes by a modulus of this many bits leaves a bias below 2^-strength.
constexpr std::size_t uniform_size(std::size_t bits, std::size_t strength = 128) {
  return (bits + strength + 7) / 8;
}

/// By the shorter hash function whose collisions cost 2^strength.
inline void expand_message(Message message, Message domain_tag, std::span<std::uint8_t> out,
                           std::size_t strength) {
  (strength <= 128 ? char3::expand_message : expand_message_sha512)(message, domain_tag, out);
}

}  // namespace char3::detail

#pragma GCC visibility pop
