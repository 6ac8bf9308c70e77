/// \file
/// A run-time curve as a type that models char3::PairingCurve, for code that is written once for all curves.
#pragma once

#include <char3/concept.hpp>
#include <char3/detail/bound_engine.hpp>

#pragma GCC visibility push(default)

namespace char3::families {

/// The curve that `S::curve()` returns, with the interface of the tuned curves. S has
///
///     static constexpr std::string_view name = "mine";
///     static const Curve& curve();  // the same curve at every call
///     static Variant variant();     // optional: what pair() computes
///
/// Sizes are known only at run time, so encodings are vectors. `Prepared` and char3::FixedBase work, but save
/// no time; `Compressed` needs an even embedding degree.
template <class S>
struct Bound {
  /// What names the curve.
  using Source = S;

  ///@{
  /// Groups, and F_{p^k}.
  using Scalar = char3::Scalar<Bound>;
  using G1 = Point<Bound, 1>;
  using G2 = Point<Bound, 2>;
  using GT = Gt<Bound>;
  using Compressed = char3::Compressed<Bound>;
  using MillerValue = char3::MillerValue<Bound>;
  using Prepared = char3::Prepared<Bound>;
  using Field = BoundField<S>;
  ///@}

  /// `S::name`.
  static constexpr const auto& name = S::name;
  /// G1 and G2 differ.
  static constexpr bool is_symmetric = false;
  /// No operation hides its operands from a clock.
  static constexpr bool is_constant_time = false;
  /// pair() and pair_exact() agree: both compute variant().
  static constexpr bool has_exact_default = true;
  /// Not rated; `curve().security()` has the nominal level.
  static constexpr Security security{false, 0, "not rated, and not constant-time: for research"};
  /// The one value of Options::kernel.
  static constexpr std::array kernels{Kernel::portable};
  /// None: `S::variant()` chooses.
  static constexpr std::array<Algorithm, 0> algorithms{};

  /// The curve.
  static const Curve& curve() { return detail::curve_of<S>(); }
  /// `S::variant()`, or the default.
  static Variant variant() {
    if constexpr (detail::ChoosesVariant<S>) return S::variant();
    return {};
  }
  /// The length of the order.
  static std::size_t order_bits() { return curve().order_bits(); }
  /// The order of the groups, in decimal.
  static std::string order() { return curve().order(); }
  /// The equation and the fields, for people.
  static std::string description() { return curve().description(); }

  /// \cond
  template <int>
  using PointField = Field;
  template <int Index>
  using PointStorage = detail::Held<Index == 1 ? Kind::g1 : Kind::g2, S>;
  using GtStorage = detail::Held<Kind::gt, S>;
  using TorusAffine = GtStorage;
  static constexpr std::size_t pairing_grain = 1;

  static constexpr Form default_point_form = Form::long_point;
  static constexpr Form default_gt_form = Form::full;
  static constexpr std::array point_forms{Form::long_point};
  static constexpr detail::GtForms<S> gt_forms{};
  static constexpr std::array<Method, 0> point_methods{};
  static constexpr std::array<Method, 0> gt_methods{};

  static std::size_t point_size(int index, Form form) {
    return index == 1 ? families::G1::size(curve(), form) : families::G2::size(curve(), form);
  }
  static std::size_t gt_size(Form form) { return families::GT::size(curve(), form); }

  static const detail::Engine<Bound>& engine(Kernel kernel) {
    if (kernel != Kernel::automatic) detail::require_choice("kernel on this curve", kernel, kernels);
    return detail::bound_engine<Bound>;
  }
  /// \endcond
};

/// \cond
template <std::size_t N>
struct CurveName {
  std::array<char, N> text{};
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): the type of a string literal
  constexpr CurveName(const char (&name)[N]) { std::copy_n(name, N, text.begin()); }
};

template <CurveName Name, Pairing P>
struct BuiltIn {
  static constexpr std::string_view name = Name.text.data();
  static const Curve& curve() {
    return detail::computed_once([] { return Curve::named(name); });
  }
  static Variant variant() { return {.pairing = P}; }
};
/// \endcond

/// A built-in curve as a type, as in `Named<"research-bls12-381">` or `Named<"e16", Pairing::tate>`. A wrong
/// name throws CurveError on first use.
template <CurveName Name, Pairing P = Pairing::optimal_ate>
using Named = Bound<BuiltIn<Name, P>>;

}  // namespace char3::families

#pragma GCC visibility pop
