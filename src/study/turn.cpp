#include "study/turn.hpp"

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <thread>

namespace char3::runtime {
namespace {

constexpr double turn_microseconds = 2000;

double microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// The cycles of the calling thread. Most virtual machines have no such counter.
class CycleCounter {
 public:
  CycleCounter() {
    perf_event_attr event{};
    event.size = sizeof event;
    event.type = PERF_TYPE_HARDWARE;
    event.config = PERF_COUNT_HW_CPU_CYCLES;
    event.pinned = 1;  // so that it counts all the time, or cannot be read
    event.exclude_kernel = 1;
    event.exclude_hv = 1;
    file_ = static_cast<int>(syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
  }
  CycleCounter(const CycleCounter&) = delete;
  CycleCounter& operator=(const CycleCounter&) = delete;
  ~CycleCounter() {
    if (file_ >= 0) close(file_);
  }

  /// 0 if there is no counter.
  [[nodiscard]] double now() const {
    std::uint64_t count = 0;
    return file_ >= 0 && read(file_, &count, sizeof count) == sizeof count ? static_cast<double>(count) : 0;
  }

 private:
  int file_ = -1;
};

/// The total of so many calls.
Turn cost_of_calls(const Work& work, std::size_t calls, const CycleCounter& counter) {
  const bool is_shared = work.threads > 1;
  const double all_before = is_shared ? microseconds_on(CLOCK_PROCESS_CPUTIME_ID) : 0;
  const double cycles_before = counter.now();
  const double before = microseconds_on(CLOCK_THREAD_CPUTIME_ID);
  for (std::size_t i = 0; i < calls; ++i) work.run();
  const double own = microseconds_on(CLOCK_THREAD_CPUTIME_ID) - before;
  const double cycles = counter.now() - cycles_before;
  if (!is_shared) return {own, cycles > 0 ? std::optional(cycles) : std::nullopt};
  const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, work.threads);
  return {std::max(own, (microseconds_on(CLOCK_PROCESS_CPUTIME_ID) - all_before) / cores), {}};
}

}  // namespace

Turn take_turn(const Work& work) {
  const CycleCounter counter;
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
