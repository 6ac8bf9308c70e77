// Long calls run without the interpreter lock, so that other Python threads can work meanwhile.
#pragma once

#include <nanobind/nanobind.h>

#include <exception>

namespace char3::python {

/// Leaves a call whose Python exception is already set.
struct PendingError : std::exception {};

/// Gives up the lock while it lives. No Python object may be touched in that time.
class Unlocked {
 public:
  Unlocked() : state_(PyEval_SaveThread()) {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

  /// Runs Python's signal handlers. Throws PendingError if one raises, as that of Ctrl-C does.
  void check_signals();

 private:
  void lock() noexcept;

  PyThreadState* state_;
};

/// The result of work(), which runs without the lock. The values of the library are immutable, so it may read
/// those that the arguments of the call hold.
template <class Work>
auto unlocked(const Work& work) {
  const Unlocked released;
  return work();
}

}  // namespace char3::python
