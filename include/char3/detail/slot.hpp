// The boundary between the public value types and the dialects, which the library has once for all curves.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/scalar_dialects.hpp>

#pragma GCC visibility push(default)

namespace char3::detail {

/// Holds one value of one group, which is reached through char3's own encodings.
class Slot {
 public:
  Slot(const Expected& group, Form default_form) : group_(group), default_form_(default_form) {}
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;

  [[nodiscard]] const Expected& group() const { return group_; }
  [[nodiscard]] Form default_form() const { return default_form_; }

  /// Any form, by its length. A failure leaves the value as it was.
  virtual DecodeFailure read(Bytes bytes, Membership membership) = 0;
  [[nodiscard]] virtual std::vector<std::uint8_t> write(Form form) const = 0;
  [[nodiscard]] virtual bool is_identity() const = 0;
  virtual void set_identity() = 0;
  virtual void invert() = 0;
  /// Only for a point of a ternary curve, whose encoding lacks y: its ternary::AffinePoint.
  [[nodiscard]] virtual const void* storage() const = 0;

 protected:
  ~Slot() = default;

 private:
  Expected group_;
  Form default_form_;
};

///@{
/// As the members of Element. Reading and writing throw std::invalid_argument for what the dialect lacks.
std::vector<Dialect> dialects_of(const Slot& slot);
std::vector<Form> forms_in(const Slot& slot, Dialect dialect);
std::vector<std::uint8_t> encode_in(const Slot& slot, Dialect dialect, std::optional<Form> form);
std::string text_in(const Slot& slot, Dialect dialect, std::optional<Form> form);
DecodeFailure decode_in(Slot& slot, Dialect dialect, Bytes input, Spelling spelling);
///@}

/// Throws the DecodeError for an input that was refused. It decodes the input in the other ways that might
/// have been meant, so that the message can name those that work.
[[noreturn]] void refuse_input(Slot& slot, Dialect dialect, Bytes input, Spelling spelling,
                               DecodeFailure reason);

///@{
/// What decode_in() leaves in a slot that has value(), as the `try_` decoders and their twins give it.
template <class S>
auto try_decoded(S&& slot, Dialect dialect, Message input, Spelling spelling) {
  const DecodeFailure reason = decode_in(slot, dialect, input.bytes(), spelling);
  return reason == DecodeFailure::none ? Decoded(slot.value()) : reason;
}
template <class S>
auto decoded(S&& slot, Dialect dialect, Message input, Spelling spelling) {
  const DecodeFailure reason = decode_in(slot, dialect, input.bytes(), spelling);
  if (reason != DecodeFailure::none) refuse_input(slot, dialect, input.bytes(), spelling, reason);
  return slot.value();
}
///@}

/// For the group T of a curve that has a type.
template <class T>
class TypedSlot final : public Slot {
 public:
  explicit TypedSlot(const Options& options = {}, T value = {})
      : Slot(expected<T>(), T::default_form), options_(options), value_(std::move(value)) {}

  [[nodiscard]] const T& value() const { return value_; }

  DecodeFailure read(Bytes bytes, Membership membership) override {
    const auto value = membership == Membership::checked ? T::try_decode(bytes, options_)
                                                         : T::try_decode_unchecked(bytes, options_);
    if (value) value_ = *value;
    return value.reason();
  }
  [[nodiscard]] std::vector<std::uint8_t> write(Form form) const override {
    return value_.encode(form, options_);
  }
  [[nodiscard]] bool is_identity() const override { return value_.is_identity(); }
  void set_identity() override { value_ = {}; }
  void invert() override { value_ = T(group_engine<T>().inverse(value_)); }
  [[nodiscard]] const void* storage() const override { return &Storage::of(value_); }

 private:
  Options options_;
  T value_;
};

/// The value decoded from char3's own `bytes`, or the DecodeError that says why they are not a T.
template <class T, class Value>
Value value_or_explain(const Decoded<Value>& decoded, Bytes bytes, const Options& options) {
  if (decoded) return *decoded;
  TypedSlot<T> slot(options);
  refuse_input(slot, Dialect::char3, bytes, Spelling::raw, decoded.reason());
}

}  // namespace char3::detail

#pragma GCC visibility pop
