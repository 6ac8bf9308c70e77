// Working memory for batches.
#pragma once

#include <char3/secret.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/attributes.hpp"

namespace char3::core {

/// Static, so that no other kernel's code shares a copy.
template <class T>
CHAR3_NOINLINE static void construct_each(T* values, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) new (values + i) T();
}

/// Room on the heap for `count` values. It is not inline, since every batch would repeat it.
void* allocate_scratch(std::size_t count, std::size_t size, std::size_t alignment);
/// Frees that room, after it wipes so many bytes.
void release_scratch(void* room, std::size_t wiped, std::size_t alignment) noexcept;

/// The first multiple of `alignment`, a power of two, from `room` on. The allocator takes several times as
/// long to align memory itself.
CHAR3_INLINE std::byte* aligned(void* room, std::size_t alignment) {
  return static_cast<std::byte*>(room) + ((0 - reinterpret_cast<std::uintptr_t>(room)) & (alignment - 1));
}

/// A table of more bytes than this is not kept on the stack.
inline constexpr std::size_t largest_local_table = std::size_t{64} << 10;

/// `size` default values of T: on the stack up to Wanted of them, else on the heap, which is wiped after use.
/// Everything is inlined, so that no copy compiled for one kernel is shared with another.
template <class T, std::size_t Wanted = 1, bool IsWiped = true>
class Scratch {
  static constexpr std::size_t local_count = Wanted * sizeof(T) <= largest_local_table ? Wanted : 0;

 public:
  CHAR3_INLINE explicit Scratch(std::size_t size)
      : size_(size),
        data_(
            static_cast<T*>(size <= local_count ? local() : allocate_scratch(size, sizeof(T), alignof(T)))) {
    if constexpr (std::is_class_v<T>) {
      construct_each(data_, size);
    } else {
      for (std::size_t i = 0; i < size; ++i) new (static_cast<void*>(data_ + i)) T();
    }
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  CHAR3_INLINE ~Scratch() {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      for (std::size_t i = 0; i < size_; ++i) data_[i].~T();
    }
    void* const room = static_cast<void*>(data_);
    if (room != local()) release_scratch(room, IsWiped ? size_ * sizeof(T) : 0, alignof(T));
  }

  CHAR3_INLINE T& operator[](std::size_t i) { return data_[i]; }
  CHAR3_INLINE std::span<T> span() { return {data_, size_}; }

 private:
  CHAR3_INLINE void* local() { return &local_; }

  alignas(T) std::array<std::byte, local_count * sizeof(T)> local_;
  std::size_t size_;
  T* data_;
};

/// For megabytes that never hold a secret, and whose wiping would show in the time.
template <class T>
using PublicScratch = Scratch<T, 1, false>;

/// Batches are cut into blocks of at most this many values, which bounds their scratch memory. A block
/// shares one inversion.
inline constexpr std::size_t block_size = 2048;

/// A multi-power plans for this many bytes on the heap, which with the allocator's own is under 16 MiB.
inline constexpr std::size_t scratch_limit = std::size_t{63} << 18;

/// Starts to bring a value into the cache.
CHAR3_INLINE void prefetch(const void* value, std::size_t size) {
  const auto* bytes = static_cast<const char*>(value);
  for (std::size_t offset = 0; offset < size; offset += 64) __builtin_prefetch(bytes + offset);
  __builtin_prefetch(bytes + size - 1);
}

/// Calls work(begin, size) for consecutive blocks that cover `count` values.
template <class Work>
CHAR3_INLINE void for_each_block(std::size_t count, std::size_t size, const Work& work) {
  for (std::size_t begin = 0; begin < count; begin += size)
    work(begin, count - begin < size ? count - begin : size);
}

/// How many values of Part an aggregate of them holds.
template <class Part, class Whole>
inline constexpr std::size_t count_of = sizeof(Whole) / sizeof(Part);  // NOLINT(bugprone-sizeof-expression)

/// The entries of a precomputed table.
template <class Entry, class Byte>
CHAR3_INLINE std::span<Entry> entries_of(std::span<Byte> table) {
  return {reinterpret_cast<Entry*>(table.data()), table.size() / sizeof(Entry)};
}

}  // namespace char3::core
