// Statics that a destructor may still need.
#pragma once

#include <utility>

namespace char3::detail {

/// For `static const T& value = immortal(...)`: a value that is never destroyed, so that calls from the
/// destructors of older statics still find it.
template <class T>
const T& immortal(T value) {
  return *new T(std::move(value));
}

}  // namespace char3::detail
