// Times a piece of work for a moment, so that several pieces can take turns.
#pragma once

#include <functional>
#include <optional>

namespace char3::runtime {

/// One call of `run` does `items` operations, on up to `threads` threads.
struct Work {
  std::function<void()> run;
  std::size_t items = 1;
  unsigned threads = 1;
};

/// The cost of one operation.
struct Turn {
  double microseconds = 0;
  std::optional<double> cycles;  // only on one thread, and if the system counts them
};

/// Repeats the work for about two milliseconds of processor time, which leaves out the waits for a core. A
/// first call that is shorter than that only warms the caches. Several threads cost the time of the calling
/// one, or the time of all divided among the cores, whichever is more.
Turn take_turn(const Work& work);

}  // namespace char3::runtime
