// What the fields need to know of the kernels that count.
#pragma once

#include <char3/counting.hpp>

#include "core/attributes.hpp"

namespace char3::core {

/// A kernel that counts, or a field over one.
template <class K>
concept Counts = detail::counts<K> || requires {
  K::counts();
};

/// Notes one operation, if the kernel K counts.
template <class K, std::uint64_t OperationCounts::*Operation>
CHAR3_INLINE void count() {
  if constexpr (Counts<K>) ++(detail::operations_so_far().*Operation);
}

/// make(), whose operations are not counted.
template <class K, class Make>
CHAR3_INLINE auto without_counting(const Make& make) {
  if constexpr (Counts<K>) {
    const OperationCounts before = detail::operations_so_far();
    auto result = make();
    detail::operations_so_far() = before;
    return result;
  } else {
    return make();
  }
}

}  // namespace char3::core
