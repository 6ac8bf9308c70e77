// The routines of a group that the avx512 kernel runs on one value at a time, in residues.
#pragma once

#include "prime/kernels/single_powers.hpp"
#include "prime/lazy/views.hpp"
#include "prime/residue/conversion.hpp"

namespace char3::prime {

template <class F>
concept HasResidues = lazy::FitsResidues<SpecOf<F>>;

/// With all eight lanes of their vectors in use, residues multiply in F_{p^2} as fast as eight values side by
/// side.
template <class F>
concept FillsResidues = HasResidues<F> && lazy::shape_for<SpecOf<F>>
.count == 8;

template <class T, class F>
class ResidueRoutines {
  using C = typename T::Curve;
  using Scalar = typename C::Scalar;
  using View = lazy::View<T, F>;
  using K = typename View::K;
  using G = typename View::Group;
  using Element = typename G::Element;

 public:
  using Group = G;

  static detail::GroupEngine<T> routines() {
    auto group = scalar();
    group.power_each = power_each_singly<T, ResidueRoutines>;
    group.multi_power = multi_power;
    group.table_power = table_power;
    group.table_power_each = detail::OneByOne<T, ResidueRoutines>::table_power_each;
    if constexpr (View::has_outsiders) group.membership = membership;
    if constexpr (View::has_outsiders && !lazy::IsGt<T>) {
      group.hash = hash;
      group.hash_each = detail::OneByOne<T, ResidueRoutines>::hash_each;
    }
    return group;
  }

  CHAR3_NOINLINE static Element load(const T& value) {
    return each_of<Element>(View::flat(value), [](const K& c) { return lazy::enter(c); });
  }
  CHAR3_NOINLINE static T store(const Element& g) {
    using Coefficients = std::array<decltype(lazy::enter(K())), std::tuple_size_v<typename View::Flat>>;
    return View::value(each_of<typename View::Flat>(std::bit_cast<Coefficients>(g),
                                                    [](const auto& c) { return lazy::leave(c); }));
  }

  static T table_power(detail::Table table, const Scalar& k, detail::Timing timing) {
    using Table = algo::FixedBaseTable<OnEntries, table_width>;
    const auto entries = core::entries_of<const typename Table::Entry>(table);
    if (timing == detail::Timing::promised)
      return store(View::from_table(Table::template power<true>(entries, k)));
    return store(View::from_table(Table::template power<false>(entries, k)));
  }

  static T hash(Message message, Message tag) {
    return store(cleared<K, G>(load(scalar_engine<C>().template map<T>().map_message(message, tag))));
  }

 private:
  /// Takes the entries of a table as they are stored, in limbs.
  struct OnEntries : G {
    using Affine = typename View::Tabled::Affine;
    using G::frobenius;
    using G::inverse;
    using G::multiply;

    CHAR3_NOINLINE static Element lift(const Affine& entry) {
      return each_of<Element>(View::flat(entry), [](const K& c) {
        return lazy::unscaled<K>([&](std::size_t /*lane*/) { return &c; });
      });
    }
    static Element multiply(const Element& g, const Affine& entry) { return G::multiply(g, lift(entry)); }
    static Affine inverse(const Affine& entry) { return View::Tabled::inverse(entry); }
    static Affine frobenius(const Affine& entry) { return View::Tabled::frobenius(entry); }
  };

  template <class To, class From, std::size_t N, class Convert>
  CHAR3_INLINE static To each_of(const std::array<From, N>& coefficients, const Convert& convert) {
    std::array<decltype(convert(coefficients[0])), N> converted;
    for (std::size_t i = 0; i < N; ++i) converted[i] = convert(coefficients[i]);
    return std::bit_cast<To>(converted);
  }

  static const detail::GroupEngine<T>& scalar() { return scalar_engine<C>().template group<T>(); }

  /// Many points are for the lanes, which share inversions.
  CHAR3_NOINLINE static T multi_power(std::span<const T> bases, std::span<const Scalar> ks) {
    const algo::Bases<G> loaded{
        bases.data(), [](const void* all, std::size_t i) { return load(static_cast<const T*>(all)[i]); }};
    return store(algo::product_of_powers < algo::NafTerm<G>,
                 lazy::IsGt<T> && FillsResidues < F >> (loaded, ks));
  }

  /// Whatever this does not accept goes to the scalar kernel, which names the reason.
  static DecodeFailure membership(const T& value) {
    return core::declassified(View::where_member(load(value))) ? DecodeFailure::none
                                                               : scalar().membership(value);
  }
};

}  // namespace char3::prime
