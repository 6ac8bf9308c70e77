// The power (p^k - 1)/r: an easy part (p^k - 1)/Φ_k(p), and a hard part Φ_k(p)/r. Enge and Milan, section 4.
#pragma once

#include "families/curve_data.hpp"

namespace char3::families::internal {

/// Why the method does not apply; nothing if it does.
std::optional<std::string> objection(const CurveData& curve, FinalExponentiation method);

/// For f != 0, and a method that applies.
Cyclotomic final_power(const CurveData& curve, const Fpk& f, FinalExponentiation method);

}  // namespace char3::families::internal
