#include <char3/bytes.hpp>

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

namespace char3 {
namespace {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::initializer_list<Bytes> pieces) {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  bool ok = context && EVP_DigestInit_ex(context.get(), EVP_sha256(), nullptr) == 1;
  for (const Bytes piece : pieces)
    ok = ok && EVP_DigestUpdate(context.get(), piece.data(), piece.size()) == 1;
  Digest digest{};
  if (!ok || EVP_DigestFinal_ex(context.get(), digest.data(), nullptr) != 1) {
    throw std::runtime_error("SHA-256 failed");
  }
  return digest;
}

std::array<std::uint8_t, 1> byte(std::size_t value) { return {static_cast<std::uint8_t>(value)}; }

}  // namespace

// RFC 9380, sections 5.3.1 and 5.3.3.
void expand_message(Message message, Message domain_tag, std::span<std::uint8_t> out) {
  Bytes tag = domain_tag.bytes();
  if (tag.empty()) throw std::invalid_argument("the domain tag must not be empty");
  if (out.size() > 255 * sizeof(Digest))
    throw std::invalid_argument("expand_message gives at most 8160 bytes");
  Digest short_tag{};
  if (tag.size() > 255) {
    short_tag = sha256({Message("H2C-OVERSIZE-DST-").bytes(), tag});
    tag = short_tag;
  }

  constexpr std::array<std::uint8_t, 64> zero_block{};
  const Digest seed = sha256(
      {zero_block, message.bytes(), byte(out.size() >> 8), byte(out.size()), byte(0), tag, byte(tag.size())});
  Digest block{};
  for (std::size_t i = 1; !out.empty(); ++i) {
    for (std::size_t j = 0; j < block.size(); ++j) block[j] ^= seed[j];
    block = sha256({block, byte(i), tag, byte(tag.size())});
    const std::size_t taken = std::min(block.size(), out.size());
    std::copy_n(block.begin(), taken, out.begin());
    out = out.subspan(taken);
  }
}

}  // namespace char3
