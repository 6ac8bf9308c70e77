#include <char3/secret.hpp>

#include <cstring>

// Each system has its own name for this. The barrier keeps the stores on all of them, under link-time
// optimisation too.
void char3::detail::wipe_bytes(void* bytes, std::size_t size) noexcept {
  if (size == 0) return;
  std::memset(bytes, 0, size);
  __asm__ volatile("" : : "r"(bytes) : "memory");
}
