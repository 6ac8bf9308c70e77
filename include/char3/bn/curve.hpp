/// \file
/// Barreto-Naehrig curves.
#pragma once

#include <char3/pairing.hpp>
#include <char3/prime/field.hpp>
#include <char3/prime/tower.hpp>
#include <char3/security.hpp>
#include <char3/torus.hpp>

namespace char3 {
namespace bn {

/// \cond
/// (x/z, y/z), or the point at infinity if z = 0.
template <class K>
struct ProjectivePoint {
  K x{};
  K y = K::one();
  K z{};
};
/// \endcond

}  // namespace bn

/// The curve y^2 = x^3 + b over F_p and its twist y^2 = x^3 + b/ξ, with the optimal ate pairing to the power
/// 2u(6u^2 + 3u + 1), as in mcl, gnark-crypto and arkworks.
template <class Spec>
struct BnCurve {
  /// The declaration: `name`, `u`, `b`, `i_squared`, `xi_real` and the generators.
  using Parameters = Spec;

  ///@{
  /// Groups.
  using Scalar = char3::Scalar<BnCurve>;
  using G1 = Point<BnCurve, 1>;
  using G2 = Point<BnCurve, 2>;
  using GT = Gt<BnCurve>;
  using Compressed = char3::Compressed<BnCurve>;
  using MillerValue = char3::MillerValue<BnCurve>;
  using Prepared = char3::Prepared<BnCurve>;
  ///@}

  ///@{
  /// Fields and the quotient group. `Field` is the one that holds GT.
  using Fp = bn::Fp<Spec>;
  using Fp2 = bn::Fp2<Fp>;
  using Fp6 = bn::Fp6<Fp>;
  using Fp12 = bn::Fp12<Fp>;
  using Field = Fp12;
  using TorusAffine = char3::TorusAffine<Field>;
  using TorusProjective = char3::TorusProjective<Field>;
  ///@}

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
  static constexpr auto kernels = [] {
    using enum Kernel;
    if constexpr (requires { Spec::v; }) {
      return std::array{floating, portable, adx, avx512};
    } else {
      return std::array{portable, adx, avx512};
    }
  }();
  /// The values of Options::algorithm.
  static constexpr std::array algorithms{Algorithm::projective, Algorithm::affine};

  /// \cond
  static constexpr bn::Integer order_value = bn::group_order<Spec>;
  /// \endcond
  /// The length of the order.
  static constexpr std::size_t order_bits() { return order_value.bit_length(); }
  /// The prime order of the groups, in decimal.
  static std::string order() { return detail::decimal(order_value.limbs); }
  /// The equation and the field, for people.
  static std::string description() {
    return "y^2 = x^3 + " + std::to_string(Spec::b) + " with u = " + (Spec::u.is_negative() ? "-" : "") +
           detail::decimal(Spec::u.magnitude().limbs) + ", i^2 = " + std::to_string(Spec::i_squared) +
           ", xi = " + std::to_string(Spec::xi_real) +
           " + i, p = " + detail::decimal(bn::characteristic<Spec>.limbs);
  }

  /// \cond
  template <int Index>
  using PointField = std::conditional_t<Index == 1, Fp, Fp2>;
  template <int Index>
  using PointStorage = bn::ProjectivePoint<PointField<Index>>;
  using GtStorage = Fp12;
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
           (index == 1 ? Fp::size : 2 * Fp::size);
  }
  static constexpr std::size_t gt_size(Form form) {
    return (form == Form::full ? 12 : form == Form::t2 ? 6 : form == Form::t6 ? 4 : 0) * Fp::size;
  }
  /// \endcond
};

}  // namespace char3
