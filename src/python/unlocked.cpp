#include "python/unlocked.hpp"

#include <chrono>
#include <thread>

namespace char3::python {

void Unlocked::lock() noexcept {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    // The interpreter is exiting, and ends this daemon thread by unwinding it. To go on would abort the
    // process.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void Unlocked::check_signals() {
  lock();
  const bool has_raised = PyErr_CheckSignals() != 0;
  state_ = PyEval_SaveThread();
  if (has_raised) throw PendingError();
}

}  // namespace char3::python
