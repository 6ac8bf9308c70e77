// Choices without branches.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/attributes.hpp"

namespace char3::core {

/// All ones for a `bit` of 1, zero for 0. The compiler cannot see that there are only two cases.
CHAR3_INLINE std::uint64_t mask_of(std::uint64_t bit) {
  std::uint64_t mask = 0 - bit;
  __asm__("" : "+r"(mask));
  return mask;
}

/// `a = b` if `condition`, in constant time. T is any aggregate of limbs.
template <class T>
CHAR3_INLINE void assign_if(bool condition, T& a, const T& b) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % 8 == 0);
  using Limb [[gnu::may_alias]] = std::uint64_t;
  auto* to = reinterpret_cast<Limb*>(&a);
  const auto* from = reinterpret_cast<const Limb*>(&b);
  const std::uint64_t mask = mask_of(condition ? 1 : 0);
#if !defined(__clang__)
#pragma GCC ivdep
#endif
  for (std::size_t i = 0; i < sizeof(T) / 8; ++i) to[i] ^= (to[i] ^ from[i]) & mask;
}

/// `condition ? a : b`, in constant time.
template <class T>
CHAR3_INLINE T select(bool condition, const T& a, const T& b) {
  T result = b;
  assign_if(condition, result, a);
  return result;
}

/// `&&` without its branch.
template <class... Conditions>
CHAR3_INLINE bool all(Conditions... conditions) {
  return (static_cast<unsigned>(conditions) & ...) != 0;
}

/// `||` without its branch.
template <class... Conditions>
CHAR3_INLINE bool any(Conditions... conditions) {
  return (static_cast<unsigned>(conditions) | ...) != 0;
}

}  // namespace char3::core
