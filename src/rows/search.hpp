// Finds rows for a fields file, the best first. Each search throws std::runtime_error, with the reason, if
// there is none.
#pragma once

#include <functional>
#include <vector>

#include "rows/row.hpp"

namespace char3::rows {

/// Is told what the search is at.
using Progress = std::function<void(const std::string&)>;

/// Every row for F_{3^m} whose cofactor is below the order and has at most 24 bits, or m/32. Those with the
/// larger group come first, and then those with the smaller k, whose reduction folds fewer words. m is at
/// most largest_m.
std::vector<TernaryRow> ternary_rows(long m, const Progress& progress);

struct FoundRow {
  PrimeRow row;
  long weight = 0;  // the signed powers of two in the seed
  long order_bits = 0;
};

/// At most `count` rows whose p has that many bits, at most most_bits_of_p. They have seeds of the least
/// weight among those with i^2 = -1, c1 = 1 and c0 below 10. Only a size that has no such seed gets other
/// non-residues.
std::vector<FoundRow> prime_rows(const std::string& family, long bits, std::size_t count,
                                 const Progress& progress);

}  // namespace char3::rows
