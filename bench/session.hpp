// A benchmark program: its command line, and its run on Google Benchmark.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "study/turn.hpp"

namespace char3::bench {

/// What the benchmarks of a program share. The maps go by the name of an entry.
struct Session {
  std::optional<std::filesystem::path> folder;  // for the results

  std::string contest;                          // that of the latest turn
  std::map<std::string, runtime::Work> works;   // of that contest alone, since some take gigabytes
  std::map<std::string, std::string> failures;  // one does not lose the rest of a long run
};

/// The whole of a benchmark program. Returns its exit status: 1 if a benchmark failed, and 2 if the command
/// line is wrong or selects nothing.
int run_session(int argc, char** argv, void (*register_contests)(Session&));

}  // namespace char3::bench
