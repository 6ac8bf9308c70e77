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

/// The same for values that hold a lane of each vector for each element. `mask` is a vector of all ones or
/// zeros.
template <class Mask, class T>
CHAR3_INLINE void assign_lanes(const Mask& mask, T& a, const T& b) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(Mask) == 0);
  for (std::size_t offset = 0; offset < sizeof(T); offset += sizeof(Mask)) {
    Mask to;
    Mask from;
    std::memcpy(&to, reinterpret_cast<const char*>(&a) + offset, sizeof(Mask));
    std::memcpy(&from, reinterpret_cast<const char*>(&b) + offset, sizeof(Mask));
    to ^= (to ^ from) & mask;
    std::memcpy(reinterpret_cast<char*>(&a) + offset, &to, sizeof(Mask));
  }
}

template <class Mask>
CHAR3_INLINE bool any_lane(const Mask& mask) {
  std::uint64_t all = 0;
  for (std::size_t i = 0; i < sizeof(Mask) / 8; ++i) all |= mask[i];
  return all != 0;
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
