#include <char3/detail/backend.hpp>

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <boost/multiprecision/cpp_int.hpp>

namespace char3 {
namespace {

using boost::multiprecision::cpp_int;

bool remove_hex_prefix(std::string_view& text) {
  const bool present = text.starts_with("0x") || text.starts_with("0X");
  if (present) text.remove_prefix(2);
  return present;
}

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }
bool is_hex_digit(char c) { return is_decimal_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F'); }

}  // namespace

std::string to_hex(Bytes bytes) {
  std::string text(2 * bytes.size(), '0');
  boost::algorithm::hex_lower(bytes.begin(), bytes.end(), text.begin());
  return text;
}

Decoded<std::vector<std::uint8_t>> try_from_hex(std::string_view text) {
  remove_hex_prefix(text);
  if (!std::all_of(text.begin(), text.end(), is_hex_digit)) return DecodeFailure::not_hex;
  if (text.size() % 2 != 0) return DecodeFailure::odd_hex_length;
  std::vector<std::uint8_t> bytes(text.size() / 2);
  boost::algorithm::unhex(text.begin(), text.end(), bytes.data());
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
