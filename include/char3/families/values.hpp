/// \file
/// The values of a curve that is given at run time. Each knows its curve and is immutable. An operation on
/// values of different curves throws std::invalid_argument.
#pragma once

#include <char3/detail/backend.hpp>
#include <char3/families/curve.hpp>
#include <char3/options.hpp>

#include <iosfwd>

#pragma GCC visibility push(default)

namespace char3::families {

/// What a Value is.
enum class Kind : std::uint8_t {
  scalar,  ///< an integer modulo r
  field,   ///< an element of F_{p^k}
  g1,      ///< a point of order r over F_p
  g2,      ///< a point of order r over F_{p^k}, which Frobenius multiplies by p
  gt,      ///< an r-th root of unity
};

template <Kind K>
class Value;

using Scalar = Value<Kind::scalar>;       ///< an integer modulo r
using FieldElement = Value<Kind::field>;  ///< an element of F_{p^k}, such as an unreduced pairing
using G1 = Value<Kind::g1>;               ///< written additively
using G2 = Value<Kind::g2>;               ///< written additively
using GT = Value<Kind::gt>;               ///< written multiplicatively

/// \cond
namespace internal {
template <Kind K>
struct Content;
}  // namespace internal
/// \endcond

/// A Scalar, a FieldElement, or an element of G1, G2 or GT. Scalars and field elements have the one form
/// `full`.
template <Kind K>
class Value {
 public:
  /// The form of encode() and to_hex() when none is named.
  static constexpr Form default_form = K == Kind::g1 || K == Kind::g2 ? Form::long_point : Form::full;

  /// The neutral element of a group; 0 for scalars and field elements.
  static Value identity(const Curve& curve);
  /// The fixed generator of a group, which for GT is the default pairing of the others; 1 for scalars, and X
  /// for field elements.
  static Value generator(const Curve& curve);
  /// See docs/formats.md. The tag must not be empty.
  static Value hash(const Curve& curve, Message message, Message domain_tag);
  /// Uniform, from the system's generator or from the caller's.
  template <std::uniform_random_bit_generator... Generator>
  static Value random(const Curve& curve, Generator&... generator) {
    std::vector<std::uint8_t> bytes(detail::uniform_size(curve.order_bits()));
    random_bytes(bytes, generator...);
    return from_uniform_bytes(curve, bytes);
  }

  /// The wire formats, longest first. GT has `t2` if k is even.
  static std::span<const Form> forms(const Curve& curve);
  /// Bytes in a form; 0 if there is no such form.
  static std::size_t size(const Curve& curve, Form form = default_form);

  /// Any form, recognised by its length. Accepts only canonical encodings of members of the group.
  static Decoded<Value> try_decode(const Curve& curve, Bytes bytes);
  /// Like try_decode(), for trusted bytes: skips the test of the order.
  static Decoded<Value> try_decode_unchecked(const Curve& curve, Bytes bytes);
  /// try_decode() from hex.
  static Decoded<Value> try_from_hex(const Curve& curve, std::string_view text) {
    const auto bytes = char3::try_from_hex(text);
    return bytes ? try_decode(curve, *bytes) : bytes.reason();
  }
  ///@{
  /// The twins that throw DecodeError.
  static Value decode(const Curve& curve, Bytes bytes);
  static Value decode_unchecked(const Curve& curve, Bytes bytes);
  static Value from_hex(const Curve& curve, std::string_view text);
  ///@}

  /// The encoding. Throws std::invalid_argument if there is no such form.
  [[nodiscard]] std::vector<std::uint8_t> encode(Form form = default_form) const;
  /// The hex of the encoding.
  [[nodiscard]] std::string to_hex(Form form = default_form) const { return char3::to_hex(encode(form)); }

