// r and t, from whatever a section says of the orders of a curve and of its groups.
#pragma once

#include "families/section_values.hpp"

namespace char3::families::internal {

/// Whether n is within Hasse's bound for the number of points over F_p.
bool is_within_hasse_bound(const ZZ& n, const ZZ& p);

/// Sets r and t, unless the curve's family has, from the keys r, t, points, h, q and order_keys. p is prime,
/// k and D are 0 if unknown, and a and b are set and not singular if either is given. Throws CurveError if
/// the keys disagree or leave a choice. The caller still has to check r and t against the curve.
void find_orders(SectionValues& given, Parameters& curve, const Progress& progress);

}  // namespace char3::families::internal
