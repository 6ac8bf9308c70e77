/// \file
/// What a curve says of its own strength.
#pragma once

#include <char3/detail/standard.hpp>

#include <string_view>

#pragma GCC visibility push(default)

namespace char3 {

/// The state of discrete logarithms on a curve.
struct Security {
  bool is_broken;            ///< they, or parts of them, can be computed: the curve must not protect anything
  int bits;                  ///< the estimated cost of an attack; 0 if broken or not rated
  std::string_view summary;  ///< the same for people
};

}  // namespace char3

#pragma GCC visibility pop
