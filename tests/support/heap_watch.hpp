// What a test sees of the heap, through the operators new and delete of heap_watch.cpp.
#pragma once

#include <cstddef>
#include <functional>

namespace char3::test {

/// How often this thread has allocated.
std::size_t allocations();

/// The most bytes that `work` holds on the heap at one time, on this thread.
std::ptrdiff_t scratch_of(const std::function<void()>& work);

/// How many words that could be part of a secret are freed during `work`, on any thread. Only what it
/// allocates may be freed in it. Counts and addresses do not count, since their top 16 bits are zero.
std::size_t freed_traces(const std::function<void()>& work);

}  // namespace char3::test
