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

/// A coefficient of a product, so many quadratic steps above F_p, is at most this many products.
template <class Spec, std::size_t Height = Spec::non_residues.size()>
inline constexpr std::int64_t growth_of_product = growth_of_product<Spec, Height - 1>*(1 +
                                                                                       growth_by_xi<Spec>);

template <class Spec>
inline constexpr std::int64_t growth_of_product<Spec, 1> = growth_by_i<Spec>;

/// The products in the longest sums of this folder: those of a sum on the twist, and of a product in GT.
template <class Spec>
inline constexpr std::int64_t longest_sum = [] {
  const std::int64_t by_xi = growth_by_xi<Spec>;
  const std::int64_t by_c = Spec::twist == Twist::d_type ? by_xi * by_xi : 1;
  return growth_of_product<Spec> *
         std::max<std::int64_t>({6 * by_xi * magnitude(Spec::b), 3 * by_c, 7 * by_xi, 18});
}();

/// Whether G2, GT and the pairing can run in lanes of limbs. The twist must be over F_{p^2}, and six products
/// there must fit the limbs of a wide sum. G1 needs neither.
template <class Spec>
concept FitsLanes = Spec::non_residues.size() == 1 && growth_by_i<Spec> <= 12 && growth_by_xi<Spec> <= 32;

}  // namespace char3::prime::lazy
