// Threads whose stacks the library sizes itself, since a system's default can be as small as 128 KiB.
#pragma once

#include <pthread.h>

#include <exception>
#include <functional>

namespace char3::platform {

class Thread {
 public:
  /// Starts work(). Throws std::system_error if the system refuses.
  explicit Thread(std::function<void()> work);
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  /// Waits for the work, and drops what it threw.
  ~Thread();

  /// Waits for the work, and rethrows what it threw.
  void join();

 private:
  void wait();

  std::function<void()> work_;
  std::exception_ptr error_;
  pthread_t handle_{};
  bool is_running_ = true;
};

}  // namespace char3::platform
