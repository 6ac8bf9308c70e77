// The product of two limbs.
#pragma once

#include <char3/detail/natural.hpp>

namespace char3::platform {

/// ab + c + d, which fits two limbs.
[[gnu::always_inline]] inline detail::DoubleLimb multiply_add(std::uint64_t a, std::uint64_t b,
                                                              std::uint64_t c, std::uint64_t d) {
#if defined(__wasm__)  // it has no such instruction, and the compiler would call a product of double limbs
  constexpr std::uint64_t half = 0xffffffff;
  const std::uint64_t low = (a & half) * (b & half) + (c & half) + (d & half);
  const std::uint64_t cross = (a >> 32) * (b & half) + (low >> 32) + (c >> 32);
  const std::uint64_t middle = (a & half) * (b >> 32) + (cross & half) + (d >> 32);
  const std::uint64_t high = (a >> 32) * (b >> 32) + (cross >> 32) + (middle >> 32);
  return detail::DoubleLimb{high} << 64 | (middle << 32 | (low & half));
#else
  return detail::DoubleLimb{a} * b + c + d;
#endif
}

}  // namespace char3::platform
