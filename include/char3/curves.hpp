/// \file
/// Every curve in this build.
#pragma once

#include <char3/bn/curves.hpp>
#include <char3/ternary/curves.hpp>

namespace char3 {

/// Calls `visit(C())` for each curve C: the ternary ones in the order of fields.txt, then the BN curves.
template <class Visit>
void for_each_curve(Visit visit) {
  TernaryCurves::for_each(visit);
  BnCurves::for_each(visit);
}

}  // namespace char3
