// Takes the place of the library's list of BLS curves in the exhaustive tests.
#pragma once

#include <char3/bls/curve.hpp>
#include <char3/curve_list.hpp>

namespace char3 {

using BlsCurves = CurveList<>;

}  // namespace char3
