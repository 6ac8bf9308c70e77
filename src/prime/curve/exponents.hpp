// Exponents split along an endomorphism by Babai's rounding, in constant time: in two parts along p^4 for G1
// (Gallant, Lambert and Vanstone), and in four along p for G2 and GT (Galbraith and Scott).
#pragma once

#include <char3/prime/curve.hpp>

#include "algo/recoding.hpp"

namespace char3::prime {

/// A basis of the vectors k with Σ k_i λ^i = 0 modulo r, and r times the first row of its inverse.
template <class Integer, std::size_t Parts>
struct Lattice {
  std::array<std::array<Integer, Parts>, Parts> basis;
  std::array<Integer, Parts> dual;

  /// A bit length that every part stays below in absolute value. Rounding errs by just over a half in each
  /// vector.
  [[nodiscard]] constexpr std::size_t part_bits() const {
    std::size_t bits = 0;
    for (std::size_t i = 0; i < Parts; ++i) {
      Integer sum;
      for (const auto& row : basis) sum = sum + row[i].magnitude();
      bits = std::max(bits, (sum / 2 + sum / 1024 + 1).bit_length());
    }
    return bits;
  }
};

template <std::size_t Parts, class Integer>
constexpr Lattice<Integer, Parts> lattice_for(const Integer& u) {
  const Integer uu = u * u;
  const Integer uuu = uu * u;
  if constexpr (Parts == 2) {
    return {{{{6 * uu + 2 * u, -2 * u - 1}, {2 * u + 1, 6 * uu + 4 * u + 1}}},
            {6 * uu + 4 * u + 1, 2 * u + 1}};
  } else {
    return {{{{2 * u + 1, 0, 2 * u, 1},
              {2 * u, u + 1, -u, u},
              {u + 1, u, u, -2 * u},
              {2 * u + 1, -u, -u - 1, -u}}},
            {6 * uuu + 6 * uu + 2 * u, 6 * uuu - u, 2 * u + 1, 6 * uuu + 6 * uu + u}};
  }
}

template <class Spec, std::size_t Parts>
struct Exponents {
  static constexpr int radix = 2;
  static constexpr std::size_t parts = Parts;
  static constexpr auto lattice = lattice_for<Parts>(seed<Spec>);
  static constexpr std::size_t length = lattice.part_bits() + 1;
  /// The bits of two's complement, so the top digit is 0 or -1.
  using Part = std::array<algo::Digit, length>;

  /// Defined in each curve's baseline object file.
  static std::array<Part, Parts> split(const Scalar<CurveOf<Spec>>& k);
};

}  // namespace char3::prime
