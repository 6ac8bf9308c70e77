// How many threads can run at once.
#pragma once

#include <algorithm>
#include <thread>

namespace char3::platform {

/// At least 1.
inline unsigned core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

}  // namespace char3::platform
