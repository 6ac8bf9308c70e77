// A domain tag often names its suite of RFC 9380, as in "...BLS12381G2_XMD:SHA-256_SSWU_RO_".
#pragma once

#include <char3/any_curve.hpp>

namespace char3::cli {

/// "g1", "g2" or "gt"; "g1" if the tag names no group. Throws UsageError if it names two.
std::string group_of_tag(const std::string& tag);

/// Throws UsageError if the tag names a hash function that the curve does not use or, for a hash to points,
/// such a map. No other library would accept the results.
void require_own_suite(const std::string& tag, const AnyCurve& curve, bool is_to_points);

}  // namespace char3::cli
