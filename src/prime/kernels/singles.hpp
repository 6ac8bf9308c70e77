// What a kernel does with one value at a time, which it holds in residues.
#pragma once

#include "prime/kernels/residue_groups.hpp"
#include "prime/lazy/final_exponentiation.hpp"
#include "prime/lazy/walks.hpp"
#include "prime/membership_together.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

template <class F>
struct ResiduePairing : PlainPairing<F> {
  using Walk = lazy::Walk<F>;
  using Prepared = lazy::PreparedWalk<F>;
  using Field = lazy::Sextic<TwistField<F>>;
  using Environment = typename F::KernelType::Environment;
};

template <class F>
struct SingleLoops : PairLoops<F, ResiduePairing<F>> {
  using C = CurveOf<SpecOf<F>>;
  using E = Sextic<TwistField<F>>;

  static E product(std::span<const typename C::G1> ps, std::span<const typename C::G2> qs,
                   Algorithm algorithm) {
    if (algorithm == Algorithm::affine)
      return algo::same_bits<E>(scalar_engine<F>().pairing.miller_loop(ps, qs, algorithm));
    return SingleLoops::template product_by<lazy::Walk<F>, lazy::Sextic<TwistField<F>>>(ps, qs);
  }
};

/// The routines of the group T.
template <class T, class F>
const detail::GroupEngine<T>& residue_routines() {
  if constexpr (InResidues<T>) {
    return detail::computed_once([] { return ResidueRoutines<T, F>::routines(); });
  } else {
    return scalar_engine<F>().template group<T>();
  }
}

/// Compressed values, and any value of GT, as classes.
template <class F>
struct ClassesInResidues {
  using C = CurveOf<SpecOf<F>>;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using View = ResidueView<lazy::ClassView<GT, F>>;

  static GT multi_power(detail::Terms<Compressed> values, detail::Terms<typename C::Scalar> ks) {
    return algo::multi_power_in<View>(residue_straus<typename View::Group, F>, bases(values), ks);
  }

  template <class In>
  static GT product(std::span<const In> values) {
    return algo::product_in<View>(algo::loaded_by<View>(detail::Terms(values)));
  }

  ///@{
  /// The M of accepts_compressed_together(). A kernel with lanes would test each value there.
  static constexpr std::size_t test_cost = (cost_of_seed<SpecOf<F>>(50) + 6) * (PairsInLanes<F> ? 2 : 3) / 3;
  static constexpr auto bases = algo::loaded_by<View, Compressed>;
  static constexpr auto membership = ResidueRoutines<GT, F>::membership;
  ///@}
};

/// Of GT or Compressed. A few values do not pay for the way back.
template <class F, class In>
detail::Plain<In> product_in_residues(std::span<const In> values) {
  if (values.size() < 8) return scalar_product<F>(values);
  return in_environment<F, ClassesInResidues<F>::template product<In>>(values);
}

}  // namespace char3::prime
