#include "core/scratch.hpp"

#include <cstdint>
#include <new>

namespace char3::core {

void* allocate_scratch(std::size_t count, std::size_t size, std::size_t alignment) {
  if (count > PTRDIFF_MAX / size) throw std::bad_array_new_length();
  if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator new(count* size);
  return ::operator new (count* size, std::align_val_t{alignment});
}

void release_scratch(void* room, std::size_t wiped, std::size_t alignment) noexcept {
  detail::wipe_bytes(room, wiped);
  if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) return ::operator delete(room);
  ::operator delete (room, std::align_val_t{alignment});
}

}  // namespace char3::core
