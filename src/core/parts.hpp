// The objects of one type that an aggregate is made of, however deeply they are nested.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

#include "core/attributes.hpp"

namespace char3::core {

/// A view of an aggregate that holds objects of the type T end to end, and nothing else.
template <class T>
class Parts {
  using Byte = std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>;

 public:
  template <class Whole>
  CHAR3_INLINE static Parts of(Whole&& whole) {
    static_assert(sizeof(Whole) % sizeof(T) == 0);  // NOLINT(bugprone-sizeof-expression)
    return Parts(reinterpret_cast<Byte*>(&whole));
  }

  CHAR3_INLINE T& operator[](std::size_t i) const {
    return *std::launder(reinterpret_cast<T*>(bytes_ + i * sizeof(T)));
  }
  /// From part i on.
  CHAR3_INLINE Parts operator+(std::size_t i) const { return Parts(bytes_ + i * sizeof(T)); }
  CHAR3_INLINE bool operator==(const Parts& other) const { return bytes_ == other.bytes_; }

 private:
  CHAR3_INLINE explicit Parts(Byte* bytes) : bytes_(bytes) {}
  Byte* bytes_;
};

/// The bytes of part i of `whole` as a T, whatever type they have there.
template <class T, class Whole>
CHAR3_INLINE T copy_of_part(const Whole& whole, std::size_t i) {
  T part;
  std::memcpy(&part, reinterpret_cast<const std::byte*>(&whole) + i * sizeof(T), sizeof(T));
  return part;
}

}  // namespace char3::core
