#include "families/powers.hpp"

#include <algorithm>
#include <limits>

namespace char3::families::internal {

SignedDigits signed_digits(const ZZ& n, std::size_t width) {
  SignedDigits digits;
  for (long i = 0; i < NumBits(n); ++i) digits.push_back(static_cast<algo::Digit>(sign(n) * bit(n, i)));
  if (width == 1) return digits;
  SignedDigits naf(digits.size() + width + 1);
  algo::to_binary_naf(digits, width, naf);
  while (!naf.empty() && naf.back() == 0) naf.pop_back();
  return naf;
}

std::vector<SignedDigits> recode(const ZZX& exponents, bool has_cheap_inverse) {
  constexpr long inversion = 6;  // in products
  std::vector<SignedDigits> best;
  long least_cost = std::numeric_limits<long>::max();
  for (std::size_t width = 1; width <= 7; ++width) {
    std::vector<SignedDigits> parts;
    long cost = 0;
    long lowest = 0;
    long highest = 0;
    for (const ZZ& exponent : exponents.rep) {
      for (const long digit : parts.emplace_back(signed_digits(exponent, width))) {
        cost += digit != 0 ? 1 : 0;
        lowest = std::min(lowest, digit);
        highest = std::max(highest, digit);
      }
    }
    // The table, and its images at about a quarter of a product each.
    cost += has_cheap_inverse ? std::max(highest, -lowest) / 2
                              : (highest - lowest) / 2 + (lowest < 0 ? inversion : 0);
    cost += deg(exponents) * (highest - lowest) / 8;
    if (cost < std::exchange(least_cost, std::min(cost, least_cost))) best = std::move(parts);
  }
  return best;
}

}  // namespace char3::families::internal
