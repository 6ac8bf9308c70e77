// The Miller loops of the avx512 kernel: one pairing spread over the lanes, or one in each.
#pragma once

#include "prime/kernels/singles.hpp"
#include "prime/lazy/on_heap.hpp"

namespace char3::prime {

template <class F>
class LaneLoops : public PairLoops<F, SinglePairing<F>> {
  using Base = PairLoops<F, SinglePairing<F>>;
  using C = CurveOf<SpecOf<F>>;
  using typename Base::G1s;
  using typename Base::G2s;
  using E = Sextic<TwistField<F>>;
  using V = LanesOf<F>;
  using Walk = ProjectiveWalk<V>;
  using InLanes = HeapSextic<TwistField<V>>;

 public:
  static E product(G1s ps, G2s qs, Algorithm algorithm) {
    if (algorithm == Algorithm::affine)
      return algo::same_bits<E>(
          core::engine_for<C, SingleKernel::id>().pairing.miller_loop(ps, qs, algorithm));
    const std::size_t whole = ps.size() / V::lanes * V::lanes;
    if (whole == 0)
      return Base::template product_by<typename SinglePairing<F>::Walk, typename Base::Field>(ps, qs);
    const E in_lanes = product_in_lanes(ps.first(whole), qs.first(whole));
    return in_lanes * product(ps.subspan(whole), qs.subspan(whole), algorithm);
  }

  static std::size_t pair_together(G1s ps, G2s qs, std::span<typename C::GT> out, Algorithm algorithm,
                                   detail::Exponent exponent) {
    if (algorithm == Algorithm::affine) return 0;
    return algo::for_each_vector<F>(ps.size(), V::lanes / 2, [&](algo::Vectorful inputs) {
      const auto f = loop(ps.subspan(inputs.begin, inputs.size), qs.subspan(inputs.begin, inputs.size));
      from_lanes<F>(*final_exponentiation(f, exponent), [&](std::size_t lane) { return &out[inputs[lane]]; });
    });
  }

 private:
  /// For a whole number of vectors, or for less than one. Empty lanes repeat the first pair.
  CHAR3_NOINLINE static InLanes loop(G1s ps, G2s qs) {
    const std::size_t size = ps.size() < V::lanes ? ps.size() : V::lanes;
    return Base::template run<Walk, InLanes>(ps.size() / size, [&](std::size_t begin, std::span<Walk> walks) {
      for (std::size_t i = 0; i < walks.size(); ++i)
        start(ps.subspan((begin + i) * size, size), qs.subspan((begin + i) * size, size), walks[i]);
    });
  }

  CHAR3_NOINLINE static E product_in_lanes(G1s ps, G2s qs) {
    const auto f = loop(ps, qs);
    std::array<E, V::lanes> parts;
    from_lanes<F>(*f, [&](std::size_t lane) { return &parts[lane]; });
    for (std::size_t i = 1; i < V::lanes; ++i) parts[0] = parts[0] * parts[i];
    return parts[0];
  }

  CHAR3_NOINLINE static void start(G1s ps, G2s qs, Walk& walk) {
    std::array<typename Base::AffinePair, V::lanes> pairs;
    Base::to_affine(ps, qs, pairs);
    const algo::Vectorful inputs{0, ps.size()};
    walk = Walk::start(
        to_lanes<F, AffinePoint<V>>([&](std::size_t lane) { return &pairs[inputs[lane]].p; }),
        to_lanes<F, AffinePoint<TwistField<V>>>([&](std::size_t lane) { return &pairs[inputs[lane]].q; }));
  }
};

}  // namespace char3::prime
