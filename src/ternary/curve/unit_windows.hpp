// Windows over the six free units ±1, ±q, ±q^2.
//
// On all three groups q acts as a primitive sixth root of unity ζ, so a split exponent is an Eisenstein
// integer k_0 + k_1 ζ. It is written in base θ = ζ + ζ^2, a square root of -3, in width-w non-adjacent form.
// The digits are the least residues modulo θ^w that are prime to θ; they fall into 3^(w-2) orbits of the
// units, and a table needs one entry for each. A digit is nonzero once in (2w + 1)/2 positions.
#pragma once

#include <array>

#include "algo/recoding.hpp"

namespace char3::ternary {

struct Eisenstein;

/// ζ^unit times the representative of an orbit, or zero.
struct UnitDigit {
  std::int8_t orbit = -1;
  std::int8_t unit = 0;
};

class UnitWindows {
 public:
  static constexpr std::size_t max_width = 5;

  /// For widths from 2 to max_width.
  static const UnitWindows& of_width(std::size_t width);

  /// Orbit 0 is that of 1. Each other representative is the sum of these two digits from earlier orbits.
  [[nodiscard]] const std::array<UnitDigit, 2>& summands(std::size_t orbit) const;

  /// The digits of k_0 + k_1 ζ in base θ; `out` needs max_width + 1 more than twice the length of a part.
  void recode(algo::Digits k0, algo::Digits k1, std::span<UnitDigit> out) const;

 private:
  static constexpr int period = 27;  // θ^max_width divides it

  explicit UnitWindows(std::size_t width);
  static std::size_t cell(Eisenstein z);

  struct Residue {
    UnitDigit digit;
    std::int8_t a = 0;
    std::int8_t b = 0;
  };
  std::array<Residue, std::size_t{period} * period> residues_;
  std::array<std::array<UnitDigit, 2>, 27> summands_;
};

}  // namespace char3::ternary
