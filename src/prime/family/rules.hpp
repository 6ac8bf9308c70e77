// What a family of curves must supply. Each specialises Rules for the declarations that name it.
#pragma once

#include "prime/family/public_digits.hpp"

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

template <class Spec, class Family = typename Spec::Family>
struct Rules;

/// The two sides of a test of membership, which are equal exactly for the members.
template <class G>
using Sides = std::array<typename G::Element, 2>;

/// #E(F_p) / r.
template <class Spec>
inline constexpr auto g1_cofactor =
    (characteristic<Spec> + 1 - Spec::Family::trace(seed<Spec>)) / group_order<Spec>;

/// G is a Seeded group of points. On G1 its frobenius() is multiplication by p^(k/3), and on G2 by p.
template <class Spec, class G, class R = Rules<Spec>>
concept RulesForPoints = requires(const typename G::Element p) {
  { R::has_even_twist } -> std::convertible_to<bool>;
  R::g1_lattice().part_bits();
  R::frobenius_lattice().part_bits();
  { R::template cleared_g1<G>(p) } -> std::same_as<typename G::Element>;
  { R::template cleared_g2<G>(p) } -> std::same_as<typename G::Element>;
  { R::template g2_test<G>(p) } -> std::same_as<Sides<G>>;
  requires g1_cofactor<Spec>
  == 1 || requires {
    { R::template g1_test<G>(p) } -> std::same_as<Sides<G>>;
  };
};

/// G is the Seeded torus T6. The hard parts are the powers Φ_k(p)/r, and default_power() times that.
template <class Spec, class G, class R = Rules<Spec>>
concept RulesForGt = requires(const typename G::Element g) {
  { R::template gt_test<G>(g) } -> std::same_as<Sides<G>>;
  { R::template hard_part_exact<G>(g) } -> std::same_as<typename G::Element>;
  { R::template hard_part_multiple<G>(g) } -> std::same_as<typename G::Element>;
};

}  // namespace char3::prime
