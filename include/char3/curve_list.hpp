/// \file
/// Lists of curve types.
#pragma once

#include <char3/detail/standard.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// A list of curve types.
template <class... Curves>
struct CurveList {
  /// Calls `visit(C())` for each curve C, in order.
  template <class Visit>
  static void for_each([[maybe_unused]] Visit&& visit) {
    (visit(Curves()), ...);
  }
};

}  // namespace char3

#pragma GCC visibility pop
