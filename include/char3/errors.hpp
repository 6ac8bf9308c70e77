/// \file
/// What decoders throw, and what their non-throwing twins return.
#pragma once

#include <char3/detail/standard.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#pragma GCC visibility push(default)

namespace char3 {

/// Why bytes or text are not a value.
enum class DecodeFailure : std::uint8_t {
  none,             ///< they are one
  wrong_length,     ///< no form has this length
  not_hex,          ///< a character is not a hexadecimal digit
  odd_hex_length,   ///< half a byte is left over
  not_an_integer,   ///< text is not a decimal or 0x integer
  too_many_digits,  ///< an integer has more than 10,000 digits
  byte_above_242,   ///< a byte does not hold five trits
  nonzero_padding,  ///< a trit after the last is not zero
  not_reduced,      ///< a number is not below its modulus
  bad_flags,        ///< the flag bits do not suit the form
  bad_identity,     ///< marked as the identity, but the rest is not zero
  not_on_curve,     ///< no such point
  not_in_subgroup,  ///< a point of the curve that is outside G1, or G2
  not_in_t2,        ///< a field element whose norm is not 1
  not_in_t6,        ///< an element outside the torus T6
  not_in_gt,        ///< an element of T6 of the wrong order
  not_decimal,      ///< a dialect's number has a sign, a leading zero, or a character that is no digit
  wrong_count,      ///< a dialect's text has too few or too many numbers
  bad_brackets,     ///< the brackets and commas are not those of the dialect
  not_affine,       ///< a point's third coordinate is not 1, nor is it infinity as the dialect writes it
};

/// The reason as a phrase for people.
std::string_view describe(DecodeFailure reason);

/// Thrown by decoders. `what()` says what was expected, on which curve, and why the input is not that.
class DecodeError : public std::runtime_error {
 public:
  /// A failure of a single value.
  explicit DecodeError(DecodeFailure reason);
  /// A failure of the value at `index` in a batch.
  DecodeError(DecodeFailure reason, std::size_t index);
  /// A failure whose `what()` is `message`.
  DecodeError(DecodeFailure reason, std::size_t index, const std::string& message);
  /// \cond
  DecodeError(const DecodeError&) = default;
  DecodeError& operator=(const DecodeError&) = default;
  ~DecodeError() override;  // in the library, so that there is one copy of it
  /// \endcond

  /// Why decoding failed.
  [[nodiscard]] DecodeFailure reason() const noexcept { return reason_; }
  /// The position in its batch of the value that failed; 0 for a single value.
  [[nodiscard]] std::size_t index() const noexcept { return index_; }

 private:
  DecodeFailure reason_;
  std::size_t index_ = 0;
};

/// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Decoded {
 public:
  /// A success.
  Decoded(T value) : value_(std::move(value)) {}
  /// A failure.
  Decoded(DecodeFailure reason) : reason_(reason) {}

  /// Whether there is a value.
  explicit operator bool() const noexcept { return reason_ == DecodeFailure::none; }
  /// Why there is no value, or DecodeFailure::none.
  [[nodiscard]] DecodeFailure reason() const noexcept { return reason_; }
  /// The value. Throws DecodeError if there is none, with the reason alone; a decoder's throwing twin says
  /// more.
  [[nodiscard]] T value() const { return *operator->(); }
  /// The same as value().
  T operator*() const { return value(); }
  /// A member of the value. Throws DecodeError if there is none.
  const T* operator->() const {
    if (!value_) throw DecodeError(reason_);
    return &*value_;
  }

 private:
  std::optional<T> value_;
  DecodeFailure reason_ = DecodeFailure::none;
};

/// How far the decoding of a batch got.
struct DecodeProgress {
  std::size_t count = 0;                       ///< this many leading values were decoded
  DecodeFailure reason = DecodeFailure::none;  ///< why the next one was not

  /// Whether all were decoded.
  explicit operator bool() const noexcept { return reason == DecodeFailure::none; }
};

}  // namespace char3

#pragma GCC visibility pop
