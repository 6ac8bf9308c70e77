// Choices without branches.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "core/attributes.hpp"

namespace char3::core {

/// All ones for a `bit` of 1, zero for 0. The compiler cannot see that there are only two cases.
CHAR3_INLINE std::uint64_t mask_of(std::uint64_t bit) {
#if defined(CHAR3_WITHOUT_ASSEMBLY)  // MemorySanitizer takes any operand of assembly for a use
  const volatile std::uint64_t mask = 0 - bit;
#else
  std::uint64_t mask = 0 - bit;
  __asm__("" : "+r"(mask));
#endif
  return mask;
}

/// Takes the bits of `from` that are in the mask into `to`, for bytes Begin to End.
template <std::size_t Begin, std::size_t End, class Mask>
CHAR3_INLINE void blend_bytes(const Mask& mask, void* to, const void* from) {
  for (std::size_t offset = Begin; offset != End; offset += sizeof(Mask)) {
    Mask old;
    Mask fresh;
    std::memcpy(&old, static_cast<const char*>(to) + offset, sizeof(Mask));
    std::memcpy(&fresh, static_cast<const char*>(from) + offset, sizeof(Mask));
    old ^= (old ^ fresh) & mask;
    std::memcpy(static_cast<char*>(to) + offset, &old, sizeof(Mask));
  }
}

using WidestVector [[gnu::vector_size(__BIGGEST_ALIGNMENT__)]] = std::uint64_t;

/// `a = b` if `condition`, in constant time. T is any aggregate of limbs.
template <class T>
CHAR3_INLINE void assign_if(bool condition, T& a, const T& b) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % 8 == 0);
  constexpr std::size_t in_vectors = sizeof(T) - sizeof(T) % sizeof(WidestVector);
  const std::uint64_t mask = mask_of(condition ? 1 : 0);
  blend_bytes<0, in_vectors>(WidestVector{} + mask, &a, &b);
  blend_bytes<in_vectors, sizeof(T)>(mask, &a, &b);
}

/// Bytes Begin to End of look_up(). So many words at a time stay in registers while the whole table passes.
template <std::size_t Begin, std::size_t End, class Word, std::size_t Words = 12, class T>
CHAR3_INLINE void look_up_bytes(void* out, std::span<const T> table, std::size_t index, const T& otherwise) {
  constexpr std::size_t step = Words * sizeof(Word);
  constexpr std::size_t whole = End - (End - Begin) % step;
  for (std::size_t offset = Begin; offset != whole; offset += step) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vector's attributes
    Word gathered[Words] = {};
    const auto take_if = [&](bool condition, const T& value) __attribute__((always_inline)) {
      const Word mask = Word{} + mask_of(condition ? 1 : 0);
      CHAR3_UNROLL
      for (std::size_t j = 0; j < Words; ++j) {
        Word word;
        std::memcpy(&word, reinterpret_cast<const char*>(&value) + offset + j * sizeof(Word), sizeof word);
        gathered[j] |= word & mask;
      }
    };
    take_if(index >= table.size(), otherwise);
    for (std::size_t i = 0; i < table.size(); ++i) take_if(i == index, table[i]);
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Words; ++j)
      std::memcpy(static_cast<char*>(out) + offset + j * sizeof(Word), &gathered[j], sizeof(Word));
  }
  if constexpr (whole != End)
    look_up_bytes<whole, End, Word, (End - whole) / sizeof(Word)>(out, table, index, otherwise);
}

/// Copies table[index] to `out` in constant time, or `otherwise` for an index past the end.
template <class T>
CHAR3_INLINE void look_up(void* out, std::span<const T> table, std::size_t index, const T& otherwise) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % 8 == 0);
  constexpr std::size_t in_vectors = sizeof(T) - sizeof(T) % sizeof(WidestVector);
  look_up_bytes<0, in_vectors, WidestVector>(out, table, index, otherwise);
  look_up_bytes<in_vectors, sizeof(T), std::uint64_t>(out, table, index, otherwise);
}

/// A vector with all ones or zeros in each lane.
template <class Mask>
concept LaneMask = sizeof(Mask) >= 16;

/// The same for values that hold a lane of each vector for each element.
template <LaneMask Mask, class T>
CHAR3_INLINE void assign_if(const Mask& mask, T& a, const T& b) {
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(Mask) == 0);
  blend_bytes<0, sizeof(T)>(mask, &a, &b);
}

template <class Mask>
CHAR3_INLINE bool any_lane(const Mask& mask) {
  std::uint64_t all = 0;
  for (std::size_t i = 0; i < sizeof(Mask) / 8; ++i) all |= static_cast<std::uint64_t>(mask[i]);
  return all != 0;
}

/// `condition ? a : b`, in constant time.
template <class T>
CHAR3_INLINE T select(bool condition, const T& a, const T& b) {
  T result = b;
  assign_if(condition, result, a);
  return result;
}

/// A bit that depends on secrets and that the library is documented to reveal. The taint test allows the
/// branch in this one function, so its callers, and those of detail::revealed() in the public headers, are
/// the whole list of such bits.
bool declassified(bool bit);

/// `&&` without its branch.
template <class... Conditions>
CHAR3_INLINE bool all(Conditions... conditions) {
  return (static_cast<unsigned>(conditions) & ...) != 0;
}

/// The same for two bools or two masks.
template <class Mask>
CHAR3_INLINE Mask both(const Mask& a, const Mask& b) {
  return static_cast<Mask>(a & b);
}

/// a and not b.
CHAR3_INLINE bool only_first(bool a, bool b) { return all(a, !b); }
template <LaneMask Mask>
CHAR3_INLINE Mask only_first(const Mask& a, const Mask& b) {
  return a & ~b;
}

/// `||` without its branch.
template <class... Conditions>
CHAR3_INLINE bool any(Conditions... conditions) {
  return (static_cast<unsigned>(conditions) | ...) != 0;
}

}  // namespace char3::core
