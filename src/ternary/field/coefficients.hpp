// The field elements inside a point or an element of the tower, by number.
#pragma once

#include <type_traits>

#include "core/scratch.hpp"

namespace char3::ternary {

/// Element number i of `value`, which is an F, two or three of them, or two such triples.
template <class F, class Aggregate>
CHAR3_INLINE auto& coefficient(Aggregate& value, [[maybe_unused]] std::size_t i) {
  constexpr std::size_t count = core::count_of<F, Aggregate>;
  if constexpr (count == 1) {
    return value;
  } else if constexpr (requires { value.representative; }) {
    return coefficient<F>(value.representative, i);
  } else if constexpr (count == 3) {
    auto& [first, second, third] = value;
    return i == 0 ? first : i == 1 ? second : third;
  } else {
    auto& [low, high] = value;
    return coefficient<F>(i < count / 2 ? low : high, i % (count / 2));
  }
}

}  // namespace char3::ternary
