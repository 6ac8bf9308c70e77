// Follows x86-64 code under ptrace, and compares where it goes and which memory it touches.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace char3::test {

struct TraceVerdict {
  std::uint64_t instructions = 0;  // that agreed
  std::string difference;          // empty if there is none
};

/// Calls run() in a copy of this process after each of prepare(0), ..., prepare(count - 1), and compares the
/// addresses of all its instructions and memory operands. prepare() is not traced, and must not allocate.
/// Throws std::runtime_error if a copy fails.
TraceVerdict compare_traces(int count, const std::function<void(int)>& prepare,
                            const std::function<void()>& run);

}  // namespace char3::test
