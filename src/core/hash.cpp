#include <char3/bytes.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "platform/sha2.hpp"

namespace char3 {
namespace {

std::array<std::uint8_t, 1> byte(std::size_t value) { return {static_cast<std::uint8_t>(value)}; }

// RFC 9380, sections 5.3.1 and 5.3.3.
template <class Hash>
void expand_with(Message message, Message domain_tag, std::span<std::uint8_t> out) {
  using Digest = typename Hash::Digest;
  Bytes tag = domain_tag.bytes();
  if (tag.empty()) throw std::invalid_argument("the domain tag must not be empty");
  if (out.size() > 255 * sizeof(Digest))
    throw std::invalid_argument("expand_message gives at most " + std::to_string(255 * sizeof(Digest)) +
                                " bytes");
  Digest short_tag{};
  if (tag.size() > 255) {
    short_tag = Hash::of({Message("H2C-OVERSIZE-DST-").bytes(), tag});
    tag = short_tag;
  }

  constexpr typename Hash::Block zero_block{};
  const Digest seed = Hash::of(
      {zero_block, message.bytes(), byte(out.size() >> 8), byte(out.size()), byte(0), tag, byte(tag.size())});
  Digest block{};
  for (std::size_t i = 1; !out.empty(); ++i) {
    for (std::size_t j = 0; j < block.size(); ++j) block[j] ^= seed[j];
    block = Hash::of({block, byte(i), tag, byte(tag.size())});
    const std::size_t taken = std::min(block.size(), out.size());
    std::copy_n(block.begin(), taken, out.begin());
    out = out.subspan(taken);
  }
}

}  // namespace

Bytes Message::unterminated(Bytes array) {
  const auto length = static_cast<std::size_t>(std::ranges::find(array, 0) - array.begin());
  if (length + 1 >= array.size()) return array.first(length);
  throw std::invalid_argument(
      "a char array that has a zero before its last place could be a string or binary data: "
      "pass a std::string_view or a std::span of the bytes to hash");
}

void expand_message(Message message, Message domain_tag, std::span<std::uint8_t> out) {
  expand_with<platform::Sha256>(message, domain_tag, out);
}

void expand_message_sha512(Message message, Message domain_tag, std::span<std::uint8_t> out) {
  expand_with<platform::Sha512>(message, domain_tag, out);
}

}  // namespace char3
