// How many threads can run at once.
#pragma once

#include <algorithm>
#include <thread>

namespace char3::platform {

/// Without them, every share of a batch runs on the calling thread.
#if defined(__wasm__)
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// At least 1.
inline unsigned core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

}  // namespace char3::platform
