#include <unistd.h>

#include <char3/detail/once.hpp>

namespace char3::detail {

void OnceFlag::run(void (*work)(const void*), const void* context) {
  const int process = getpid();
  for (int state = state_;; state = state_) {
    if (state == done) return;
    if (state == process) {
      state_.wait(state);
    } else if (state_.compare_exchange_strong(state, process)) {
      break;
    }
  }
  const auto leave = [&](int state) {
    state_ = state;
    state_.notify_all();
  };
  try {
    work(context);
  } catch (...) {
    leave(idle);
    throw;
  }
  leave(done);
}

}  // namespace char3::detail
