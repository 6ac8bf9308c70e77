// Keeps stack frames small. The temporaries of an expression all live until its end, and over vector lanes
// each takes kilobytes.
#pragma once

#include <cstddef>

#include "core/attributes.hpp"

namespace char3::core {

/// From this size on, a value is worth a call or an allocation to keep it out of a frame.
inline constexpr std::size_t large_value = 1024;

template <class Make>
CHAR3_NOINLINE auto in_own_frame(const Make& make) {
  return make();
}

template <class Make>
CHAR3_INLINE auto apart(const Make& make) {
  if constexpr (sizeof(make()) >= large_value) {
    return in_own_frame(make);
  } else {
    return make();
  }
}

}  // namespace char3::core

/// The value of an expression. If it is large, it is computed in a frame of its own, which frees the
/// temporaries before the next part of a formula needs the room.
#define CHAR3_APART(...) ::char3::core::apart([&]() __attribute__((always_inline)) { return __VA_ARGS__; })
