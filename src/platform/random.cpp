#include <unistd.h>

#include <char3/bytes.hpp>

#include <cerrno>
#include <system_error>

#include "core/scratch.hpp"

namespace char3 {

// Straight from the kernel: a generator in the process has state, which a destructor could outlive.
void random_bytes(std::span<std::uint8_t> out) {
  constexpr std::size_t longest_request = 256;
  core::for_each_block(out.size(), longest_request, [&](std::size_t begin, std::size_t size) {
    if (getentropy(&out[begin], size) != 0)
      throw std::system_error(errno, std::generic_category(), "the system's random source failed");
  });
}

}  // namespace char3
