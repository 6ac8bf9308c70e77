// A scalar is little-endian in the dialects of bytes, and one number in those of text.
#include <char3/detail/spans.hpp>

#include "dialects/numbers.hpp"
#include "dialects/text.hpp"
#include "dialects/words.hpp"

namespace char3 {
namespace dialects {
namespace {

void require_scalars(const Expected& scalar, Dialect dialect) {
  if (!has_scalars(scalar, dialect))
    detail::require_choice("dialect for " + scalar.what(), dialect, detail::scalar_dialects(scalar));
}

Decoded<ByteString> read_scalar_text(const Expected& scalar, Dialect dialect, std::string_view text) {
  const Words words = words_of(text, 1, dialect == Dialect::decimal ? punctuation : "");
  if (words.size() != 1) return DecodeFailure::wrong_count;
  const std::string digits = dialect == Dialect::snarkjs ? unquoted(words[0]) : words[0];
  if (!is_plain_decimal(digits)) return DecodeFailure::not_decimal;
  return detail::parse_natural(digits, scalar.size(Form::full));
}

}  // namespace
}  // namespace dialects

std::vector<Dialect> detail::scalar_dialects(const Expected& scalar) {
  std::vector<Dialect> found;
  std::ranges::copy_if(all_dialects, std::back_inserter(found),
                       [&](Dialect dialect) { return dialects::has_scalars(scalar, dialect); });
  return found;
}

std::vector<std::uint8_t> detail::scalar_encoded_in(const Expected& scalar, Dialect dialect, Bytes own) {
  dialects::require_scalars(scalar, dialect);
  if (dialect == Dialect::char3) return {own.begin(), own.end()};
  if (!is_text(dialect)) return {own.rbegin(), own.rend()};
  const std::string digits = dialects::split_numbers(own, own.size())[0].str();
  return {digits.begin(), digits.end()};
}

std::string detail::scalar_text_in(const Expected& scalar, Dialect dialect, Bytes own) {
  const auto bytes = scalar_encoded_in(scalar, dialect, own);
  return is_text(dialect) ? std::string(bytes.begin(), bytes.end()) : to_hex(bytes);
}

Decoded<std::vector<std::uint8_t>> detail::own_scalar_bytes(const Expected& scalar, Dialect dialect,
                                                            Bytes input, Spelling spelling) {
  dialects::require_scalars(scalar, dialect);
  if (is_text(dialect)) return dialects::read_scalar_text(scalar, dialect, dialects::characters_of(input));
  // Each layout is its own reverse.
  if (spelling == Spelling::raw) return scalar_encoded_in(scalar, dialect, input);
  const auto bytes = try_from_hex(dialects::characters_of(input));
  return bytes ? Decoded(scalar_encoded_in(scalar, dialect, *bytes)) : bytes.reason();
}

void detail::refuse_scalar(const Expected& scalar, Dialect dialect, Bytes input, Spelling spelling,
                           DecodeFailure reason) {
  const auto own = own_scalar_bytes(scalar, dialect, input, spelling);
  std::string message = "not " + scalar.what();
  if (dialect != Dialect::char3) message.append(" in the dialect ").append(name(dialect));
  message.append(": ").append(scalar.cause(reason, own ? own->size() : 0));
  throw DecodeError(reason, 0,
                    reason == DecodeFailure::wrong_count ? message + ": it takes one number" : message);
}

}  // namespace char3
