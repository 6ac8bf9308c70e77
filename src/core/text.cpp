#include <char3/detail/backend.hpp>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "core/select.hpp"

namespace char3 {
namespace {

using boost::multiprecision::cpp_int;

// Keys are kept in hex, so it takes no table and no branch on a digit, as a library's routine would.

/// 0xff if low <= c <= high, for numbers below 2^8.
unsigned within(unsigned c, unsigned low, unsigned high) {
  return ((low - 1 - c) & (c - high - 1)) >> 8 & 0xff;
}

char hex_digit(unsigned nibble) {
  return static_cast<char>(nibble + '0' + (within(nibble, 10, 15) & ('a' - '0' - 10)));
}

/// The digit's value, or above 15 for another character.
unsigned hex_value(char character) {
  const unsigned c = static_cast<unsigned char>(character);
  const unsigned lower = c | 0x20;
  const unsigned is_decimal = within(c, '0', '9');
  const unsigned is_letter = within(lower, 'a', 'f');
  return (is_decimal & (c - '0')) | (is_letter & (lower - 'a' + 10)) | (0x10 & ~(is_decimal | is_letter));
}

bool remove_hex_prefix(std::string_view& text) {
  const bool present =
      text.size() >= 2 && core::declassified(core::all(text[0] == '0', (text[1] | 0x20) == 'x'));
  if (present) text.remove_prefix(2);
  return present;
}

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }
bool is_hex_digit(char c) { return hex_value(c) < 16; }

}  // namespace

std::string to_hex(Bytes bytes) {
  std::string text(2 * bytes.size(), '0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    text[2 * i] = hex_digit(bytes[i] >> 4U);
    text[2 * i + 1] = hex_digit(bytes[i] & 15U);
  }
  return text;
}

Decoded<std::vector<std::uint8_t>> try_from_hex(std::string_view text) {
  remove_hex_prefix(text);
  std::vector<std::uint8_t> bytes(text.size() / 2);
  unsigned seen = text.size() % 2 == 0 ? 0 : hex_value(text.back());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const unsigned high = hex_value(text[2 * i]);
    const unsigned low = hex_value(text[2 * i + 1]);
    seen |= high | low;
    bytes[i] = static_cast<std::uint8_t>(high << 4 | low);
  }
  if (core::declassified(seen > 15)) return DecodeFailure::not_hex;
  if (text.size() % 2 != 0) return DecodeFailure::odd_hex_length;
  return bytes;
}

std::string detail::decimal(std::span<const std::uint64_t> limbs) {
  cpp_int value;
  import_bits(value, limbs.rbegin(), limbs.rend());
  return value.str();
}

Decoded<detail::SignedBytes> detail::parse_integer(std::string_view text) {
  constexpr std::size_t max_digits = 10000;
  SignedBytes result{text.starts_with('-'), {}};
  if (result.is_negative || text.starts_with('+')) text.remove_prefix(1);
  const bool hex = remove_hex_prefix(text);
  if (text.empty() || !std::all_of(text.begin(), text.end(), hex ? is_hex_digit : is_decimal_digit)) {
    return DecodeFailure::not_an_integer;
  }
  if (text.size() > max_digits) return DecodeFailure::too_many_digits;
  // Boost would read a leading zero as the mark of octal.
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
  export_bits(cpp_int(std::string(hex ? "0x" : "").append(text)), std::back_inserter(result.magnitude), 8);
  return result;
}

Decoded<std::vector<std::uint8_t>> detail::parse_natural(std::string_view text, std::size_t size) {
  const auto integer = parse_integer(text);
  if (!integer) return integer.reason();
  if (integer->is_negative || integer->magnitude.size() > size) return DecodeFailure::not_reduced;
  std::vector<std::uint8_t> bytes(size);
  std::ranges::copy_backward(integer->magnitude, bytes.end());
  return bytes;
}

}  // namespace char3
