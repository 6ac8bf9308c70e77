#include "study/turn.hpp"

#include <algorithm>

#include "platform/clocks.hpp"
#include "platform/cores.hpp"

namespace char3::runtime {
namespace {

constexpr double turn_microseconds = 2000;

/// The total of so many calls.
Turn cost_of_calls(const Work& work, std::size_t calls, const platform::CycleCounter& counter) {
  const bool is_shared = work.threads > 1;
  const double all_before = is_shared ? platform::process_microseconds() : 0;
  const double cycles_before = counter.now();
  const double before = platform::thread_microseconds();
  for (std::size_t i = 0; i < calls; ++i) work.run();
  const double own = platform::thread_microseconds() - before;
  const double cycles = counter.now() - cycles_before;
  if (!is_shared) return {own, cycles > 0 ? std::optional(cycles) : std::nullopt};
  const unsigned cores = std::min(platform::core_count(), work.threads);
  return {std::max(own, (platform::process_microseconds() - all_before) / cores), {}};
}

}  // namespace

Turn take_turn(const Work& work) {
  const platform::CycleCounter counter;
  std::size_t calls = 1;
  Turn total = cost_of_calls(work, calls, counter);
  double enough = turn_microseconds;
  while (total.microseconds < enough) {
    enough = turn_microseconds / 2;  // once the caches are warm
    // A coarse clock may read 0, so the growth has a limit.
    const double growth = turn_microseconds / std::max(total.microseconds, turn_microseconds / 100);
    calls = static_cast<std::size_t>(static_cast<double>(calls) * growth);
    total = cost_of_calls(work, calls, counter);
  }
  const auto operations = static_cast<double>(calls * work.items);
  total.microseconds /= operations;
  if (total.cycles) *total.cycles /= operations;
  return total;
}

}  // namespace char3::runtime
