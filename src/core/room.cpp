#include "core/room.hpp"

#include <cstdint>

namespace char3::core {

// Aligned here, since the allocator takes several times as long for aligned memory.
Room::Room(std::size_t bytes_each, std::size_t count, void* local) : Row{nullptr, bytes_each, count} {
  if (local == nullptr) {
    local = heap_ = allocate_scratch(count + (alignment + stride - 1) / stride, stride, 1);
    wiped_ = count * stride + alignment;
  }
  first = static_cast<std::byte*>(local) + (0 - reinterpret_cast<std::uintptr_t>(local)) % alignment;
}

Room::~Room() {
  if (heap_ != nullptr) release_scratch(heap_, wiped_, 1);
}

}  // namespace char3::core
