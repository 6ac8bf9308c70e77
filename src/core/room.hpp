// Working memory for values whose size is known only at run time.
#pragma once

#include <cstring>

#include "core/scratch.hpp"

namespace char3::core {

/// `size` values, each of `stride` bytes.
struct Row {
  std::byte* first;
  std::size_t stride;
  std::size_t size;

  CHAR3_INLINE std::byte* operator[](std::size_t i) const { return first + i * stride; }
  [[nodiscard]] CHAR3_INLINE Row part(std::size_t begin, std::size_t count) const {
    return {(*this)[begin], stride, count};
  }

  CHAR3_INLINE void assign(std::size_t i, const void* value) const { std::memcpy((*this)[i], value, stride); }
  CHAR3_INLINE void fill_with_zeros() const { std::memset(first, 0, size * stride); }

  /// For values of a trivial type.
  template <class T>
  [[nodiscard]] CHAR3_INLINE std::span<T> as() const {
    return entries_of<T>(std::span(first, size * stride));
  }
};

/// A Row that owns its memory, which is aligned for any vector and is not initialised.
class Room : public Row {
 public:
  static constexpr std::size_t alignment = 64;

  /// In `local`, which has `alignment` bytes to spare. Without it, on the heap, which is wiped after use.
  Room(std::size_t bytes_each, std::size_t count, void* local = nullptr);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  /// For megabytes that never hold a secret, and whose wiping would show in the time.
  void leave_unwiped() { wiped_ = 0; }

 private:
  void* heap_ = nullptr;
  std::size_t wiped_ = 0;
};

}  // namespace char3::core

/// A Room that lies in the caller's frame if that is `wanted` and it is small enough. Not for use in a loop.
#define CHAR3_ROOM_IF(wanted, stride, count)                                                      \
  ::char3::core::Room(stride, count,                                                              \
                      (wanted) && (stride) * (count) <= ::char3::core::largest_local_table        \
                          ? __builtin_alloca((stride) * (count) + ::char3::core::Room::alignment) \
                          : nullptr)
#define CHAR3_ROOM(stride, count) CHAR3_ROOM_IF(true, stride, count)
