// From a dialect and a spelling to the code that reads or writes it.
#include "dialects/binary.hpp"
#include "dialects/text.hpp"

namespace char3 {

std::vector<std::uint8_t> detail::encode_in(const Slot& slot, Dialect dialect, std::optional<Form> form) {
  const Form chosen = dialects::chosen_form(slot, dialect, form);
  if (!is_text(dialect)) return dialects::write_binary(slot, dialect, chosen);
  const std::string text = dialects::write_text(slot, dialect);
  return {text.begin(), text.end()};
}

std::string detail::text_in(const Slot& slot, Dialect dialect, std::optional<Form> form) {
  const auto bytes = encode_in(slot, dialect, form);
  return is_text(dialect) ? std::string(bytes.begin(), bytes.end()) : to_hex(bytes);
}

DecodeFailure detail::decode_in(Slot& slot, Dialect dialect, Bytes input, Spelling spelling) {
  if (dialect != Dialect::char3) dialects::chosen_form(slot, dialect);  // it throws if there is none
  if (is_text(dialect)) return dialects::read_text(slot, dialect, dialects::characters_of(input));
  if (spelling == Spelling::raw) return dialects::read_binary(slot, dialect, input);
  const auto bytes = try_from_hex(dialects::characters_of(input));
  return bytes ? dialects::read_binary(slot, dialect, *bytes) : bytes.reason();
}

}  // namespace char3
