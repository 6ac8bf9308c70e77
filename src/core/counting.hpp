// What the fields need to know of the kernels that count.
#pragma once

#include <char3/operation_counts.hpp>

#include "core/attributes.hpp"

namespace char3::core {

/// The base of the kernels that count.
struct CountingKernel {};

template <class K>
concept Counts = std::is_base_of_v<CountingKernel, K>;

/// Notes so many operations, if the kernel K counts.
template <class K, std::uint64_t OperationCounts::*Operation>
CHAR3_INLINE void count([[maybe_unused]] std::uint64_t times = 1) {
  if constexpr (Counts<K>) detail::operations_so_far().*Operation += times;
}

/// make(), whose operations are not counted. K is a kernel, or a field over one.
template <class K, class Make>
CHAR3_INLINE auto without_counting(const Make& make) {
  if constexpr (Counts<K> || detail::counts<K>) {
    const OperationCounts before = detail::operations_so_far();
    auto result = make();
    detail::operations_so_far() = before;
    return result;
  } else {
    return make();
  }
}

}  // namespace char3::core
