/// \file
/// Supersingular curves in characteristic three. They are broken: never use them for secrets.
#pragma once

#include <char3/detail/kernels.hpp>
#include <char3/pairing.hpp>
#include <char3/security.hpp>
#include <char3/ternary/field.hpp>
#include <char3/ternary/tower.hpp>
#include <char3/torus.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace ternary {

/// \cond
/// (0, 0), which is not on the curve, is the point at infinity.
template <class F>
struct AffinePoint {
  F x{};
  F y{};
};

/// #E = 3^m + 1 + ε 3^((m+1)/2).
template <class Spec>
inline constexpr int epsilon = Spec::m % 12 == 1 || Spec::m % 12 == 11 ? Spec::b : -Spec::b;

template <class Spec>
constexpr auto subgroup_order() {
  using Integer = detail::Natural<detail::limbs_for(Spec::m * 8 / 5 + 1)>;
  const Integer count = Integer(3).pow(Spec::m) + 1 + epsilon<Spec> * Integer(3).pow((Spec::m + 1) / 2);
  return count / Integer::from_decimal(Spec::cofactor);
}
/// \endcond

}  // namespace ternary

/// The curve y^2 = x^3 - x + b over F_{3^m} of one row of fields.txt, with the reduced Tate pairing.
template <class Spec>
struct TernaryCurve {
  /// The row: `name`, `m`, `k`, `b` and `cofactor`.
  using Parameters = Spec;

  ///@{
  /// Groups. G1 and G2 are one type.
  using Scalar = char3::Scalar<TernaryCurve>;
  using G1 = Point<TernaryCurve, 1>;
  using G2 = G1;
  using GT = Gt<TernaryCurve>;
  using Compressed = char3::Compressed<TernaryCurve>;
  using MillerValue = char3::MillerValue<TernaryCurve>;
  using Prepared = char3::Prepared<TernaryCurve>;
  ///@}

  ///@{
  /// Fields and the quotient group. `Field` is the one that holds GT.
  using Fq = ternary::Fq<Spec>;
  using Fq3 = ternary::Fq3<Fq>;
  using Fq6 = ternary::Fq6<Fq>;
  using SparseFq6 = ternary::SparseFq6<Fq>;
  using Field = Fq6;
  using TorusAffine = char3::TorusAffine<Field>;
  using TorusProjective = char3::TorusProjective<Field>;
  ///@}

  /// The name in the command.
  static constexpr std::string_view name = Spec::name;
  /// G1 is G2, and e(P, Q) = e(Q, P).
  static constexpr bool is_symmetric = true;
  /// No operation on these curves hides its operands from a clock.
  static constexpr bool is_constant_time = false;
  /// pair() and pair_exact() agree.
  static constexpr bool has_exact_default = true;
  /// None.
  static constexpr Security security{true, 0, "broken: for study and benchmarks, not for secrets"};
  /// The values of Options::kernel, slowest first; see is_available().
  static constexpr std::array kernels = detail::ternary_kernels;
  /// The values of Options::algorithm.
  static constexpr std::array algorithms{Algorithm::bkls, Algorithm::duursma_lee, Algorithm::refined,
                                         Algorithm::pebbled, Algorithm::eta_t};

  /// \cond
  static constexpr auto order_value = ternary::subgroup_order<Spec>();
  /// \endcond
  /// The length of the order.
  static constexpr std::size_t order_bits() { return order_value.bit_length(); }
  /// The prime order of the groups, in decimal.
  static std::string order() { return detail::decimal(order_value.limbs); }
  /// The equation and the field, for people.
  static std::string description() {
    return std::string("y^2 = x^3 - x ") + (Spec::b > 0 ? "+" : "-") + " 1 over F_3[t]/(t^" +
           std::to_string(Spec::m) + " + t^" + std::to_string(Spec::k) + " + 2), cofactor " +
           std::string(Spec::cofactor);
  }

  /// \cond
  template <int>
  using PointField = Fq;
  template <int>
  using PointStorage = ternary::AffinePoint<Fq>;
  using GtStorage = TorusProjective;
  static constexpr std::size_t pairing_grain = 4096;  // enough to pay for setting up the slices

  static constexpr Form default_point_form = Form::short_point;
  static constexpr Form default_gt_form = Form::t6;
  static constexpr std::array point_forms{Form::short_point};
  static constexpr std::array gt_forms{Form::full, Form::t2, Form::t6, Form::x6};
  static constexpr std::array point_methods{Method::ternary,   Method::nonary, Method::window,
                                            Method::frobenius, Method::always, Method::units,
                                            Method::tau};
  static constexpr std::array gt_methods{Method::ternary, Method::nonary, Method::window, Method::frobenius,
                                         Method::always,  Method::trace,  Method::units};

  static constexpr std::size_t point_size(int /*index*/, Form form) {
    return form == Form::short_point ? ternary::packed_size(Spec::m + 1) : 0;
  }
  static constexpr std::size_t gt_size(Form form) {
    switch (form) {
      case Form::full:
        return ternary::packed_size(6 * Spec::m);
      case Form::t2:
        return ternary::packed_size(3 * Spec::m);
      case Form::t6:
        return ternary::packed_size(2 * Spec::m);
      case Form::x6:
        return ternary::packed_size(Spec::m + 1);
      default:
        return 0;
    }
  }
  /// \endcond
};

}  // namespace char3

#pragma GCC visibility pop
