// The engine of the avx512 kernel: that of adx, with residues for single values and IFMA lanes for batches.
#pragma once

#include "prime/engine.hpp"
#include "prime/kernels/lane_hashes.hpp"
#include "prime/kernels/lane_loops.hpp"
#include "prime/kernels/lane_tables.hpp"
#include "prime/kernels/lane_torus.hpp"

namespace char3::prime {

/// Whether a batch of powers is faster in lanes than one by one.
template <class T, class F>
concept RaisesInLanes = (IsLazy<T> || !lazy::IsGt<T>)&&(!FillsResidues<F> ||
                                                        std::is_same_v<T, typename T::Curve::G1>);

template <class T, class F>
void power_each_in_vectors(std::span<const T> bases, std::span<const typename T::Curve::Scalar> ks,
                           std::span<T> out, const Options& options, detail::Timing timing) {
  if constexpr (RaisesInLanes<T, F>) {
    algo::power_each_in_lanes<T, GroupInLanes<T, F>, single_routines<T>>(bases, ks, out, options, timing);
  } else {
    single_routines<T>().power_each(bases, ks, out, options, timing);
  }
}

template <class F, class T>
void use_vectors(detail::GroupEngine<T>& group) {
  group = single_routines<T>();
  group.power_each = power_each_in_vectors<T, F>;
  // The products of GT are taken on classes, so that no value needs an inversion.
  using Factors = std::conditional_t<lazy::IsGt<T>, ClassesInLanes<F>, GroupInLanes<T, F>>;
  if constexpr (RaisesInLanes<T, F>) {
    group.regular_multi_power = algo::regular_multi_power_in_lanes<T, Factors, single_routines<T>>;
    group.fewest_regular_terms = lanes_of<F> + 3;
  }
  if constexpr (IsLazy<T> || !lazy::IsGt<T>) {
    group.product = algo::product_in_lanes<T, Factors, single_routines<T>, scalar_product<F, T>>;
    group.membership_each = algo::membership_in_lanes<T, GroupInLanes<T, F>, single_routines<T>>;
    group.multi_power = multi_power_in_lanes<T, F>;
    if constexpr (IsLazy<T>) group.table_power_each = TableInLanes<T, F>::power_each;
  }
  if constexpr (!lazy::IsGt<T>) {
    group.decode = algo::decode_in_lanes<T, GroupInLanes<T, F>, single_routines<T>>;
    group.accepts_together = nullptr;  // the lanes test each point as fast
    group.hash_each = HashInLanes<T, F>::hash_each;
    if constexpr (HashInLanes<T, F>::serves_one) group.hash = HashInLanes<T, F>::hash;
  }
}

template <class F, class Public = Fp<SpecOf<F>>>
void multiply_in_lanes(std::span<const Public> as, std::span<const Public> bs, std::span<Public> out) {
  const std::size_t whole = as.size() / lanes_of<F> * lanes_of<F>;
  for (std::size_t i = 0; i < whole; i += lanes_of<F>) {
    LanesOf<F>::multiply_stored(&as[i], &bs[i], &out[i]);
  }
  multiply_spans<F>(as.subspan(whole), bs.subspan(whole), out.subspan(whole));
}

template <class Spec, class F = Fp<Spec, Avx512>>
auto make_engine(Avx512 /*kernel*/) {
  static_assert(TestableField<LanesOf<F>> && HasUnreducedSums<LanesOf<F>>);
  auto engine = scalar_engine<F>();
  engine.kernel = Kernel::avx512;
  engine.field = {multiply_in_lanes<F>};
  use_vectors<F>(engine.g1);
  use_vectors<F>(engine.g2);
  use_vectors<F>(engine.gt);
  using Torus = TorusInLanes<F>;
  using GT = typename CurveOf<Spec>::GT;
  engine.torus.trace_keys = algo::trace_keys<F, Cubic<TwistField<LanesOf<F>>>>;
  engine.torus.compress = Torus::compress;
  engine.torus.decompress = Torus::decompress;
  if constexpr (lazy::FitsResidues<Spec>) {
    use_loops<F, std::conditional_t<PairsInLanes<F>, LaneLoops<F>, SingleLoops<F>>>(engine.pairing);
    engine.gt.power_each = Torus::template power_each<power_each_in_vectors<GT, F>>;
    engine.torus.multi_power = Torus::multi_power;
    engine.torus.accepts_together = accepts_compressed_together<F, ClassesInResidues<F>>;
  }
  if constexpr (lazy::FitsLanes<Spec>) {
    engine.torus.product = algo::product_in_lanes<GT, ClassesInLanes<F>, single_routines<GT>,
                                                  scalar_product<F, typename CurveOf<Spec>::Compressed>>;
  } else if constexpr (lazy::FitsResidues<Spec>) {
    engine.gt.product = product_in_residues<F, GT>;
    engine.torus.product = product_in_residues<F, typename CurveOf<Spec>::Compressed>;
  }
  return engine;
}

}  // namespace char3::prime
