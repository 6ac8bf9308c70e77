// What the checks of a row and the searches for one share. These change NTL's current moduli.
#pragma once

#include <NTL/ZZ.h>

#include <char3/prime/family.hpp>

#include <optional>

#include "rows/row.hpp"

namespace char3::rows {

using NTL::ZZ;

/// Whether t^m + t^k + 2 is irreducible over F_3.
bool is_irreducible(long m, long k);

/// The cofactor that leaves the largest prime factor of the number of points of y^2 = x^3 - x + b over
/// F_{3^m}, if all the others are below 2^bits and the pairing is not degenerate; else 0. m is prime to 6.
ZZ cofactor_of(long m, long b, long bits = 24);

/// What a family and a seed decide.
struct Numbers {
  ZZ p, r, trace;
  long twist_degree;  // of the field of the twist
  prime::PointFlags flags;
};

Numbers numbers_of(const std::string& family, const ZZ& seed);

/// Whether the family takes the seed, and it makes p and r prime.
bool gives_a_curve(const std::string& family, const ZZ& seed, const Numbers& numbers);

/// The row of such a seed that has the least b and non-residues; nothing if they would be too large.
std::optional<PrimeRow> least_row(const std::string& family, const std::string& seed, const Numbers& numbers);

}  // namespace char3::rows
