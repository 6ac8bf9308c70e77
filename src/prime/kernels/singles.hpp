// What the avx512 kernel does with one value at a time. It holds it in residues. Where those do not serve the
// curve, it spreads a pairing over the lanes, and above embedding degree 12 its powers and multiples too.
#pragma once

#include "prime/kernels/residue_groups.hpp"
#include "prime/kernels/spread_points.hpp"
#include "prime/kernels/spread_walk.hpp"
#include "prime/lazy/final_exponentiation.hpp"
#include "prime/lazy/walks.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

template <class F>
struct SinglePairing : PlainPairing<F> {
  using Walk = SpreadWalk<LanesOf<F>>;
  using Prepared = SpreadPreparedWalk<LanesOf<F>>;
  using Field = SpreadSextic<TwistField<LanesOf<F>>>;
};

template <HasResidues F>
struct SinglePairing<F> : PlainPairing<F> {
  using Walk = lazy::Walk<F>;
  using Prepared = lazy::PreparedWalk<F>;
  using Field = lazy::Sextic<Quadratic<F>>;
};

/// The group T for power_each_singly().
template <class T, class F>
struct SpreadView {
  template <class Prime>
  using Over = std::conditional_t<std::is_same_v<T, typename T::Curve::G1>, Prime, TwistField<Prime>>;
  using Group = SpreadPoints<Over<F>, Over<LanesOf<F>>>;
  using Point = ProjectivePoint<Over<F>>;

  static auto load(const T& p) { return Group::spread(Group::E::onto(algo::same_bits<Point>(p))); }
  static T store(const typename Group::Element& p) {
    return algo::same_bits<T>(Group::E::back(Group::gathered(p)));
  }
};

template <lazy::IsGt T, class F>
struct SpreadView<T, F> {
  using E = Sextic<TwistField<F>>;
  using Spread = typename SinglePairing<F>::Field;
  using Group = algo::FieldGroup<Spread, typename GtBackend<F>::Exponents>;

  static Spread load(const T& g) { return Spread(algo::same_bits<E>(g)); }
  static T store(const Spread& g) { return algo::same_bits<T>(static_cast<E>(g)); }
};

/// Whether a single power is spread over the lanes.
template <class F>
concept SpreadsPowers = (Level<TwistField<F>>::height > 1);

/// The routines of the group T for what does not fill lanes.
template <class T, class F = Fp<typename T::Curve::Parameters, Avx512>>
const detail::GroupEngine<T>& single_routines() {
  if constexpr (HasResidues<F>) {
    return detail::computed_once([] { return ResidueRoutines<T, F>::routines(); });
  } else if constexpr (SpreadsPowers<F>) {
    return detail::computed_once([] {
      auto group = scalar_engine<typename T::Curve>().template group<T>();
      group.power_each = power_each_singly<T, SpreadView<T, F>>;
      return group;
    });
  } else {
    return scalar_engine<typename T::Curve>().template group<T>();
  }
}

}  // namespace char3::prime
