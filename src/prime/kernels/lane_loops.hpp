// The Miller loops of the avx512 kernel, with one pairing in each lane.
#pragma once

#include "prime/kernels/lane_groups.hpp"

namespace char3::prime {

template <class F>
class LaneLoops : public SingleLoops<F> {
  using Base = SingleLoops<F>;
  using Spec = SpecOf<F>;
  using C = CurveOf<Spec>;
  using typename Base::G1s;
  using typename Base::G2s;
  using Tables = std::span<const typename C::Prepared>;
  using E = Sextic<TwistField<F>>;
  using V = LanesOf<F>;
  using Walk = lazy::Walk<V>;
  using PreparedWalk = lazy::PreparedWalk<V>;
  using InLanes = lazy::Sextic<TwistField<V>>;
  using Gt = GroupInLanes<typename C::GT, F>;

  /// Fewer pairings are faster one by one.
  static constexpr std::size_t fewest_in_vector = 5;

 public:
  static E product(G1s ps, G2s qs, Algorithm algorithm) {
    if (algorithm == Algorithm::affine) return Base::product(ps, qs, algorithm);
    return split_product(
        ps, qs, [&](G1s some_ps, G2s some_qs) { return Base::product(some_ps, some_qs, algorithm); });
  }

  static E prepared_product(G1s ps, Tables qs) { return split_product(ps, qs, Base::prepared_product); }

  static std::size_t pair_together(G1s ps, G2s qs, std::span<typename C::GT> out, Algorithm algorithm,
                                   detail::Exponent exponent) {
    if (algorithm == Algorithm::affine) return 0;
    return algo::for_each_vector<F>(ps.size(), fewest_in_vector, [&](algo::Vectorful inputs) {
      const InLanes f = loop(ps.subspan(inputs.begin, inputs.size), qs.subspan(inputs.begin, inputs.size));
      core::in_own_frame(
          [&] { Gt::scatter(final_power<Spec>(f, exponent), out.subspan(inputs.begin, inputs.size)); });
    });
  }

 private:
  /// Whole vectors of pairs go in lanes, and the rest to singly(ps, qs).
  template <class Qs, class Singly>
  static E split_product(G1s ps, Qs qs, const Singly& singly) {
    if (ps.size() < V::lanes) return singly(ps, qs);
    const std::size_t whole = ps.size() / V::lanes * V::lanes;
    const E in_lanes = product_in_lanes(ps.first(whole), qs.first(whole));
    return whole == ps.size() ? in_lanes : in_lanes * singly(ps.subspan(whole), qs.subspan(whole));
  }

  /// For a whole number of vectors, or for less than one. Empty lanes repeat the first pair.
  template <class Qs, class W = std::conditional_t<std::is_same_v<Qs, G2s>, Walk, PreparedWalk>>
  CHAR3_NOINLINE static InLanes loop(G1s ps, Qs qs) {
    const std::size_t size = ps.size() < V::lanes ? ps.size() : V::lanes;
    return Base::template run<W, InLanes>(ps.size() / size, [&](std::size_t begin, std::span<W> walks) {
      start(ps.subspan(begin * size, walks.size() * size), qs.subspan(begin * size, walks.size() * size),
            walks);
    });
  }

  template <class Qs>
  CHAR3_NOINLINE static E product_in_lanes(G1s ps, Qs qs) {
    return product_of_lanes(loop(ps, qs));
  }

  CHAR3_NOINLINE static E product_of_lanes(const InLanes& f) {
    std::array<typename C::GT, V::lanes> parts;
    Gt::scatter(f, parts);
    auto product = recast<typename Base::Field>(algo::held<E>(parts[0]));
    for (std::size_t i = 1; i < V::lanes; ++i)
      product = product * recast<typename Base::Field>(algo::held<E>(parts[i]));
    return recast<E>(product);
  }

  CHAR3_NOINLINE static void start(G1s ps, G2s qs, std::span<Walk> walks) {
    core::Scratch<typename Base::AffinePair> pairs(ps.size());
    Base::to_affine(ps, qs, pairs.span());
    algo::for_each_vector<F>(ps.size(), 1, [&](algo::Vectorful inputs) {
      new (&walks[inputs.begin / V::lanes]) Walk(Walk::start(
          to_lanes<F, AffinePoint<V>>([&](std::size_t lane) { return &pairs[inputs[lane]].p; }),
          to_lanes<F, AffinePoint<TwistField<V>>>([&](std::size_t lane) { return &pairs[inputs[lane]].q; })));
    });
  }

  CHAR3_NOINLINE static void start(G1s ps, Tables qs, std::span<PreparedWalk> walks) {
    core::Scratch<LinePoint<F>> points(ps.size());
    Base::to_line_points(ps, points.span());
    algo::for_each_vector<F>(ps.size(), 1, [&](algo::Vectorful inputs) {
      walks[inputs.begin / V::lanes] = PreparedWalk::start(
          algo::array_of<V::lanes>([&](std::size_t lane) { return Base::lines_of(qs[inputs[lane]]); }),
          to_lanes<F, LinePoint<V>>([&](std::size_t lane) { return &points[inputs[lane]]; }));
    });
  }
};

}  // namespace char3::prime
