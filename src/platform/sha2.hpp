// SHA-256 and SHA-512, from the system's library.
#pragma once

#include <char3/bytes.hpp>

// OpenSSL's EVP calls need its library context, which it frees at exit, before the destructors of statics
// that are older than its first use. The plain SHA calls have no global state.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <array>

namespace char3::platform {

template <class Context, auto Start, auto Add, auto Finish, std::size_t DigestSize, std::size_t BlockSize>
struct Sha {
  using Digest = std::array<std::uint8_t, DigestSize>;
  using Block = std::array<std::uint8_t, BlockSize>;

  static Digest of(std::initializer_list<Bytes> pieces) {
    Context context;
    Start(&context);
    for (const Bytes piece : pieces) Add(&context, piece.data(), piece.size());
    Digest digest{};
    Finish(digest.data(), &context);
    return digest;
  }
};

using Sha256 = Sha<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final, SHA256_DIGEST_LENGTH, SHA256_CBLOCK>;
using Sha512 = Sha<SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final, SHA512_DIGEST_LENGTH, SHA512_CBLOCK>;

}  // namespace char3::platform
