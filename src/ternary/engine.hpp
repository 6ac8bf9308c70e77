// A ternary curve on one kernel.
#pragma once

#include "algo/step_keys.hpp"
#include "algo/torus_engine.hpp"
#include "ternary/curve/sliced_powers.hpp"
#include "ternary/curve/table_powers.hpp"
#include "ternary/multi_powers.hpp"
#include "ternary/pairing/bkls.hpp"
#include "ternary/pairing/duursma_lee.hpp"
#include "ternary/pairing/gt_backend.hpp"

namespace char3::ternary {

template <class F>
class PairingRoutines {
  using Spec = typename F::Parameters;
  using C = TernaryCurve<Spec>;
  using Points = std::span<const typename C::G1>;
  using GT = typename C::GT;
  using MillerValue = typename C::MillerValue;
  using Affine = AffinePoint<F>;
  /// All m of them, up to m = 256.
  static constexpr int roots_on_stack = std::min<int>(Spec::m, points_on_stack<F>);

 public:
  static GT pair_product(Points ps, Points qs, Algorithm algorithm) {
    const Fq6<F> f = loops(ps, qs, algorithm);
    const bool needs_powering = is_eta_t(algorithm) || algorithm == Algorithm::bkls;
    return needs_powering ? algo::same_bits<GT>(final_powering(f)) : algo::same_bits<GT>(f);
  }

  static void pair_each(Points ps, Points qs, std::span<GT> out, Algorithm algorithm,
                        detail::Exponent /*exponent*/) {
    const std::size_t done =
        for_each_side_by_side<F>(is_eta_t(algorithm) ? ps.size() : 0, [&](const auto& inputs) {
          inputs.store(final_powering(loop_together(inputs, ps, qs)).representative, out);
        });
    for (std::size_t i = 0; i < ps.size(); ++i) {
      if (i < done && !is_trivial(algo::same_bits<Affine>(ps[i]), algo::same_bits<Affine>(qs[i]))) continue;
      out[i] = pair_product(ps.subspan(i, 1), qs.subspan(i, 1), algorithm);
    }
  }

  static MillerValue miller_loop(Points ps, Points qs, Algorithm algorithm) {
    if (!is_eta_t(algorithm)) {
      detail::reject_choice("algorithm of a Miller loop on its own", name(algorithm), name(Algorithm::eta_t));
    }
    return algo::same_bits<MillerValue>(loops(ps, qs, algorithm));
  }

  static GT final_exponentiation(const MillerValue& f, detail::Exponent /*exponent*/) {
    return algo::same_bits<GT>(final_powering(algo::same_bits<Fq6<F>>(f)));
  }

  static std::size_t prepared_size() { return EtaT<F>::steps * sizeof(Affine); }

  // The pairing is symmetric, so the prepared point takes the side that needs more cubings.
  static void prepare(const typename C::G2& q, std::span<std::byte> table) {
    EtaT<F>::prepare(algo::same_bits<Affine>(q), core::entries_of<Affine>(table));
  }

  static MillerValue prepared_loop(Points ps, std::span<const typename C::Prepared> qs) {
    FactorProduct<F> f;
    // Slices and conjugate maps save more than the tables do.
    std::size_t done = 0;
    while (ps.size() - done >= fewest_sliced<F>) {
      core::Scratch<typename C::G2> points(ps.size() - done < core::block_size ? ps.size() - done
                                                                               : core::block_size);
      for (std::size_t i = 0; i < points.span().size(); ++i) points[i] = qs[done + i].point();
      done += multiply_slices(ps.subspan(done, points.span().size()), points.span(), f);
    }
    for (std::size_t i = done; i < ps.size(); ++i) {
      const auto p = algo::same_bits<Affine>(ps[i]);
      const auto q = algo::same_bits<Affine>(qs[i].point());
      if (is_trivial(p, q)) continue;
      if constexpr (HasConjugateMaps<F>) {
        EtaT<F>::loop(p, q, f);
      } else {
        EtaT<F>::loop(core::entries_of<const Affine>(qs[i].table()), p, f);
      }
    }
    return algo::same_bits<MillerValue>(f.finish());
  }

 private:
  static bool is_eta_t(Algorithm algorithm) {
    return algorithm == Algorithm::automatic || algorithm == Algorithm::eta_t;
  }

  template <class V>
  static Fq6<V> loop_together(const SideBySide<F, V>& inputs, Points ps, Points qs) {
    FactorProduct<V> f;
    EtaT<V>::pebbled_loop(inputs.template load<AffinePoint<V>>(ps), inputs.template load<AffinePoint<V>>(qs),
                          f);
    return f.finish();
  }

  /// Multiplies f by the loops of a prefix of the pairs, and returns its length.
  CHAR3_NOINLINE static std::size_t multiply_slices(Points ps, Points qs, FactorProduct<F>& f) {
    return for_each_slice<F>(ps.size(), [&]<class V>(const SideBySide<F, V>& inputs) {
      inputs.template for_each_of<Fq6<F>>(
          loop_together(inputs, ps, qs), [&](std::size_t i, const Fq6<F>& value) {
            if (!is_trivial(algo::same_bits<Affine>(ps[i]), algo::same_bits<Affine>(qs[i])))
              f.multiply(value);
          });
    });
  }

  static bool is_trivial(const Affine& p, const Affine& q) {
    return CurveGroup<F>::is_identity(p) || CurveGroup<F>::is_identity(q);
  }

