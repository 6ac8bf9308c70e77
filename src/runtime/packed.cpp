#include "runtime/packed.hpp"

#include <cstring>

namespace char3::runtime {

Box box_of_bytes(const void* value, std::size_t size) {
  auto bytes = detail::shared_secret_bytes(size);
  std::memcpy(bytes.get(), value, size);
  return bytes;
}

Box owning(Ref value, void (*destroy)(Ref)) { return {value, destroy}; }

Packed::Packed(std::size_t count, std::size_t size)
    : count_(count), size_(size), bytes_(new std::byte[count * size]) {}

Packed::Packed(Refs values, std::size_t size) : Packed(values.size(), size) {
  for (std::size_t i = 0; i < count_; ++i) std::memcpy(bytes_ + i * size, values[i], size);
}

Packed::~Packed() {
  detail::wipe_bytes(bytes_, count_ * size_);
  delete[] bytes_;
}

void Packed::unpack(Boxes out) const {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = box_of_bytes(bytes_ + i * size_, size_);
}

}  // namespace char3::runtime
