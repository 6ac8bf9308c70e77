// Exponents split along an endomorphism by Babai's rounding, in constant time: in two parts for G1 (Gallant,
// Lambert and Vanstone), and in k/3 along p for G2 and GT (Galbraith and Scott).
#pragma once

#include <char3/prime/curve.hpp>

#include "algo/recoding.hpp"
#include "prime/family/bls.hpp"
#include "prime/family/bn.hpp"

namespace char3::prime {

template <class Spec, std::size_t Parts>
struct Exponents {
  static constexpr int radix = 2;
  static constexpr std::size_t parts = Parts;
  static constexpr Lattice<Integer<Spec>, Parts> lattice = [] {
    if constexpr (Parts == 2) {
      return Rules<Spec>::g1_lattice();
    } else {
      return Rules<Spec>::frobenius_lattice();
    }
  }();
  static constexpr std::size_t length = lattice.part_bits() + 1;
  /// The bits of two's complement, so the top digit is 0 or -1.
  using Part = std::array<algo::Digit, length>;
  /// The same in limbs.
  using PartLimbs = detail::Limbs<(length + 63) / 64>;

  /// As algo::HasShortSplit has it, with the length of the Miller loop for μ. G1 has none.
  static constexpr auto mu = algo::array_of < Parts == 2
                                 ? 1
                                 : Spec::Family::loop_tail.size() >
                                       ([](std::size_t j) { return -Spec::Family::loop_tail[j]; });

  // Defined in each curve's baseline object file. The last is not constant-time.
  static std::array<PartLimbs, Parts> split_to_limbs(const Scalar<CurveOf<Spec>>& k);
  static std::array<Part, Parts> split(const Scalar<CurveOf<Spec>>& k);
  static bool split_short(const Scalar<CurveOf<Spec>>& k, std::array<Part, 2>& halves);
};

}  // namespace char3::prime
