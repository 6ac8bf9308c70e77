#include "core/room.hpp"

namespace char3::core {

Room::Room(std::size_t bytes_each, std::size_t count, void* local) : Row{nullptr, bytes_each, count} {
  if (local == nullptr) {
    local = heap_ = allocate_scratch(count + (alignment + stride - 1) / stride, stride, 1);
    wiped_ = count * stride + alignment;
  }
  first = aligned(local, alignment);
}

Room::~Room() {
  if (heap_ != nullptr) release_scratch(heap_, wiped_, 1);
}

}  // namespace char3::core
