/// \file
/// What the elements of G1, G2 and GT have in common.
#pragma once

#include <char3/detail/slot.hpp>
#include <char3/detail/spans.hpp>
#include <char3/scalar.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// The base of T, which is a point of curve C or an element of its GT, compressed or not. It is the identity
/// by default. It is fixed-size and trivially copyable. T adds `forms`, `methods` and `size(form)`.
template <class T, class C, Form Default>
class Element {  // NOLINT(bugprone-crtp-constructor-accessibility): GtElement stands between it and T
 public:
  /// The curve.
  using Curve = C;
  /// The form of encode() and to_hex() when none is named.
  static constexpr Form default_form = Default;

  /// The neutral element.
  static T identity() { return {}; }
  /// The fixed generator. That of GT is the pairing of those of G1 and G2.
  static T generator() { return T(engine().generator()); }
  /// Uniform, from the system's generator.
  static T random() { return T(power(engine().generator(), Scalar<C>::random())); }
  /// Uniform, from the caller's generator.
  template <std::uniform_random_bit_generator Generator>
  static T random(Generator& source) {
    return T(power(engine().generator(), Scalar<C>::random(source)));
  }
  /// An element whose logarithm nobody knows; see docs/formats.md. The tag must not be empty.
  static T hash(Message message, Message domain_tag, const Options& options = {}) {
    return T(engine(options).hash(message, domain_tag));
  }

  /// Whether this is the neutral element.
  [[nodiscard]] bool is_identity() const { return self() == T(); }
  /// Whether this lies in the group of prime order. Only an unchecked decoder can make it false.
  [[nodiscard]] bool is_in_subgroup(const Options& options = {}) const {
    return engine(options).membership(self()) == DecodeFailure::none;
  }

  /// The encoding in form F, as a std::array.
  template <Form F = Default>
  [[nodiscard]] auto encode(const Options& options = {}) const {
    static_assert(T::size(F) != 0, "this group has no such form");
    std::array<std::uint8_t, T::size(F)> bytes{};
    detail::Codec<T>::encode({&self(), 1}, F, bytes, options.kernel);
    return bytes;
  }
  /// The encoding in a form chosen at run time. Throws std::invalid_argument if T has no such form.
  [[nodiscard]] std::vector<std::uint8_t> encode(Form form, const Options& options = {}) const {
    detail::require_choice("form", form, T::forms);
    std::vector<std::uint8_t> bytes(T::size(form));
    detail::Codec<T>::encode({&self(), 1}, form, bytes, options.kernel);
    return bytes;
  }
  /// The hex of the encoding.
  [[nodiscard]] std::string to_hex(Form form = Default) const { return char3::to_hex(encode(form)); }

  /// The form that has this many bytes, or DecodeFailure::wrong_length.
  static Decoded<Form> form_of_size(std::size_t size) {
    for (const Form form : T::forms) {
      if (T::size(form) == size) return form;
    }
    return DecodeFailure::wrong_length;
  }

  /// Any form, recognised by its length. Accepts only canonical encodings of members of the group.
  static Decoded<T> try_decode(Bytes bytes, const Options& options = {}) {
    return decode_as(bytes, detail::Membership::checked, options);
  }
  /// Like try_decode(), but throws DecodeError.
  static T decode(Bytes bytes, const Options& options = {}) {
    return detail::value_or_explain<T>(try_decode(bytes, options), bytes, options);
  }

  /// Like try_decode(), for trusted bytes: skips the test of the order. Arithmetic on a value outside
  /// the group gives unspecified values.
  static Decoded<T> try_decode_unchecked(Bytes bytes, const Options& options = {}) {
    return decode_as(bytes, detail::Membership::unchecked, options);
  }
  /// Like try_decode_unchecked(), but throws DecodeError.
  static T decode_unchecked(Bytes bytes, const Options& options = {}) {
    return detail::value_or_explain<T>(try_decode_unchecked(bytes, options), bytes, options);
  }

