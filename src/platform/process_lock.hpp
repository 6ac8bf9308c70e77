// A lock for the whole process, which a child of fork() finds free.
#pragma once

#include <pthread.h>

#include <char3/detail/once.hpp>

#include <mutex>

namespace char3::platform {

/// Holds the one lock of this Tag while it lives. A thread may hold it several times, and fork() waits for
/// it.
template <class Tag>
class ProcessLock {
 public:
  ProcessLock() {
    detail::computed_once([] { return pthread_atfork(enter, leave, leave); });
    enter();
  }
  ProcessLock(const ProcessLock&) = delete;
  ProcessLock& operator=(const ProcessLock&) = delete;
  ~ProcessLock() { leave(); }

 private:
  static void enter() {
    if (depth_++ == 0) mutex_.lock();
  }
  static void leave() {
    if (--depth_ == 0) mutex_.unlock();
  }

  static inline std::mutex mutex_;
  static inline thread_local int depth_ = 0;
};

}  // namespace char3::platform
