// The field elements inside a point or an element of the tower, by number.
#pragma once

#include <type_traits>

#include "core/scratch.hpp"

namespace char3::ternary {

/// Element number i of `value`, which is an F, three of them, two aggregates of one size, or an array of
/// aggregates.
template <class F, class Aggregate>
CHAR3_INLINE auto& coefficient(Aggregate& value, [[maybe_unused]] std::size_t i) {
  constexpr std::size_t count = core::count_of<F, Aggregate>;
  if constexpr (count == 1) {
    return value;
  } else if constexpr (requires { value.representative; }) {
    return coefficient<F>(value.representative, i);
  } else if constexpr (requires { value[0]; }) {
    constexpr std::size_t each = core::count_of<F, decltype(value[0])>;
    return coefficient<F>(value[i / each], i % each);
  } else if constexpr (count == 3) {
    auto& [first, second, third] = value;
    return i == 0 ? first : i == 1 ? second : third;
  } else {
    auto& [low, high] = value;
    if constexpr (std::is_same_v<decltype(low), decltype(high)>) {
      return coefficient<F>(i < count / 2 ? low : high, i % (count / 2));
    } else {
      return i < count / 2 ? coefficient<F>(low, i) : coefficient<F>(high, i - count / 2);
    }
  }
}

}  // namespace char3::ternary
