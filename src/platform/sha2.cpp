#include "platform/sha2.hpp"

#include <char3/detail/once.hpp>

#include <algorithm>

#if defined(_WIN32)
#include "platform/windows.hpp"
#elif defined(__APPLE__)
#include <CommonCrypto/CommonDigest.h>
#elif defined(__wasm__)
#include <boost/hash2/sha2.hpp>
#else
// OpenSSL's EVP calls need its library context, which it frees at exit, before the destructors of statics
// that are older than its first use. The plain SHA calls have no global state.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>
#endif

namespace char3::platform {
namespace {

// Each Hasher<Bits> has add(bytes, size) and finish(digest).
#if defined(_WIN32)

template <std::size_t Bits>
class Hasher {
 public:
  Hasher() {
    const BCRYPT_ALG_HANDLE provider = detail::computed_once([] {
      BCRYPT_ALG_HANDLE opened = nullptr;
      check(BCryptOpenAlgorithmProvider(
          &opened, Bits == 256 ? BCRYPT_SHA256_ALGORITHM : BCRYPT_SHA512_ALGORITHM, nullptr, 0));
      return opened;
    });
    check(BCryptCreateHash(provider, &hash_, nullptr, 0, nullptr, 0, 0));
  }
  Hasher(const Hasher&) = delete;
  Hasher& operator=(const Hasher&) = delete;
  ~Hasher() { BCryptDestroyHash(hash_); }

  void add(const std::uint8_t* bytes, std::uint32_t size) {
    check(BCryptHashData(hash_, const_cast<std::uint8_t*>(bytes), size, 0));
  }
  void finish(std::uint8_t* digest) { check(BCryptFinishHash(hash_, digest, Bits / 8, 0)); }

 private:
  static void check(NTSTATUS status) { require_success(status, "the system's SHA-2 failed"); }
  BCRYPT_HASH_HANDLE hash_ = nullptr;
};

#elif defined(__wasm__)

template <std::size_t Bits>
struct Hasher : std::conditional_t<Bits == 256, boost::hash2::sha2_256, boost::hash2::sha2_512> {
  void add(const std::uint8_t* bytes, std::uint32_t size) { this->update(bytes, size); }
  void finish(std::uint8_t* digest) { std::ranges::copy(this->result(), digest); }
};

#else

template <class Context, auto Start, auto Add, auto Finish>
class HasherOfCalls {
 public:
  HasherOfCalls() { Start(&context_); }
  void add(const std::uint8_t* bytes, std::uint32_t size) { Add(&context_, bytes, size); }
  void finish(std::uint8_t* digest) { Finish(digest, &context_); }

 private:
  Context context_;
};

#if defined(__APPLE__)
using Hasher256 = HasherOfCalls<CC_SHA256_CTX, CC_SHA256_Init, CC_SHA256_Update, CC_SHA256_Final>;
using Hasher512 = HasherOfCalls<CC_SHA512_CTX, CC_SHA512_Init, CC_SHA512_Update, CC_SHA512_Final>;
#else
using Hasher256 = HasherOfCalls<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final>;
using Hasher512 = HasherOfCalls<SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final>;
#endif
template <std::size_t Bits>
using Hasher = std::conditional_t<Bits == 256, Hasher256, Hasher512>;

#endif

}  // namespace

template <std::size_t Bits>
typename Sha2<Bits>::Digest Sha2<Bits>::of(std::initializer_list<Bytes> pieces) {
  constexpr std::size_t longest = std::size_t{1} << 20;  // Windows and macOS count bytes in 32 bits
  Hasher<Bits> hasher;
  for (const Bytes piece : pieces) {
    for (std::size_t begin = 0; begin < piece.size(); begin += longest)
      hasher.add(&piece[begin], static_cast<std::uint32_t>(std::min(piece.size() - begin, longest)));
  }
  Digest digest{};
  hasher.finish(digest.data());
  return digest;
}

template struct Sha2<256>;
template struct Sha2<512>;

}  // namespace char3::platform
