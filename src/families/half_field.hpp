// The torus T2 for an even embedding degree. With σ = (X - conj(X))/2, an element g != 1 of norm 1 is
// (c - σ)/(c + σ) for one c in the subfield of degree k/2.
#pragma once

#include "families/field.hpp"

namespace char3::families::internal {

class HalfField {
 public:
  explicit HalfField(const Field& field);

  /// The k/2 lowest coefficients of c that determine it; zeros for g = 1.
  [[nodiscard]] ZZX compress(const Fpk& g) const;
  [[nodiscard]] Fpk decompress(const ZZX& coordinates) const;

 private:
  Fpk sigma_;
  std::vector<long> pivots_;  // ascending
  std::vector<Fpk> basis_;    // in reduced echelon form: 1 at its own pivot, and 0 at the others
};

}  // namespace char3::families::internal
