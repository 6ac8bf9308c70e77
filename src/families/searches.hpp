// The costly steps of loading a curve: its number of points, and the searches for what a section leaves out.
#pragma once

#include "families/parameters.hpp"

namespace char3::families::internal {

/// Whether y^2 = x^3 + ax + b, which is not singular, has p + 1 - t points. The prime r divides that number.
bool has_its_order(const Parameters& curve);

/// Sets b for D = 3, or a for D = 1, to the least c > 0 that gives the curve its order; false if none is
/// small.
bool find_coefficient(Parameters& curve, const Progress& progress);

bool is_irreducible(const ZZX& f, const ZZ& p);

/// The first irreducible X^k - c if there is one, else X^k + X + c, for c = 1, -1, 2, -2, ...; nothing if c
/// would not be small.
std::optional<ZZX> first_modulus(const ZZ& p, long k, const Progress& progress);

///@{
/// Whether first_modulus(), or short_relation() modulo `multiple`, is expected to take minutes. This depends
/// only on the numbers, so a file loads on every machine or on none.
bool modulus_takes_minutes(const ZZ& p, long k);
bool relation_takes_minutes(const ZZ& z, long dimension, const ZZ& multiple);
///@}

}  // namespace char3::families::internal
