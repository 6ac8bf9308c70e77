#include <char3/detail/spans.hpp>

#include <atomic>
#include <list>
#include <stdexcept>
#include <system_error>

#include "platform/cores.hpp"
#include "platform/threads.hpp"

namespace char3::detail {

void require_equal_lengths(std::size_t a, std::size_t b) {
  if (a == b) return;
  throw std::invalid_argument("spans of unequal length: " + std::to_string(a) + " and " + std::to_string(b));
}

std::size_t share_count(std::size_t count, unsigned threads) {
  if (count <= 1 || !platform::has_threads) return 1;
  return std::clamp<std::size_t>(threads == 0 ? platform::core_count() : threads, 1, count);
}

void run_shares(std::size_t count, unsigned threads, std::size_t grain, void (*work)(const void*, Share),
                const void* context) {
  const std::size_t workers = share_count(count, threads);
  const bool in_grains = grain != 0 && workers > 1 && count > grain * workers;
  const std::size_t shares = in_grains ? (count + grain - 1) / grain : workers;
  const auto start_of = [&](std::size_t i) {
    return in_grains ? std::min(i * grain, count) : i * count / shares;
  };
  std::atomic<std::size_t> next = workers;
  const auto worker = [&](std::size_t first) {
    for (std::size_t i = first; i < shares; i = next++)
      work(context, {i, start_of(i), start_of(i + 1) - start_of(i)});
  };
  std::list<platform::Thread> others;
  try {
    for (std::size_t i = 1; i < workers; ++i) others.emplace_back([&worker, i] { worker(i); });
  } catch (const std::system_error& error) {
    next = shares;  // those that did start take no more
    throw std::system_error(error.code(), "a thread could not start (number " +
                                              std::to_string(others.size() + 2) + " of " +
                                              std::to_string(workers) + "; ask for fewer threads)");
  }
  worker(0);
  for (platform::Thread& other : others) other.join();
}

}  // namespace char3::detail
