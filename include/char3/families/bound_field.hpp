/// \file
/// F_{p^k} of a families::Bound curve.
#pragma once

#include <char3/detail/field_basics.hpp>
#include <char3/families/values.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
namespace detail {

/// A copy of `S::curve()`, which outlives the static that S may keep it in.
template <class S>
const families::Curve& curve_of() {
  return detail::computed_once([] { return S::curve(); });
}

/// A value of `S::curve()` that can be made by default, as the identity.
template <families::Kind K, class S>
class Held {
 public:
  using Value = families::Value<K>;

  Held() = default;
  Held(const Value& value) : value_(value) {}
  static Held one() { return {}; }

  [[nodiscard]] Value get() const { return value_ ? *value_ : Value::identity(curve_of<S>()); }
  bool operator==(const Held& b) const { return get() == b.get(); }

 private:
  std::optional<Value> value_;
};

}  // namespace detail
/// \endcond

namespace families {

/// An element of F_{p^k} on `S::curve()`: `C::Field`, and the field of all coordinates. 0 by default. It also
/// has the members that docs/api.md lists for all fields, but for `size`.
template <class S>
class BoundField {
 public:
  BoundField() = default;
  /// The same element. Throws std::invalid_argument if it is of another curve.
  explicit BoundField(const FieldElement& a) : value_(a + FieldElement::identity(detail::curve_of<S>())) {}

  /// 1.
  static BoundField one() {
    return BoundField(
        FieldElement::decode(detail::curve_of<S>(), GT::identity(detail::curve_of<S>()).encode()));
  }

  /// The same element, with its encodings.
  [[nodiscard]] FieldElement value() const { return value_.get(); }

  ///@{
  /// Field operations.
  [[nodiscard]] bool is_zero() const { return value().is_identity(); }
  bool operator==(const BoundField& b) const { return value() == b.value(); }
  BoundField operator+(const BoundField& b) const { return BoundField(value() + b.value()); }
  BoundField operator-(const BoundField& b) const { return BoundField(value() - b.value()); }
  BoundField operator-() const { return BoundField(-value()); }
  BoundField operator*(const BoundField& b) const { return BoundField(value() * b.value()); }
  [[nodiscard]] BoundField square() const { return *this * *this; }
  [[nodiscard]] BoundField inverse_or_zero() const { return BoundField(value().inverse_or_zero()); }
  [[nodiscard]] BoundField frobenius() const { return BoundField(value().frobenius()); }
  ///@}

  /// \cond
  CHAR3_FIELD_EXTENSION(BoundField)
  CHAR3_FIELD_BASICS(BoundField)
  /// \endcond

 private:
  detail::Held<Kind::field, S> value_;
};

}  // namespace families

/// \cond
template <class S>
struct detail::FieldCodec<families::BoundField<S>, families::BoundField<S>> {
  using F = families::BoundField<S>;

  static FieldShape shape() {
    const families::Curve& curve = curve_of<S>();
    return {S::name, families::FieldElement::size(curve), static_cast<std::size_t>(curve.embedding_degree()),
            0, [] { return curve_of<S>().characteristic(); }};
  }
  static F constant(std::int64_t value) {
    std::string text = std::to_string(value);
    for (std::size_t i = 1; i < shape().count; ++i) text += " 0";
    return F::from_string_reduced(text);
  }
  static auto encode(const F& a) { return a.value().encode(); }
  static Decoded<F> decode(Bytes bytes) {
    const auto a = families::FieldElement::try_decode(curve_of<S>(), bytes);
    return a ? Decoded<F>(F(*a)) : a.reason();
  }
  template <class... Generator>
  static F random(Generator&... generator) {
    return random_by_bytes<F>(generator...);
  }
};

template <class S>
struct detail::Blank<families::BoundField<S>> : BlankByDefault<families::BoundField<S>> {};
/// \endcond

}  // namespace char3

#pragma GCC visibility pop
