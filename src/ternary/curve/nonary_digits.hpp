// A split exponent k_0 + k_1 ζ in base 9, with a digit in every place, so that all powers of a slice take the
// same steps. The digits are the least Eisenstein integers modulo 9, which fall into 14 orbits of the six
// units.
#pragma once

#include "ternary/curve/unit_windows.hpp"

namespace char3::ternary {

class NonaryDigits {
 public:
  static constexpr std::size_t orbits = 14;

  /// How a representative follows from an earlier one: it is three times that, or that plus a unit.
  struct Step {
    std::size_t from;
    bool is_triple;
    int unit;
  };

  static const NonaryDigits& table();

  /// Orbit 0 is that of 1. No step adds a unit to itself or to its negative.
  [[nodiscard]] const Step& step(std::size_t orbit) const;

  /// `out` needs one more than half the length of a part.
  void recode(algo::Digits k0, algo::Digits k1, std::span<UnitDigit> out) const;

 private:
  NonaryDigits();

  struct Residue {
    UnitDigit digit;
    std::int8_t a = 0;
    std::int8_t b = 0;
  };
  std::array<Residue, 81> residues_;
  std::array<Step, orbits> steps_{};
};

}  // namespace char3::ternary
