// Processor time and cycles.
#pragma once

#if defined(__linux__)
#include <linux/perf_event.h>
#include <sys/syscall.h>
#endif
#include <unistd.h>

#include <cstdint>
#include <ctime>

namespace char3::platform {

inline double microseconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// The processor time of the calling thread, and of all threads together.
inline double thread_microseconds() { return microseconds_on(CLOCK_THREAD_CPUTIME_ID); }
inline double process_microseconds() { return microseconds_on(CLOCK_PROCESS_CPUTIME_ID); }

/// The cycles of the calling thread. Only Linux has such a counter, and on most virtual machines not even
/// that.
class CycleCounter {
 public:
  CycleCounter() {
#if defined(__linux__)
    perf_event_attr event{};
    event.size = sizeof event;
    event.type = PERF_TYPE_HARDWARE;
    event.config = PERF_COUNT_HW_CPU_CYCLES;
    event.pinned = 1;  // so that it counts all the time, or cannot be read
    event.exclude_kernel = 1;
    event.exclude_hv = 1;
    file_ = static_cast<int>(syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
#endif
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

}  // namespace char3::platform
