#include <char3/errors.hpp>

#include <string>

namespace char3 {

std::string_view describe(DecodeFailure reason) {
  switch (reason) {
    case DecodeFailure::none:
      break;
    case DecodeFailure::wrong_length:
      return "wrong length";
    case DecodeFailure::not_hex:
      return "a character is not a hex digit";
    case DecodeFailure::odd_hex_length:
      return "an odd number of hex digits";
    case DecodeFailure::not_an_integer:
      return "not a decimal or 0x integer";
    case DecodeFailure::too_many_digits:
      return "an integer has more than 10,000 digits";
    case DecodeFailure::byte_above_242:
      return "a byte is above 242, so it does not hold five trits";
    case DecodeFailure::nonzero_padding:
      return "the padding is not zero";
    case DecodeFailure::not_reduced:
      return "a number is not reduced: it is not below its modulus";
    case DecodeFailure::bad_flags:
      return "the flag bits do not suit this form";
    case DecodeFailure::bad_identity:
      return "marked as the identity, but the rest is not zero";
    case DecodeFailure::not_on_curve:
      return "the point is not on the curve";
    case DecodeFailure::not_in_subgroup:
      return "the point is on the curve but not in the subgroup of prime order that is asked for";
    case DecodeFailure::not_in_t2:
      return "the value is not in GT: its norm is not 1, so it is outside the torus T2";
    case DecodeFailure::not_in_t6:
      return "the value is not in GT: it is outside the torus T6";
    case DecodeFailure::not_in_gt:
      return "the value is not in GT: it has the wrong order";
    case DecodeFailure::not_decimal:
      return "a number is not plain decimal: only digits, with no sign and no leading zero";
    case DecodeFailure::wrong_count:
      return "too few or too many numbers";
    case DecodeFailure::bad_brackets:
      return "the brackets and commas are not as expected";
    case DecodeFailure::not_affine:
      return "the point is not affine: its third coordinate must be 1, or it must be (0, 1, 0)";
  }
  return "no error";
}

DecodeError::DecodeError(DecodeFailure reason) : DecodeError(reason, 0, std::string(describe(reason))) {}

DecodeError::DecodeError(DecodeFailure reason, std::size_t index)
    : DecodeError(reason, index, "at index " + std::to_string(index) + ": " + std::string(describe(reason))) {
}

DecodeError::DecodeError(DecodeFailure reason, std::size_t index, const std::string& message)
    : runtime_error(message), reason_(reason), index_(index) {}

DecodeError::~DecodeError() = default;

}  // namespace char3
