// The curves of the dialects, which a build need not have.
#pragma once

#include "support/support.hpp"

namespace char3::test {

/// Whether this build has tuned the curve of this name.
inline bool is_built(std::string_view curve) {
  bool found = false;
  for_each_tuned_curve([&]<class C>(C) { found = found || C::name == curve; });
  return found;
}

/// Calls visit(T()) for AnyG1, AnyG2 and AnyGT, with the name of each.
template <class Visit>
void for_each_any_group(const Visit& visit) {
  visit(AnyG1(), "g1");
  visit(AnyG2(), "g2");
  visit(AnyGT(), "gt");
}

}  // namespace char3::test

#define SKIP_WITHOUT(curve) \
  if (!is_built(curve)) GTEST_SKIP() << "this build lacks " curve
