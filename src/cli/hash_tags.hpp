// A domain tag often names its suite of RFC 9380, as in "..._XMD:SHA-256_SSWU_RO_". It does not choose it.
#pragma once

#include <char3/any_curve.hpp>

namespace char3::cli {

/// Notes on standard error each hash that the tag names and the curve does not use, and for a hash to points
/// each such map or group. `points` is "G1" or "G2", or empty for another hash.
void note_misleading_tag(std::string_view tag, const AnyCurve& curve, std::string_view points);

}  // namespace char3::cli
