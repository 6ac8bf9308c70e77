// The public groups as those of this folder hold them, for one value or for lanes.
#pragma once

#include "prime/lazy/on_heap.hpp"
#include "prime/lazy/points.hpp"
#include "prime/lazy/sextic.hpp"
#include "prime/pairing/gt_backend.hpp"

namespace char3::prime::lazy {

template <class T>
concept IsGt = std::is_same_v<T, typename T::Curve::GT>;

/// The public type T. F is the prime field in limbs, and V is F or its lanes.
///   Group                 the group over V
///   Flat                  the coefficients of one of its elements, in limbs; see flat() and value()
///   Tabled                the group whose affine elements a fixed-base table holds
///   flat(entry)           such an entry, which may also be scaled by any element of F_p
///   from_table(g)         the value that a product of them stands for
///   is_projective         whether flat(value) may be scaled so too
///   where_member(g)       true for members alone, though not for all of them
template <class T, class F, class V = F>
struct View {
  template <class Prime>
  using Over = std::conditional_t<std::is_same_v<T, typename T::Curve::G1>, Prime, TwistField<Prime>>;
  using K = Over<F>;
  using E = Equation<K>;
  using Group = PointGroup<Over<V>>;
  using Flat = std::array<K, 3>;
  using Tabled = CompleteGroup<K>;
  static constexpr bool has_outsiders = has_cofactor<K>;
  static constexpr bool is_projective = true;

  CHAR3_NOINLINE static Flat flat(const T& value) {
    return E::onto(algo::same_bits<ProjectivePoint<K>>(value));
  }
  CHAR3_NOINLINE static Flat flat(const AffinePoint<K>& entry) { return E::onto(Tabled::lift(entry)); }
  CHAR3_NOINLINE static T value(const Flat& p) { return algo::same_bits<T>(E::back(p)); }
  CHAR3_INLINE static const auto& from_table(const typename Group::Element& p) { return p; }

  static auto where_member(const typename Group::Element& p) {
    const auto [left, right] = membership_sides<K, Group>(p);
    return Group::where_equal(left, right);
  }
};

template <IsGt T, class F, class V>
struct View<T, F, V> {
  using K = TwistField<F>;
  using Element = Sextic<TwistField<V>>;
  using Group = algo::FieldGroup<Element, typename Weierstrass<K>::Exponents>;
  using Flat = std::array<K, 6>;
  using Tabled = typename GtBackend<F>::Torus;
  static constexpr bool has_outsiders = true;
  static constexpr bool is_projective = false;

  CHAR3_NOINLINE static Flat flat(const T& value) {
    using E = prime::Sextic<K>;
    return by_powers(algo::holds_class(value)
                         ? algo::same_bits<E>(detail::engine<typename T::Curve>().torus.to_field(value))
                         : algo::held<E>(value));
  }
  CHAR3_NOINLINE static Flat flat(const typename Tabled::Affine& entry) {
    return by_powers(entry.projective().representative);
  }
  CHAR3_NOINLINE static T value(const Flat& g) { return algo::holding_element<T>(from_powers(g)); }

  /// The class of e in the quotient group stands for conj(e)/e.
  CHAR3_NOINLINE static Element from_table(const Element& e) {
    return with_room(e, [](const auto& g) { return g.conjugate() * g.inverse_or_zero(); });
  }

  static auto where_member(const Element& value) {
    return with_room(value,
                     [](const auto& g) { return core::both(where_in_t6(g), where_in_gt<SpecOf<F>>(g)); });
  }
};

/// GT as the quotient group, which takes any GT or Compressed without an inversion, and gives a class.
template <class T, class F, class V = F>
struct ClassView {
  using K = TwistField<F>;
  using E = prime::Sextic<K>;
  using Group = algo::ClassGroup<Sextic<TwistField<V>>, typename Weierstrass<K>::Exponents>;
  using Flat = std::array<K, 6>;
  static constexpr bool is_projective = true;

  CHAR3_NOINLINE static Flat flat(const T& value) {
    return by_powers(algo::GtModel<GtBackend<F>>::AsClass::load(value).representative);
  }
  CHAR3_NOINLINE static Flat flat(const typename T::Curve::Compressed& value) {
    return View<T, F>::flat(algo::same_bits<TorusAffine<E>>(value));
  }
  CHAR3_NOINLINE static T value(const Flat& e) { return algo::holding_class<T>(from_powers(e)); }
};

}  // namespace char3::prime::lazy
