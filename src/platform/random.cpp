#include <unistd.h>

#include <char3/bytes.hpp>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace char3 {

// Straight from the kernel: a generator in the process has state, which a destructor could outlive.
void random_bytes(std::span<std::uint8_t> out) {
  constexpr std::size_t longest_request = 256;
  for (std::size_t begin = 0; begin < out.size(); begin += longest_request) {
    if (getentropy(&out[begin], std::min(out.size() - begin, longest_request)) != 0)
      throw std::system_error(errno, std::generic_category(), "the system's random source failed");
  }
}

}  // namespace char3
