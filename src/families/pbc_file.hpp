// The parameter files of Lynn's PBC library: words that are in turn a key and its value.
#pragma once

#include <span>

#include "families/parameters.hpp"

namespace char3::families::internal {

/// Whether a line starts with PBC's key `type`, which no other curve file has.
bool is_pbc_text(std::span<const Line> lines);

/// Fills an empty section with PBC's own keys. Throws CurveError for a bad word, and with the reason for a
/// type other than a, d, f and g.
void read_pbc_entries(std::span<const Line> lines, Section& section);

/// The same curve in the keys of a curve file. Checks the numbers that only PBC has. Throws CurveError.
Section translated_from_pbc(const Section& pbc);

}  // namespace char3::families::internal
