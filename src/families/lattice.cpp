#include "families/lattice.hpp"

#include <NTL/LLL.h>

#include <algorithm>

namespace char3::families::internal {
namespace {

long total_bits(const ZZX& f) {
  long bits = 0;
  for (const ZZ& c : f.rep) bits += NumBits(c);
  return bits;
}

/// Fewest bits, then lowest degree, then by coefficients: an order that does not depend on the basis.
auto rank_of(const ZZX& f) {
  std::vector<ZZ> coefficients;
  for (const ZZ& c : f.rep) coefficients.push_back(abs(c));
  coefficients.insert(coefficients.end(), f.rep.begin(), f.rep.end());
  return std::tuple(total_bits(f), deg(f), coefficients);
}

/// The reduced basis, and up to dimension 8 its combinations with coefficients -1, 0 and 1.
std::vector<ZZX> short_vectors(const ZZ& z, long dimension, const ZZ& modulus) {
  NTL::mat_ZZ basis = NTL::ident_mat_ZZ(dimension);
  for (long i = 0; i < dimension; ++i) basis[i][0] = i == 0 ? modulus : -PowerMod(z % modulus, i, modulus);
  ZZ determinant;
  LLL(determinant, basis, 99, 100);

  std::vector<ZZX> vectors;
  for (long i = 0; i < dimension; ++i) {
    const auto row = NTL::conv<ZZX>(basis[i]);
    for (std::size_t j = dimension <= 8 ? vectors.size() : 0; j-- > 0;) {
      vectors.push_back(vectors[j] + row);
      vectors.push_back(vectors[j] - row);
    }
    vectors.push_back(row);
  }
  return vectors;
}

}  // namespace

bool is_non_degenerate(const ZZX& relation, const ZZ& z, long n, const ZZ& r) {
  const ZZ modulus = sqr(r);
  const ZZ below = PowerMod(z % modulus, n - 1, modulus);
  const ZZ root = (z - (below * z - 1) * inverse_or_zero(n * below, modulus)) % modulus;  // Newton's step
  return !IsZero(evaluate(relation, root) % modulus);
}

std::optional<ZZX> short_relation(const ZZ& z, long n, long dimension, const ZZ& r, const ZZ& multiple) {
  std::vector<ZZX> candidates = short_vectors(z, dimension, multiple);
  for (ZZX& f : candidates) f *= sign(LeadCoeff(f));
  std::vector<std::pair<decltype(rank_of({})), std::size_t>> ranks;
  ranks.reserve(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) ranks.emplace_back(rank_of(candidates[i]), i);
  std::sort(ranks.begin(), ranks.end());

  const ZZX plain = ZZX(z) - ZZX(NTL::INIT_MONO, 1);
  const bool plain_works = is_non_degenerate(plain, z, n, r);
  for (const auto& [rank, i] : ranks) {
    if (plain_works && total_bits(plain) <= total_bits(candidates[i])) break;
    if (is_non_degenerate(candidates[i], z, n, r)) return candidates[i];
  }
  return plain_works ? std::optional(plain) : std::nullopt;
}

Splitter::Splitter(const ZZX& relation, long k)
    : cyclotomic_(cyclotomic_polynomial(k)), relation_(relation % cyclotomic_) {
  ZZX unused;
  XGCD(norm_, adjugate_, unused, relation_, cyclotomic_, 1);
}

ZZX Splitter::split(const ZZ& n) const {
  const KeptRandomStream stream;
  ZZX quotient;
  for (long i = deg(adjugate_); i >= 0; --i) SetCoeff(quotient, i, rounded_quotient(n * adjugate_[i], norm_));
  return ZZX(n) - quotient * relation_ % cyclotomic_;  // NTL 11.5 gets the constant term of ZZ - ZZX wrong
}

}  // namespace char3::families::internal
