#include <char3/secret.hpp>

#include <array>

#include "core/scratch.hpp"

namespace char3::detail {

std::shared_ptr<std::byte> shared_secret_bytes(std::size_t size, std::size_t alignment) {
  struct alignas(std::max_align_t) Unit {
    std::array<std::byte, alignof(std::max_align_t)> bytes;
  };
  const std::size_t count = (size + alignment - 1 + sizeof(Unit) - 1) / sizeof(Unit);
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): one allocation holds the array and its count of owners
  auto units = std::allocate_shared<Unit[]>(WipingAllocator<Unit>(), count);
  std::byte* bytes = core::aligned(units.get(), alignment);
  return {std::move(units), bytes};
}

}  // namespace char3::detail
