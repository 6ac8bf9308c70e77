#include <char3/bytes.hpp>

#include <algorithm>
#include <cerrno>
#include <system_error>

#if defined(_WIN32)
#include "platform/windows.hpp"
#else
#include <sys/random.h>
#include <unistd.h>
#endif

namespace char3 {

// Straight from the system: a generator in the process has state, which a destructor could outlive.
void random_bytes(std::span<std::uint8_t> out) {
  constexpr std::size_t longest_request = 256;
  constexpr const char* complaint = "the system's random source failed";
  for (std::size_t begin = 0; begin < out.size(); begin += longest_request) {
    const std::size_t size = std::min(out.size() - begin, longest_request);
#if defined(_WIN32)
    platform::require_success(
        BCryptGenRandom(nullptr, &out[begin], static_cast<ULONG>(size), BCRYPT_USE_SYSTEM_PREFERRED_RNG),
        complaint);
#else
    if (getentropy(&out[begin], size) != 0)
      throw std::system_error(errno, std::generic_category(), complaint);
#endif
  }
}

}  // namespace char3
