// Exponents split along an endomorphism by Babai's rounding, in constant time: in two parts for G1 (Gallant,
// Lambert and Vanstone), and in k/3 along p for G2 and GT (Galbraith and Scott).
#pragma once

#include <char3/prime/curve.hpp>

#include "algo/exponents.hpp"
#include "algo/products.hpp"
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

  /// The μ of the Splitting is the length of the Miller loop, if that is not the eigenvalue itself. G1 has
  /// none.
  static constexpr bool has_short_split = Parts > 2 && Spec::Family::loop_tail.size() > 1;
  static constexpr auto mu = algo::array_of<Spec::Family::loop_tail.size()>(
      [](std::size_t j) { return -Spec::Family::loop_tail[j]; });

  // Defined in each curve's baseline object file.
  static void to_limbs(const std::uint64_t* k, std::uint64_t* out);
  static bool to_short_limbs(const std::uint64_t* k, std::uint64_t* halves);

  static constexpr algo::Splitting splitting{.radix = radix,
                                             .parts = Parts,
                                             .length = length,
                                             .to_limbs = to_limbs,
                                             .to_short_limbs = has_short_split ? to_short_limbs : nullptr,
                                             .mu = mu};
};

}  // namespace char3::prime
