// The text of field elements: their coefficients as integers, lowest first. An element of F_{3^m} is the
// number whose base-3 digits are its trits.
#include <char3/detail/field_basics.hpp>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/multiprecision/cpp_int.hpp>

namespace char3::detail {
namespace {

using Number =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

Number number_of(Bytes big_endian) {
  Number number;
  if (!big_endian.empty()) import_bits(number, big_endian.begin(), big_endian.end(), 8);
  return number;
}

/// An encoding is one long number, and the coefficients are its digits in the base radix(). Over F_p the
/// bytes are its digits in base 256, highest first; over F_3 in base 243, lowest first.
class Digits {
 public:
  explicit Digits(const FieldShape& shape) : shape_(shape) {}

  [[nodiscard]] Number modulus() const { return is_ternary() ? radix() : Number(shape_.characteristic()); }

  [[nodiscard]] std::vector<Number> coefficients(Bytes bytes) const {
    Number whole;
    for (std::size_t i = bytes.size(); i-- > 0;) whole = whole * byte_radix() + bytes[place(i)];
    return split(whole, radix());
  }

  [[nodiscard]] std::vector<std::uint8_t> bytes(const std::vector<Number>& coefficients) const {
    Number whole;
    for (std::size_t i = coefficients.size(); i-- > 0;) whole = whole * radix() + coefficients[i];
    std::vector<std::uint8_t> bytes(shape_.size);
    for (std::size_t i = 0; i < bytes.size(); ++i, whole /= byte_radix())
      bytes[place(i)] = static_cast<std::uint8_t>(integer_modulus(whole, byte_radix()));
    return bytes;
  }

  /// The lowest digits of a number, one for each coefficient.
  [[nodiscard]] std::vector<Number> split(Number whole, const Number& base) const {
    std::vector<Number> digits(shape_.count);
    for (Number& digit : digits) divide_qr(Number(whole), base, whole, digit);
    return digits;
  }

  /// The coefficient that an integer stands for. Modulo 3^m would mean nothing, so there only a sign is
  /// taken.
  [[nodiscard]] Decoded<Number> coefficient(const SignedBytes& integer, Reduction reduction) const {
    const Number magnitude = number_of(integer.magnitude);
    const Number bound = modulus();
    if (reduction == Reduction::refused && integer.is_negative) return DecodeFailure::not_reduced;
    if (magnitude >= bound && (is_ternary() || reduction == Reduction::refused))
      return DecodeFailure::not_reduced;
    if (!integer.is_negative) return Number(magnitude % bound);
    return is_ternary() ? with_trits_negated(magnitude) : (bound - magnitude % bound) % bound;
  }

 private:
  [[nodiscard]] bool is_ternary() const { return shape_.trits != 0; }
  [[nodiscard]] unsigned byte_radix() const { return is_ternary() ? 243 : 256; }
  [[nodiscard]] std::size_t place(std::size_t i) const { return is_ternary() ? i : shape_.size - 1 - i; }
  [[nodiscard]] Number radix() const {
    return is_ternary() ? pow(Number(3), static_cast<unsigned>(shape_.trits))
                        : Number(1) << 8 * shape_.size / shape_.count;
  }

  static Number with_trits_negated(Number a) {
    Number result;
    for (Number unit = 1; a != 0; a /= 3, unit *= 3) result += unit * (2 * integer_modulus(a, 3) % 3);
    return result;
  }

  const FieldShape& shape_;
};

/// The words of a list, as people and algebra systems write one.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  boost::split(words, text, boost::is_any_of(" \t\r\n,;[](){}<>\"'"), boost::token_compress_on);
  std::erase(words, "");
  return words;
}

Expected expected_element(const FieldShape& shape) {
  return {Subject::field, shape.curve, false,
          [&](Subject /*subject*/, Form form) { return form == Form::full ? shape.size : 0; }};
}

}  // namespace

std::string field_text(const FieldShape& shape, Bytes bytes) {
  std::string text;
  for (const Number& coefficient : Digits(shape).coefficients(bytes))
    (text += text.empty() ? "" : " ") += coefficient.str();
  return text;
}

Decoded<std::vector<std::uint8_t>> field_bytes(const FieldShape& shape, std::string_view text,
                                               Reduction reduction) {
  const auto words = words_of(text);
  if (words.size() != shape.count) return DecodeFailure::wrong_length;
  const Digits digits(shape);
  std::vector<Number> coefficients;
  for (const std::string& word : words) {
    const auto integer = parse_integer(word);
    const auto coefficient = integer ? digits.coefficient(*integer, reduction) : integer.reason();
    if (!coefficient) return coefficient.reason();
    coefficients.push_back(*coefficient);
  }
  return digits.bytes(coefficients);
}

std::vector<std::uint8_t> uniform_field_bytes(const FieldShape& shape, Bytes uniform) {
  const Digits digits(shape);
  return digits.bytes(digits.split(number_of(uniform), digits.modulus()));
}

void refuse_field_bytes(const FieldShape& shape, DecodeFailure reason, std::size_t size) {
  expected_element(shape).refuse(reason, size);
}

void refuse_field_text(const FieldShape& shape, DecodeFailure reason, std::string_view text) {
  if (reason != DecodeFailure::wrong_length) expected_element(shape).refuse_integer(reason, text);
  throw DecodeError(reason, 0,
                    "not a field element on " + std::string(shape.curve) +
                        ": wrong length: " + std::to_string(words_of(text).size()) +
                        " numbers, but an element takes " + std::to_string(shape.count));
}

}  // namespace char3::detail
