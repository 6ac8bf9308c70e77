/// \file
/// What the tuned curves over prime fields have in common.
#pragma once

#include <char3/detail/kernels.hpp>
#include <char3/pairing.hpp>
#include <char3/prime/field.hpp>
#include <char3/prime/tower.hpp>
#include <char3/security.hpp>
#include <char3/torus.hpp>

#pragma GCC visibility push(default)

namespace char3::prime {

/// \cond
/// (x/z, y/z), or the point at infinity if z = 0.
template <class K>
struct ProjectivePoint {
  K x{};
  K y = K::one();
  K z{};
};

/// The public type of the curve that Spec declares. Each family's header specialises it.
template <class Spec, class Family = typename Spec::Family>
struct CurveType;

template <class Spec>
using CurveOf = typename CurveType<Spec>::type;

/// What a declaration may leave out.
struct Defaults {
  static constexpr Map map = Map::svdw;
  static constexpr int small_factor = 1;  // the order divided by its large prime factor
  static constexpr std::array kernels = detail::prime_kernels;
};

/// As in ", j^2 = 1 + i, xi = j".
std::string tower_text(std::span<const NonResidue> non_residues);
/// \endcond

/// The names of the upper fields, which only embedding degree 12 has.
template <class Spec, int Degree = Spec::Family::embedding_degree>
struct UpperFields {};

/// The names of the upper fields.
template <class Spec>
struct UpperFields<Spec, 12> {
  using Fp6 = Cubic<Quadratic<Fp<Spec>>>;    ///< F_{p^2}[v]
  using Fp12 = Sextic<Quadratic<Fp<Spec>>>;  ///< F_{p^2}[w]
};

/// The members of a curve C: y^2 = x^3 + b over F_p with a sextic twist, and the optimal ate pairing to the
/// power default_power().
template <class C, class Spec>
struct CurveBase : UpperFields<Spec> {  // NOLINT(bugprone-crtp-constructor-accessibility): no cast to C
  /// The declaration; see <char3/prime/family.hpp>.
  using Parameters = Spec;

  using Scalar = char3::Scalar<C>;            ///< integers modulo the order
  using G1 = Point<C, 1>;                     ///< on the curve
  using G2 = Point<C, 2>;                     ///< on the twist
  using GT = Gt<C>;                           ///< pairing values
  using Compressed = char3::Compressed<C>;    ///< those in half the space
  using MillerValue = char3::MillerValue<C>;  ///< a pairing before its final exponentiation
  using Prepared = char3::Prepared<C>;        ///< a point of G2, ready for many pairings

  using Fp = prime::Fp<Spec>;                             ///< the prime field
  using Fp2 = Quadratic<Fp>;                              ///< its quadratic extension
  using Field = Sextic<TwistField<Fp>>;                   ///< the field that holds GT
  using TorusAffine = char3::TorusAffine<Field>;          ///< the quotient group, in one coordinate
  using TorusProjective = char3::TorusProjective<Field>;  ///< and in two

  /// The name in the command.
  static constexpr std::string_view name = Spec::name;
  /// G1 and G2 differ.
  static constexpr bool is_symmetric = false;
  /// The group laws, `*`, pow(), mul() and the pairings run in constant time; see docs/security.md.
  static constexpr bool is_constant_time = true;
  /// pair() is a fixed power of pair_exact().
  static constexpr bool has_exact_default = false;
  /// The estimated strength.
  static constexpr Security security = Spec::security;
  /// The values of Options::kernel, slowest first; see is_available().
  static constexpr auto kernels = Spec::kernels;
  /// The values of Options::algorithm.
  static constexpr std::array algorithms{Algorithm::projective, Algorithm::affine};

  /// \cond
  static constexpr auto order_value = group_order<Spec>;
  /// \endcond
  /// The length of the order.
  static constexpr std::size_t order_bits() { return order_value.bit_length(); }
  /// The prime order of the groups, in decimal.
  static std::string order() { return detail::decimal(order_value.limbs); }
  /// The k for which pair() is the k-th power of pair_exact().
  static Scalar default_power() {
    return Scalar::from_string_reduced(detail::signed_decimal(Spec::Family::default_power(seed<Spec>)));
  }
  /// The equation and the field, for people.
  static std::string description() {
    return (Spec::b < 0 ? "y^2 = x^3 - " : "y^2 = x^3 + ") + std::to_string(magnitude(Spec::b)) +
           " with u = " + detail::signed_decimal(Spec::u) + ", i^2 = " + std::to_string(Spec::i_squared) +
           tower_text(Spec::non_residues) + ", p = " + detail::decimal(characteristic<Spec>.limbs);
  }

  /// \cond
  template <int Index>
  using PointField = std::conditional_t<Index == 1, Fp, TwistField<Fp>>;
  template <int Index>
  using PointStorage = ProjectivePoint<PointField<Index>>;
  using GtStorage = detail::ElementOrClass<Field>;
  static constexpr std::size_t pairing_grain = 32;

  static constexpr Form default_point_form = Form::short_point;
  static constexpr Form default_gt_form = Form::t6;
  static constexpr std::array point_forms{Form::short_point, Form::long_point};
  static constexpr std::array gt_forms{Form::full, Form::t2, Form::t6};
  static constexpr std::array point_methods{Method::ternary, Method::nonary, Method::window,
                                            Method::frobenius, Method::always};
  static constexpr std::array gt_methods{Method::ternary,   Method::nonary, Method::window,
                                         Method::frobenius, Method::always, Method::trace};

  static constexpr std::size_t point_size(int index, Form form) {
    return (form == Form::short_point  ? 1
            : form == Form::long_point ? 2
                                       : 0) *
           (index == 1 ? Fp::size : twist_size);
  }
  static constexpr std::size_t gt_size(Form form) {
    return (form == Form::full ? 6 : form == Form::t2 ? 3 : form == Form::t6 ? 2 : 0) * twist_size;
  }
  /// \endcond

 private:
  static_assert(Spec::Family::embedding_degree == 6 << Spec::non_residues.size(),
                "declare one non-residue for each quadratic step up to the field of the twist");
  static constexpr std::size_t twist_size = Fp::size << Spec::non_residues.size();
};

}  // namespace char3::prime

#pragma GCC visibility pop
