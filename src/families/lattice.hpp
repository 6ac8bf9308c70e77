// Short relations among the powers of a root of unity modulo r: they give optimal pairings, and short
// exponents.
#pragma once

#include "families/integers.hpp"

namespace char3::families::internal {

/// Whether the pairing of a relation f(z) = 0 modulo r is not degenerate, where z^n = 1. That is so exactly
/// when f does not vanish modulo r^2 at the root of unity above z. Hess, "Pairing lattices".
bool is_non_degenerate(const ZZX& relation, const ZZ& z, long n, const ZZ& r);

/// The relation of at most `dimension` terms modulo `multiple` of r that has the fewest bits and is not
/// degenerate, by LLL. The relation z - X wins ties. Nothing if all are degenerate.
std::optional<ZZX> short_relation(const ZZ& z, long n, long dimension, const ZZ& r, const ZZ& multiple);

/// Writes integers as polynomials in a primitive k-th root of unity, with coefficients about as short as
/// those of a relation that it satisfies: Babai's rounding in Z[X]/(Φ_k).
class Splitter {
 public:
  Splitter(const ZZX& relation, long k);

  [[nodiscard]] ZZX split(const ZZ& n) const;
  /// The size of the ring modulo the relation.
  [[nodiscard]] ZZ norm() const { return abs(norm_); }

 private:
  ZZX cyclotomic_;
  ZZX relation_;
  ZZX adjugate_;  // norm_ / relation_
  ZZ norm_;
};

}  // namespace char3::families::internal
