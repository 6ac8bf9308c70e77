#include <char3/detail/spans.hpp>

#include <future>
#include <stdexcept>
#include <thread>

namespace char3::detail {

void require_equal_lengths(std::size_t a, std::size_t b) {
  if (a == b) return;
  throw std::invalid_argument("spans of unequal length: " + std::to_string(a) + " and " + std::to_string(b));
}

std::size_t slice_count(std::size_t count, unsigned threads) {
  if (count <= 1) return 1;
  return std::clamp<std::size_t>(threads == 0 ? std::thread::hardware_concurrency() : threads, 1, count);
}

void run_slices(std::size_t count, unsigned threads, void (*work)(const void*, Slice), const void* context) {
  const std::size_t slices = slice_count(count, threads);
  const auto slice = [&](std::size_t i) {
    return Slice{i, i * count / slices, (i + 1) * count / slices - i * count / slices};
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < slices; ++i)
    others.push_back(std::async(std::launch::async, work, context, slice(i)));
  work(context, slice(0));
  for (auto& other : others) other.get();
}

}  // namespace char3::detail
