// How much a curve's non-residues enlarge the sums of its formulas.
#pragma once

#include <char3/prime/family.hpp>

namespace char3::prime::lazy {

/// A coefficient of a product in F_{p^2} is at most this many products.
template <class Spec>
inline constexpr int growth_by_i = 1 + magnitude(Spec::i_squared);

/// Multiplying by the non-residue of F_{p^2} enlarges a coefficient at most this many times.
template <class Spec>
inline constexpr int growth_by_xi = magnitude(Spec::non_residues[0].c0) +
                                    magnitude(Spec::non_residues[0].c1* Spec::i_squared);

/// Whether the formulas of this folder serve G2, GT and the pairing. The twist must be over F_{p^2}, and six
/// products there must fit the limbs of a wide sum in lanes. G1 needs neither.
template <class Spec>
concept HasLazyTower = Spec::non_residues.size() == 1 && growth_by_i<Spec> <= 12 && growth_by_xi<Spec> <= 32;

}  // namespace char3::prime::lazy