  /// try_decode() from hex.
  static Decoded<T> try_from_hex(std::string_view text) {
    const auto bytes = char3::try_from_hex(text);
    return bytes ? try_decode(*bytes) : bytes.reason();
  }
  /// Like try_from_hex(), but throws DecodeError.
  static T from_hex(std::string_view text) {
    const Decoded<T> value = try_from_hex(text);
    return value ? *value : from_text(text, Dialect::char3);  // which says why
  }

  /// The dialects that have this group; see docs/dialects.md.
  static std::vector<Dialect> dialects() { return detail::dialects_of(Slot()); }
  /// Its forms in a dialect, the default first; none if the dialect lacks the group.
  static std::vector<Form> dialect_forms(Dialect dialect) { return detail::forms_in(Slot(), dialect); }

  /// The encoding in a dialect; for one of text, its characters. Not constant-time. Throws
  /// std::invalid_argument if the dialect lacks the group, the form or this value.
  [[nodiscard]] std::vector<std::uint8_t> encode(Dialect dialect, std::optional<Form> form = {},
                                                 const Options& options = {}) const {
    return detail::encode_in(Slot(options, self()), dialect, form);
  }
  /// The same as the command writes it: text as it is, and bytes in hex.
  [[nodiscard]] std::string to_text(Dialect dialect, std::optional<Form> form = {},
                                    const Options& options = {}) const {
    return detail::text_in(Slot(options, self()), dialect, form);
  }

  /// The reverse of encode(dialect), from bytes or a string, in any of the dialect's forms and with the
  /// checks of try_decode(). Throws std::invalid_argument if the dialect lacks the group.
  static Decoded<T> try_from_dialect(Message input, Dialect dialect, const Options& options = {}) {
    return detail::try_decoded(Slot(options), dialect, input, detail::Spelling::raw);
  }
  /// Like try_from_dialect(), but throws DecodeError.
  static T from_dialect(Message input, Dialect dialect, const Options& options = {}) {
    return detail::decoded(Slot(options), dialect, input, detail::Spelling::raw);
  }
  /// Likewise, the reverse of to_text().
  static Decoded<T> try_from_text(std::string_view text, Dialect dialect, const Options& options = {}) {
    return detail::try_decoded(Slot(options), dialect, text, detail::Spelling::hex);
  }
  /// Like try_from_text(), but throws DecodeError.
  static T from_text(std::string_view text, Dialect dialect, const Options& options = {}) {
    return detail::decoded(Slot(options), dialect, text, detail::Spelling::hex);
  }

  /// Equality as group elements.
  friend bool operator==(const T& a, const T& b) {
    if constexpr (std::is_same_v<T, Plain>) {
      return engine().equal(a, b);
    } else {
      return a.torus() == b.torus();
    }
  }

  /// Writes to_hex().
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& a) {
    return out << a.to_hex();
  }

 protected:
  /// \cond
  using Plain = detail::Plain<T>;

  Element() = default;  // NOLINT(bugprone-crtp-constructor-accessibility): GtElement stands between it and T

  static const detail::GroupEngine<Plain, Scalar<C>>& engine(const Options& options = {}) {
    return detail::group_engine<T>(options.kernel);
  }
  static Plain power(const Plain& base, const Scalar<C>& k) {
    Plain result;
    engine().power_each({&base, 1}, {&k, 1}, {&result, 1}, {}, detail::Timing::promised);
    return result;
  }
  [[nodiscard]] const T& self() const { return static_cast<const T&>(*this); }
  /// \endcond

 private:
  using Slot = detail::TypedSlot<T>;

  static Decoded<T> decode_as(Bytes bytes, detail::Membership membership, const Options& options) {
    const auto form = form_of_size(bytes.size());
    if (!form) return form.reason();
    T value;
    const DecodeProgress progress =
        detail::Codec<T>::decode(bytes, *form, membership, {&value, 1}, options.kernel);
    return progress ? Decoded<T>(value) : progress.reason;
  }
};

/// An element of G1, G2 or GT of some curve, compressed or not.
template <class T>
concept GroupElement = std::is_base_of_v<Element<T, typename T::Curve, T::default_form>, T>;

}  // namespace char3

#pragma GCC visibility pop
