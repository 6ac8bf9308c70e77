#include "families/scott.hpp"

#include "families/powers.hpp"

namespace char3::families::internal {
namespace {

using PowersByExponent = std::map<ZZ, Cyclotomic>;

void include(PowersByExponent& product, const ZZ& exponent, const Cyclotomic& base) {
  const auto [place, is_new] = product.try_emplace(exponent, base);
  if (!is_new) place->second = place->second * base;
}

/// The vectorial addition chain of Bos and Coster: y^c z^d = y^(c mod d) (y^(c div d) z)^d.
Cyclotomic by_addition_chain(PowersByExponent product) {
  while (product.size() > 1) {
    const auto largest = product.extract(std::prev(product.end()));
    const ZZ next = product.rbegin()->first;
    include(product, next, raised(largest.mapped(), largest.key() / next));
    if (const ZZ rest = largest.key() % next; !IsZero(rest)) include(product, rest, largest.mapped());
  }
  return raised(product.begin()->second, product.begin()->first);
}

}  // namespace

std::optional<ScottChain> ScottChain::derive(const Parameters& curve) {
  if (!curve.family) return std::nullopt;
  const Polynomials& family = *curve.family;
  if (deg(family.p.numerator) < 1) return std::nullopt;
  auto [rest, remainder] = compose(cyclotomic_polynomial(curve.k), family.p).divided_by(family.r);
  if (!IsZero(remainder.numerator)) return std::nullopt;

  ScottChain chain;
  chain.x_ = abs(family.x0);
  chain.r_cofactor_ = family.r_cofactor;
  std::vector<RationalPolynomial> digits;
  while (!IsZero(rest.numerator)) {
    std::tie(rest, remainder) = rest.divided_by(family.p);
    chain.power_ *= remainder.denominator / GCD(chain.power_, remainder.denominator);
    digits.push_back(remainder);
  }
  for (long i = 0; i < std::ssize(digits); ++i) {
    const auto& [numerator, denominator] = digits[static_cast<std::size_t>(i)];
    chain.degree_ = std::max(chain.degree_, deg(numerator));
    for (long j = 0; j <= deg(numerator); ++j) {
      const ZZ c = numerator[j] * (chain.power_ / denominator) * (family.x0 < 0 && j % 2 != 0 ? -1 : 1);
      if (!IsZero(c)) chain.terms_[c][i].push_back(static_cast<std::size_t>(j));
    }
  }
  return IsOne(GCD(chain.power_, curve.r)) ? std::optional(chain) : std::nullopt;
}

Cyclotomic ScottChain::apply(const Cyclotomic& m) const {
  std::vector<Cyclotomic> by_x{m};
  while (std::ssize(by_x) <= degree_) by_x.push_back(raised(by_x.back(), x_));

  PowersByExponent product;
  for (const auto& [c, places] : terms_) {
    Cyclotomic y = m.one();
    for (const auto& [i, js] : places) {
      Cyclotomic same_power_of_p = m.one();
      for (const std::size_t j : js) same_power_of_p = same_power_of_p * by_x[j];
      y = y * same_power_of_p.frobenius(i);
    }
    include(product, abs(c), c < 0 ? y.inverse() : y);
  }
  return raised(by_addition_chain(std::move(product)), r_cofactor_);
}

}  // namespace char3::families::internal
