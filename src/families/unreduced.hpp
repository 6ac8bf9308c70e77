// The six pairings before their final exponentiation. Enge and Milan, section 1.2.
#pragma once

#include "families/curve_data.hpp"
#include "families/miller.hpp"

namespace char3::families::internal {

/// Why the pairing or its loop does not apply; nothing if they do.
std::optional<std::string> objection(const CurveData& curve, const Variant& variant);

/// The product over pairs (P, Q) of finite points, for a variant that applies.
Fpk unreduced_pairing(const CurveData& curve, std::span<const Arguments> pairs, const Variant& variant);

}  // namespace char3::families::internal
