// Powers with exponents of any length, for a type T with *, square(), inverse(), frobenius(n), one() and
// has_cheap_inverse().
#pragma once

#include <map>

#include "algo/recoding.hpp"
#include "families/integers.hpp"

namespace char3::families::internal {

using SignedDigits = std::vector<algo::Digit>;

/// The width-w non-adjacent form of n, least significant digit first, without leading zeros. Width 1 gives
/// the bits.
SignedDigits signed_digits(const ZZ& n, std::size_t width);

/// Exponents that share one table, in the width that takes the fewest products.
std::vector<SignedDigits> recode(const ZZX& exponents, bool has_cheap_inverse);

/// g^d for odd d, and its Frobenius images, each computed when first asked for.
template <class T>
class OddPowers {
 public:
  explicit OddPowers(const T& g) : entries_{{{0, 1}, g}} {}

  const T& operator()(long frobenius, int d) {
    const auto found = entries_.find({frobenius, d});
    return found != entries_.end()
               ? found->second
               : entries_.emplace(std::pair(frobenius, d), compute(frobenius, d)).first->second;
  }

 private:
  T compute(long frobenius, int d) {
    OddPowers& power = *this;
    if (frobenius != 0) return power(0, d).frobenius(frobenius);
    if (d == -1 || (d < 0 && power(0, 1).has_cheap_inverse())) return power(0, -d).inverse();
    const int two = d > 0 ? 2 : -2;
    return d == two ? power(0, d / 2).square() : power(0, d - two) * power(0, two);
  }

  std::map<std::pair<long, int>, T> entries_;
};

/// The product of all frobenius(bases[i], j) to the power exponents[i][j]: Straus's method, in which all
/// share one chain of squarings.
template <class T>
T frobenius_product(T one, std::span<const T> bases, std::span<const ZZX> exponents) {
  std::vector<OddPowers<T>> tables(bases.begin(), bases.end());
  std::vector<std::vector<SignedDigits>> digits;
  std::size_t length = 0;
  for (const ZZX& parts : exponents) {
    for (const SignedDigits& part : digits.emplace_back(recode(parts, one.has_cheap_inverse())))
      length = std::max(length, part.size());
  }
  T product = std::move(one);
  for (std::size_t position = length; position-- > 0;) {
    product = product.square();
    for (std::size_t i = 0; i < digits.size(); ++i) {
      for (std::size_t j = 0; j < digits[i].size(); ++j) {
        const SignedDigits& part = digits[i][j];
        if (position < part.size() && part[position] != 0)
          product = product * tables[i](static_cast<long>(j), part[position]);
      }
    }
  }
  return product;
}

/// g to the power of a polynomial in the Frobenius map.
template <class T>
T frobenius_power(const T& g, const ZZX& exponent) {
  return frobenius_product<T>(g.one(), {&g, 1}, {&exponent, 1});
}

/// g^n.
template <class T>
T raised(const T& g, const ZZ& n) {
  return frobenius_power(g, ZZX(n));
}

}  // namespace char3::families::internal
