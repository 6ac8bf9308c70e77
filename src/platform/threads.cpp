#include "platform/threads.hpp"

#include <system_error>
#include <utility>

namespace char3::platform {

Thread::Thread(std::function<void()> work) : work_(std::move(work)) {
  // Over ten times what docs/api.md allows a call, for larger rows and for builds that are not optimised.
  constexpr std::size_t stack_size = std::size_t{8} << 20;
  const auto start = [](void* self) -> void* {
    auto& thread = *static_cast<Thread*>(self);
    try {
      thread.work_();
    } catch (...) {
      thread.error_ = std::current_exception();
    }
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  const int error = pthread_create(&handle_, &attributes, start, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

Thread::~Thread() { wait(); }

void Thread::join() {
  wait();
  if (error_) std::rethrow_exception(error_);
}

void Thread::wait() {
  if (std::exchange(is_running_, false)) pthread_join(handle_, nullptr);
}

}  // namespace char3::platform
