#include <char3/bytes.hpp>

// OpenSSL's EVP calls need its library context, which it frees at exit, before the destructors of statics
// that are older than its first use. The plain SHA-256 calls have no global state.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace char3 {
namespace {

using Digest = std::array<std::uint8_t, SHA256_DIGEST_LENGTH>;

Digest sha256(std::initializer_list<Bytes> pieces) {
  SHA256_CTX context;
  SHA256_Init(&context);
  for (const Bytes piece : pieces) SHA256_Update(&context, piece.data(), piece.size());
  Digest digest{};
  SHA256_Final(digest.data(), &context);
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
