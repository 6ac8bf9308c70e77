// Statics that a destructor may still need.
#pragma once

#include <type_traits>
#include <utility>

#pragma GCC visibility push(default)

namespace char3::detail {

/// For `static const T& value = immortal(...)`: a value that is never destroyed, so that calls from the
/// destructors of older statics still find it.
template <class T>
const auto& immortal(T&& value) {
  return *new std::remove_cvref_t<T>(std::forward<T>(value));
}

}  // namespace char3::detail

#pragma GCC visibility pop
