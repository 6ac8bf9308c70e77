#include <char3/bytes.hpp>

#include <openssl/rand.h>

#include <stdexcept>

namespace char3 {

void random_bytes(std::span<std::uint8_t> out) {
  if (RAND_priv_bytes_ex(nullptr, out.data(), out.size(), 0) != 1) {
    throw std::runtime_error("the system's random source failed");
  }
}

}  // namespace char3