  static Fq6<F> loops(Points ps, Points qs, Algorithm algorithm) {
    FactorProduct<F> f;
    for (std::size_t i = is_eta_t(algorithm) ? multiply_slices(ps, qs, f) : 0; i < ps.size(); ++i) {
      const auto p = algo::same_bits<Affine>(ps[i]);
      const auto q = algo::same_bits<Affine>(qs[i]);
      if (is_trivial(p, q)) continue;
      switch (algorithm) {
        case Algorithm::bkls:
          f.multiply(bkls(p, q));
          break;
        case Algorithm::duursma_lee:
          f.multiply(duursma_lee(p, q));
          break;
        case Algorithm::refined:
          refined_duursma_lee<roots_on_stack>(p, q, f);
          break;
        case Algorithm::pebbled:
          refined_duursma_lee<pebbling_run<Spec::m>>(p, q, f);
          break;
        default:
          EtaT<F>::loop(p, q, f);
      }
    }
    return f.finish();
  }
};

/// The multiply_each() of a FieldEngine.
template <class F, class Public = Fq<typename F::Parameters>>
void multiply_spans(std::span<const Public> as, std::span<const Public> bs, std::span<Public> out) {
  // The last products take the place of N, and the others are 0.
  const auto take = [&]<std::size_t N>(std::size_t first, std::size_t count) __attribute__((always_inline)) {
    std::array<F, N> a;
    std::array<F, N> b;
    for (std::size_t i = 0; i < count; ++i)
      a[i].words = as[first + i].words, b[i].words = bs[first + i].words;
    multiply_each(a, b);
    for (std::size_t i = 0; i < count; ++i) out[first + i].words = a[i].words;
  };
  constexpr std::size_t step = products_at_once<F>;
  for (std::size_t first = 0; first < as.size();) {
    const std::size_t count = as.size() - first < step ? as.size() - first : step;
    if (count > lanes_of<F>) {
      take.template operator()<step>(first, count);
    } else if (count > most_alone<F>) {
      take.template operator()<lanes_of<F>>(first, count);
    } else {
      for (std::size_t i = 0; i < count; ++i) take.template operator()<1>(first + i, 1);
    }
    first += count;
  }
}

template <class Model>
const auto& single_routines() {
  return algo::group_engine_of<Model>;
}

template <class Model, class View, bool InLanes>
consteval auto unsliced_powers() {
  if constexpr (InLanes) {
    return algo::power_each_in_lanes<typename Model::Value, View, single_routines<Model>>;
  } else {
    return algo::GroupRoutines<Model>::power_each;
  }
}

template <class Model, class View, class T = typename Model::Value>
consteval auto product_of_many() {
  if constexpr (MultipliesInLanes<typename View::Single>) {
    return algo::product_in_lanes<T, View, single_routines<Model>, Model::Law::product, T>;
  } else {
    return algo::group_engine_of<Model>.product;
  }
}

template <class F, class P>
consteval void use_vectors_for_points(detail::GroupEngine<P>& points) {
  using Model = PointModel<F>;
  using View = PointsInLanes<F>;
  static_assert(algo::MultipliesLanes<typename Model::Group> == MultipliesInLanes<F>);
  constexpr auto power_each = power_each_in_slices<View, unsliced_powers<Model, View, MultipliesInLanes<F>>(),
                                                   P, typename P::Curve::Scalar>;
  constexpr auto product = product_of_many<Model, View>();
  points.power_each = power_each;
  points.product = product;
  points.multi_power = multi_power_in_vectors<F, Model, BatchCosts{50, MultipliesInLanes<F> ? 130 : 0},
                                              power_each, product, algo::GroupRoutines<Model>::multi_power>;
}

template <class F, class C>
consteval void use_vectors_for_gt(detail::Engine<C>& engine) {
  using GT = typename C::GT;
  using Model = algo::GtModel<GtBackend<F>>;
  using View = GtInLanes<F>;
  static_assert(algo::MultipliesLanes<TernaryTorus<F>> == MultipliesInLanes<F>);
  // A single power fills the lanes too, with fewer products. On four lanes, or a large field, it is the
  // faster.
  constexpr bool has_lanes = lanes_of<F> >= 8 && F::Parameters::m < 190;
  constexpr auto power_each =
      power_each_in_slices<View, unsliced_powers<Model, View, has_lanes>(), GT, typename C::Scalar>;
  constexpr auto product = product_of_many<Model, View>();
  constexpr BatchCosts costs{40, 0};
  engine.gt.power_each = power_each;
  engine.gt.product = product;
  engine.gt.membership_each = algo::membership_in_lanes<GT, View, single_routines<Model>>;
  engine.gt.multi_power =
      multi_power_in_vectors<F, Model, costs, power_each, product, algo::GroupRoutines<Model>::multi_power>;
  engine.torus.multi_power =
      multi_power_in_vectors<F, Model, costs, power_each, product, algo::TorusRoutines<Model>::multi_power>;
}

/// Every routine is the kernel's own, since even a single product uses its lanes.
template <class F>
consteval auto make_engine() {
  static_assert(TritKernel<typename F::KernelType>);
  using Points = PointModel<F>;
  using Gt = algo::GtModel<GtBackend<F>>;
  auto engine = algo::engine_of<F::KernelType::id, Points, Points, Gt, PairingRoutines<F>>;
  engine.g1.step_keys = algo::abscissa_keys<typename Points::Fast>;
  engine.g1.table_power_each = TablePowers<Points, PointsInLanes<F>>::power_each;
  engine.gt.table_power_each = TablePowers<Gt, GtInLanes<F>>::power_each;
  engine.torus.trace_keys = algo::trace_keys<F, Fq3<LanesOf<F>>>;
  engine.field = {multiply_spans<F>};
  if constexpr (HasLanes<F>) {
    use_vectors_for_points<F>(engine.g1);
    use_vectors_for_gt<F>(engine);
  }
  engine.g2 = engine.g1;
  return engine;
}

}  // namespace char3::ternary
