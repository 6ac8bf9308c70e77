#include "heap_watch.hpp"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace {

thread_local std::size_t allocation_count = 0;
thread_local std::ptrdiff_t bytes_held = 0;
thread_local std::ptrdiff_t most_bytes_held = 0;
std::atomic<bool> is_watching = false;
std::atomic<std::size_t> traces = 0;

}  // namespace

void* operator new(std::size_t size) { return operator new (size, std::align_val_t{16}); }

void* operator new[](std::size_t size) { return operator new(size); }
void operator delete[](void* memory) noexcept { operator delete(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocation_count;
  void* memory = nullptr;
  if (posix_memalign(&memory, std::max<std::size_t>(static_cast<std::size_t>(alignment), 16), size) != 0)
    throw std::bad_alloc();
  if (is_watching) std::memset(memory, 0, malloc_usable_size(memory));
  bytes_held += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  most_bytes_held = std::max(most_bytes_held, bytes_held);
  return memory;
}

void operator delete(void* memory) noexcept {
  bytes_held -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  for (std::size_t at = 0; is_watching && at + 8 <= malloc_usable_size(memory); at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const char*>(memory) + at, sizeof word);
    traces += word >> 48 != 0 ? 1 : 0;
  }
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  operator delete(memory);
}

namespace char3::test {

std::size_t allocations() { return allocation_count; }

std::ptrdiff_t scratch_of(const std::function<void()>& work) {
  const std::ptrdiff_t before = most_bytes_held = bytes_held;
  work();
  return most_bytes_held - before;
}

std::size_t freed_traces(const std::function<void()>& work) {
  traces = 0;
  is_watching = true;
  work();
  is_watching = false;
  return traces;
}

}  // namespace char3::test