  /// The curve.
  [[nodiscard]] const Curve& curve() const { return curve_; }
  /// Whether this is identity().
  [[nodiscard]] bool is_identity() const { return *this == identity(curve_); }
  /// The inverse in a group. For scalars and field elements the reciprocal, which throws
  /// std::domain_error if there is none.
  [[nodiscard]] Value inverse() const;
  /// The same, or 0 if there is none.
  [[nodiscard]] Value inverse_or_zero() const;
  /// The image under the p-th power map.
  [[nodiscard]] Value frobenius() const;
  /// Equality; false for values of different curves.
  bool operator==(const Value& b) const;

  /// Writes to_hex().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Value& a) {
    return out << a.to_hex();
  }

  /// \cond
  Value(const Value&) = default;  // also for moves, so that none is ever left empty
  Value& operator=(const Value&) = default;
  ~Value() = default;
  /// \endcond

 private:
  friend internal::Access;
  Value(const Curve& curve, std::shared_ptr<const internal::Content<K>> content)
      : curve_(curve), content_(std::move(content)) {}
  static Value from_uniform_bytes(const Curve& curve, Bytes bytes);

  Curve curve_;
  std::shared_ptr<const internal::Content<K>> content_;
};

/// A built-in integer, reduced.
Scalar scalar(const Curve& curve, std::int64_t value);

///@{
/// A decimal or `0x` integer, with or without a sign, reduced.
Decoded<Scalar> try_from_string_reduced(const Curve& curve, std::string_view text);
Scalar from_string_reduced(const Curve& curve, std::string_view text);
///@}

/// A big-endian integer of any length, reduced.
Scalar reduce(const Curve& curve, Bytes bytes);
/// Decimal.
std::string to_string(const Scalar& k);

}  // namespace char3::families

/// \cond
namespace char3::detail {

// Compilers disagree on whether a requires clause is part of a symbol's name, so the library exports none.
template <families::Kind K>
[[gnu::visibility("default")]] families::Value<K> sum(const families::Value<K>& a,
                                                      const families::Value<K>& b);
template <families::Kind K>
[[gnu::visibility("default")]] families::Value<K> negative(const families::Value<K>& a);

}  // namespace char3::detail
/// \endcond

namespace char3::families {

///@{
/// Sums of scalars, field elements or points.
template <Kind K>
requires(K != Kind::gt) Value<K>
operator+(const Value<K>& a, const Value<K>& b) { return detail::sum(a, b); }
template <Kind K>
requires(K != Kind::gt) Value<K>
operator-(const Value<K>& a) { return detail::negative(a); }
template <Kind K>
requires(K != Kind::gt) Value<K>
operator-(const Value<K>& a, const Value<K>& b) { return a + -b; }
///@}

///@{
/// Products of scalars, field elements or elements of GT.
Scalar operator*(const Scalar& a, const Scalar& b);
FieldElement operator*(const FieldElement& a, const FieldElement& b);
GT operator*(const GT& a, const GT& b);
template <Kind K>
auto operator/(const Value<K>& a, const Value<K>& b) -> decltype(a * b) {
  return a * b.inverse();
}
///@}

/// kP.
G1 operator*(const Scalar& k, const G1& p);
/// kQ, with k split along the Frobenius map.
G2 operator*(const Scalar& k, const G2& q);
/// g^k, likewise.
GT pow(const GT& g, const Scalar& k);

///@{
/// The sum of all `ks[i] * ps[i]`, and the product of all `gs[i]^ks[i]`, with shared squarings.
G1 multi_mul(const Curve& curve, std::span<const G1> ps, std::span<const Scalar> ks);
G2 multi_mul(const Curve& curve, std::span<const G2> ps, std::span<const Scalar> ks);
GT multi_pow(const Curve& curve, std::span<const GT> gs, std::span<const Scalar> ks);
///@}

}  // namespace char3::families

#pragma GCC visibility pop

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard allows these

/// For unordered containers.
template <char3::families::Kind K>
struct std::hash<char3::families::Value<K>> {
  /// Hashes the encoding.
  std::size_t operator()(const char3::families::Value<K>& a) const {
    return char3::detail::hash_bytes(a.encode());
  }
};

// NOLINTEND(bugprone-std-namespace-modification)
