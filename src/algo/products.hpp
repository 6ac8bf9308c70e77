// The seam between a formula and a kernel. A formula hands over all the products that do not depend on one
// another in one call; a field type with vector lanes overloads it to compute them side by side.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "core/attributes.hpp"

namespace char3::algo {

/// {make(0), ..., make(N - 1)}, built in place.
template <std::size_t N, class Make>
CHAR3_INLINE constexpr auto array_of(const Make& make) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) __attribute__((always_inline)) {
    return std::array<decltype(make(std::size_t{})), N>{make(I)...};
  }
  (std::make_index_sequence<N>());
}

/// {a[0] b[0], a[1] b[1], ...}. Call it unqualified.
template <class F, std::size_t N>
CHAR3_INLINE std::array<F, N> products(const std::array<F, N>& a, const std::array<F, N>& b) {
  return array_of<N>([&](std::size_t i) { return a[i] * b[i]; });
}

/// a[i] = a[i] b[i], which needs no room for a third array. Call it unqualified.
template <class F, std::size_t N>
CHAR3_INLINE void multiply_each(std::array<F, N>& a, const std::array<F, N>& b) {
  for (std::size_t i = 0; i < N; ++i) a[i] = a[i] * b[i];
}

}  // namespace char3::algo
