// What every public field type has beside its arithmetic: random values, bytes, text, and derived operators.
#pragma once

#include <char3/detail/backend.hpp>

#include <iosfwd>

#pragma GCC visibility push(default)

namespace char3::detail {

/// How an encoding holds the `count` coefficients of an element. They lie in F_p, or in F_q if there are
/// trits.
struct FieldShape {
  std::string_view curve;
  std::size_t size;  // of an encoding
  std::size_t count;
  std::size_t trits = 0;                      // in a coefficient
  std::string (*characteristic)() = nullptr;  // p in decimal
};

enum class Reduction : std::uint8_t { allowed, refused };

///@{
/// Between an encoding and its text.
std::string field_text(const FieldShape& shape, Bytes bytes);
Decoded<std::vector<std::uint8_t>> field_bytes(const FieldShape& shape, std::string_view text,
                                               Reduction reduction);
///@}

/// The encoding of a uniform element, from shape.size + 16 uniform bytes. Not constant-time.
std::vector<std::uint8_t> uniform_field_bytes(const FieldShape& shape, Bytes uniform);

///@{
/// Each throws DecodeError: for `size` bytes, and for text.
[[noreturn]] void refuse_field_bytes(const FieldShape& shape, DecodeFailure reason, std::size_t size);
[[noreturn]] void refuse_field_text(const FieldShape& shape, DecodeFailure reason, std::string_view text);
///@}

/// The field at the foot of F's tower. Each step names the field below it.
template <class F>
struct FootOf {
  using type = F;
};

template <class F>
requires requires { typename F::Subfield; }
struct FootOf<F> : FootOf<typename F::Subfield> {};

/// Specialised for each kind of foot, with shape(), constant(n), encode(a), decode(bytes) of the right
/// length, and random(generator...).
template <class F, class Foot = typename FootOf<F>::type>
struct FieldCodec;

template <class F, class... Generator>
F random_by_bytes(Generator&... generator) {
  const FieldShape shape = FieldCodec<F>::shape();
  std::vector<std::uint8_t> uniform(shape.size + 16);
  random_bytes(uniform, generator...);
  return *FieldCodec<F>::decode(uniform_field_bytes(shape, uniform));
}

template <class F>
Decoded<F> try_decode_field(Bytes bytes) {
  return bytes.size() == FieldCodec<F>::shape().size ? FieldCodec<F>::decode(bytes)
                                                     : DecodeFailure::wrong_length;
}

template <class F>
Decoded<F> try_parse_field(std::string_view text, Reduction reduction) {
  const auto bytes = field_bytes(FieldCodec<F>::shape(), text, reduction);
  return bytes ? FieldCodec<F>::decode(*bytes) : bytes.reason();
}

template <class F>
F parse_field(std::string_view text, Reduction reduction) {
  const Decoded<F> a = try_parse_field<F>(text, reduction);
  if (!a) refuse_field_text(FieldCodec<F>::shape(), a.reason(), text);
  return *a;
}

template <class F, class Value>
Value field_or_refusal(const Decoded<Value>& decoded, std::size_t size = 0) {
  if (!decoded) refuse_field_bytes(FieldCodec<F>::shape(), decoded.reason(), size);
  return *decoded;
}

}  // namespace char3::detail

#pragma GCC visibility pop

// The towers are aggregates, which a base class would change, so macros give them these members; docs/api.md
// describes them. They are templates so that the library does not instantiate them for every field and
// kernel. NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type

#define CHAR3_FIELD_EXTENSION(Field)                           \
  template <class Self = Field>                                \
  static Self constant(std::int64_t value) {                   \
    return ::char3::detail::FieldCodec<Self>::constant(value); \
  }                                                            \
  CHAR3_FIELD_BYTES(Field)

#define CHAR3_FIELD_BYTES(Field)                                                     \
  template <class Self = Field>                                                      \
  [[nodiscard]] auto encode() const {                                                \
    return ::char3::detail::FieldCodec<Self>::encode(*this);                         \
  }                                                                                  \
  template <class Self = Field>                                                      \
  static Decoded<Self> try_decode(Bytes bytes) {                                     \
    return ::char3::detail::try_decode_field<Self>(bytes);                           \
  }                                                                                  \
  template <class Self = Field>                                                      \
  static Self decode(Bytes bytes) {                                                  \
    return ::char3::detail::field_or_refusal<Self>(try_decode(bytes), bytes.size()); \
  }

#define CHAR3_FIELD_BASICS(Field)                                                              \
  template <std::uniform_random_bit_generator... Generator>                                    \
  static Field random(Generator&... generator) {                                               \
    return ::char3::detail::FieldCodec<Field>::random(generator...);                           \
  }                                                                                            \
  template <class = void>                                                                      \
  [[nodiscard]] std::string to_hex() const {                                                   \
    return ::char3::to_hex(encode());                                                          \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Decoded<Self> try_from_hex(std::string_view text) {                                   \
    const auto bytes = ::char3::try_from_hex(text);                                            \
    return bytes ? Self::try_decode(*bytes) : bytes.reason();                                  \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Self from_hex(std::string_view text) {                                                \
    return Self::decode(::char3::detail::field_or_refusal<Self>(::char3::try_from_hex(text))); \
  }                                                                                            \
  template <class Self = Field>                                                                \
  [[nodiscard]] std::string to_string() const {                                                \
    return ::char3::detail::field_text(::char3::detail::FieldCodec<Self>::shape(), encode());  \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Decoded<Self> try_from_string_reduced(std::string_view text) {                        \
    return ::char3::detail::try_parse_field<Self>(text, ::char3::detail::Reduction::allowed);  \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Self from_string_reduced(std::string_view text) {                                     \
    return ::char3::detail::parse_field<Self>(text, ::char3::detail::Reduction::allowed);      \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Decoded<Self> try_from_string_strict(std::string_view text) {                         \
    return ::char3::detail::try_parse_field<Self>(text, ::char3::detail::Reduction::refused);  \
  }                                                                                            \
  template <class Self = Field>                                                                \
  static Self from_string_strict(std::string_view text) {                                      \
    return ::char3::detail::parse_field<Self>(text, ::char3::detail::Reduction::refused);      \
  }                                                                                            \
  template <class Traits>                                                                      \
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,   \
                                                      const Field& a) {                        \
    return out << a.to_string();                                                               \
  }                                                                                            \
  template <class Self = Field>                                                                \
  [[nodiscard]] Self inverse() const {                                                         \
    ::char3::detail::require_nonzero(is_zero());                                               \
    return inverse_or_zero();                                                                  \
  }                                                                                            \
  template <class Other = Field>                                                               \
  requires requires(const Other b) { b.inverse(); }                                            \
  Field operator/(const Other& b) const { return *this * b.inverse(); }                        \
  template <class = void>                                                                      \
  Field& operator+=(const Field& b) {                                                          \
    return *this = *this + b;                                                                  \
  }                                                                                            \
  template <class = void>                                                                      \
  Field& operator-=(const Field& b) {                                                          \
    return *this = *this - b;                                                                  \
  }                                                                                            \
  template <class Other = Field>                                                               \
  Field& operator*=(const Other& b) {                                                          \
    return *this = *this * b;                                                                  \
  }                                                                                            \
  template <class Other = Field>                                                               \
  Field& operator/=(const Other& b) {                                                          \
    return *this = *this / b;                                                                  \
  }

// NOLINTEND(bugprone-macro-parentheses)
