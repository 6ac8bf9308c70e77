#include "core/select.hpp"

#include <char3/detail/backend.hpp>

namespace char3::core {

#if defined(__clang__)
[[clang::no_sanitize("memory")]]
#endif
CHAR3_NOINLINE bool
declassified(bool bit) {
  if (!bit) return false;
  __asm__ volatile("");  // keeps the branch, so that the result is a constant on each side
  return mask_of(1) != 0;
}

}  // namespace char3::core

bool char3::detail::revealed(bool bit) { return core::declassified(bit); }
