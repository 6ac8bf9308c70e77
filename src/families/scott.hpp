// The hard part of a final exponentiation from the polynomials of a family. Scott, Benger, Charlemagne,
// Dominguez Perez and Kachisa, "On the final exponentiation for calculating pairings on ordinary elliptic
// curves".
#pragma once

#include "families/field.hpp"
#include "families/parameters.hpp"

namespace char3::families::internal {

/// power() Φ_k(p(x))/r(x), written as the sum of all c_ij p(x)^i |x|^j with small integers c_ij.
class ScottChain {
 public:
  /// Nothing if r(x) does not divide Φ_k(p(x)), or if the power is not prime to r.
  static std::optional<ScottChain> derive(const Parameters& curve);

  /// What clears the denominators.
  [[nodiscard]] const ZZ& power() const { return power_; }
  /// m^(power() Φ_k(p)/r).
  [[nodiscard]] Cyclotomic apply(const Cyclotomic& m) const;

 private:
  ZZ x_;
  ZZ r_cofactor_;
  ZZ power_{1};
  long degree_ = 0;                                               // the highest j
  std::map<ZZ, std::map<long, std::vector<std::size_t>>> terms_;  // for each c and i, its j
};

}  // namespace char3::families::internal
