#include <algorithm>
#include <stdexcept>

#include "rows/arithmetic.hpp"
#include "rows/search.hpp"

namespace char3::rows {
namespace {

long most_bits_of_cofactor(long m) { return std::max(24L, m / 32); }

/// The points over a subfield F_{3^d}, of which there are more than 2^d, divide the cofactor.
bool has_large_subfield(long m) {
  for (long d = most_bits_of_cofactor(m) + 1; d < m; ++d) {
    if (m % d == 0) return true;
  }
  return false;
}

/// Rows that lack their k, the smallest cofactor first.
std::vector<TernaryRow> usable_curves(long m) {
  std::vector<TernaryRow> curves;
  if (has_large_subfield(m)) return curves;
  for (const long b : {-1, +1}) {
    const ZZ cofactor = cofactor_of(m, b, std::min(26L, most_bits_of_cofactor(m)));
    if (cofactor > 0 && NumBits(cofactor) <= most_bits_of_cofactor(m) && sqr(cofactor) < NTL::power_ZZ(3, m))
      curves.push_back({.m = m, .b = b, .cofactor = std::to_string(to_long(cofactor))});
  }
  std::ranges::sort(curves, {}, [](const TernaryRow& row) { return std::stol(row.cofactor); });
  return curves;
}

/// The first `most` values of k. An odd one has the root -1.
std::vector<long> trinomials(long m, std::size_t most, const Progress& progress) {
  std::vector<long> found;
  for (long k = 2; k < m && found.size() < most; k += 2) {
    progress("Testing t^" + std::to_string(m) + " + t^" + std::to_string(k) + " + 2");
    if (is_irreducible(m, k)) found.push_back(k);
  }
  return found;
}

bool is_prime_to_six(long m) { return m % 2 != 0 && m % 3 != 0; }

/// The next m that has a row, in the direction of `step`; empty if there is none within the limit.
std::string nearest(long m, long step, const Progress& progress) {
  for (m += step; m >= 5 && m <= largest_m; m += step) {
    progress("Trying m = " + std::to_string(m));
    if (is_prime_to_six(m) && !usable_curves(m).empty() && !trinomials(m, 1, progress).empty())
      return std::to_string(m);
  }
  return "";
}

[[noreturn]] void refuse(long m, const std::string& reason, const Progress& progress) {
  const std::string below = nearest(m, -1, progress);
  const std::string above = nearest(std::max(m, 4L), +1, progress);
  throw std::runtime_error(
      "there is no row for m = " + std::to_string(m) + ": " + reason + ". The nearest m that " +
      (below.empty() || above.empty() ? "works is " + below + above : "work are " + below + " and " + above));
}

}  // namespace

std::vector<TernaryRow> ternary_rows(long m, const Progress& progress) {
  if (m < 5) refuse(m, "m must be at least 5", progress);
  if (!is_prime_to_six(m))
    refuse(m, std::string("it is divisible by ") + (m % 2 == 0 ? "2" : "3") + ", and must be prime to 6",
           progress);
  const auto curves = usable_curves(m);
  if (curves.empty())
    refuse(m,
           "for neither b is the number of points a large prime times a cofactor of at most " +
               std::to_string(most_bits_of_cofactor(m)) + " bits",
           progress);
  const auto ks = trinomials(m, SIZE_MAX, progress);
  if (ks.empty())
    refuse(m, "no trinomial t^" + std::to_string(m) + " + t^k + 2 is irreducible over F_3", progress);

  std::vector<TernaryRow> rows;
  for (const TernaryRow& curve : curves) {
    for (const long k : ks) rows.push_back({m, k, curve.b, curve.cofactor});
  }
  return rows;
}

}  // namespace char3::rows
