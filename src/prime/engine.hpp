// A curve over a prime field on one kernel.
#pragma once

#include "algo/step_keys.hpp"
#include "algo/torus_engine.hpp"
#include "core/dispatch.hpp"
#include "prime/membership_together.hpp"
#include "prime/pairing/pair_loops.hpp"

namespace char3::prime {

/// Loops is a PairLoops.
template <class F, class Loops>
class PairingRoutines {
  using Spec = typename F::Parameters;
  using C = CurveOf<Spec>;
  using G1s = std::span<const typename C::G1>;
  using G2s = std::span<const typename C::G2>;
  using GT = typename C::GT;
  using MillerValue = typename C::MillerValue;

 public:
  static GT pair_product(G1s ps, G2s qs, Algorithm algorithm) {
    return final_exponentiation(miller_loop(ps, qs, algorithm), detail::Exponent::standard);
  }

  static void pair_each(G1s ps, G2s qs, std::span<GT> out, Algorithm algorithm, detail::Exponent exponent) {
    const std::size_t done = Loops::pair_together(ps, qs, out, algorithm, exponent);
    for (std::size_t i = 0; i < ps.size(); ++i) {
      if (i < done && !has_small_order(qs[i])) continue;
      out[i] = final_exponentiation(miller_loop(ps.subspan(i, 1), qs.subspan(i, 1), algorithm), exponent);
    }
  }

  static MillerValue miller_loop(G1s ps, G2s qs, Algorithm algorithm) {
    return around_small_orders(
        ps, qs, [&](G1s some_ps, G2s some_qs) { return Loops::product(some_ps, some_qs, algorithm); });
  }

  static MillerValue prepared_loop(G1s ps, std::span<const typename C::Prepared> qs) {
    return around_small_orders(
        ps, qs, [](G1s some_ps, auto some_qs) { return Loops::prepared_product(some_ps, some_qs); });
  }

  static GT final_exponentiation(const MillerValue& f, detail::Exponent exponent) {
    return algo::holding_element<GT>(Loops::reduced(algo::same_bits<Sextic<TwistField<F>>>(f), exponent));
  }

  static std::size_t prepared_size() { return line_count<Spec> * sizeof(NormalizedLine<TwistField<F>>); }

  // For the identity every term in y is zero, so every line comes out trivial.
  static void prepare(const typename C::G2& q, std::span<std::byte> table) {
    prepare_lines<F>(algo::normalized<TwistGroup>(Twists::load(q)),
                     core::entries_of<NormalizedLine<TwistField<F>>>(table));
  }

 private:
  using TwistGroup = CompleteGroup<TwistField<F>>;
  using Twists = typename PointModel<F, TwistField<F>>::Native;

  static typename C::G2 point_of(const typename C::G2& q) { return q; }
  CHAR3_INLINE static const typename C::G2& point_of(const typename C::Prepared& q) { return q.point(); }

  /// Whether the order of q, which is not the identity, divides the small factor of a composite group order.
  static bool has_small_order([[maybe_unused]] const typename C::G2& q) {
    if constexpr (Spec::small_factor == 1) {
      return false;
    } else {
      static constexpr PublicDigits factor(Seed(Spec::small_factor), 2);
      return core::declassified(core::all(public_multiple<TwistGroup, factor>(Twists::load(q)).z.is_zero(),
                                          !Twists::load(q).z.is_zero()));
    }
  }

  /// The walk of a point of small order could meet itself or infinity, so its pair is taken as e(P, Q + G)
  /// e(P, -G). loop(ps, qs) takes the runs of other pairs.
  template <class Qs, class Loop>
  static MillerValue around_small_orders(G1s ps, Qs qs, const Loop& loop) {
    std::size_t run = 0;
    while (run < qs.size() && !has_small_order(point_of(qs[run]))) ++run;
    Sextic<TwistField<F>> total = loop(ps.first(run), qs.first(run));
    while (Spec::small_factor != 1 && run < qs.size()) {
      const auto g = TwistGroup::lift(affine_generator<TwistField<F>>());
      const std::array detour{Twists::store(TwistGroup::multiply(Twists::load(point_of(qs[run])), g)),
                              Twists::store(TwistGroup::inverse(g))};
      total = total * Loops::product(std::array{ps[run], ps[run]}, detour, Algorithm::automatic);
      const std::size_t first = ++run;
      while (run < qs.size() && !has_small_order(point_of(qs[run]))) ++run;
      total = total * loop(ps.subspan(first, run - first), qs.subspan(first, run - first));
    }
    return algo::same_bits<MillerValue>(total);
  }
};

/// The multiply_each() of a FieldEngine, one by one.
template <class F, class Public = Fp<SpecOf<F>>>
void multiply_spans(std::span<const Public> as, std::span<const Public> bs, std::span<Public> out) {
  for (std::size_t i = 0; i < as.size(); ++i)
    ArithmeticOf<F>::multiply(out[i].limbs, as[i].limbs, bs[i].limbs);
}

template <class Model, class T>
constexpr void add_regular_multi_power(detail::GroupEngine<T>& group) {
  using View = typename Model::Native;
  group.regular_multi_power =
      algo::regular_multi_power<View, typename View::Group::Element, Model::window_width, T>;
  group.fewest_regular_terms = 2;
}

/// Every routine on the field type F.
template <class F>
constexpr auto whole_engine() {
  using G1 = PointModel<F, F>;
  using G2 = PointModel<F, TwistField<F>>;
  using Gt = algo::GtModel<GtBackend<F>>;
  static_assert(TestableField<F> && TestableField<TwistField<F>>);
  auto engine = algo::engine_of<F::KernelType::id, G1, G2, Gt, PairingRoutines<F, PairLoops<F>>>;
  add_regular_multi_power<G1>(engine.g1);
  if constexpr (!SumsWindows<TwistField<F>>) add_regular_multi_power<G2>(engine.g2);  // else single ones win
  engine.gt.regular_multi_power = algo::regular_multi_power<typename Gt::AsClass, typename Gt::Affine, 4>;
  engine.gt.fewest_regular_terms = 3;
  if constexpr (has_cofactor<F>) engine.g1.accepts_together = accepts_points_together<F, F>;
  engine.g2.accepts_together = accepts_points_together<F, TwistField<F>>;
  engine.torus.accepts_together = accepts_compressed_together<F, MixedProducts<F>>;
  engine.g1.step_keys = algo::abscissa_keys<typename G1::Fast>;
  engine.g2.step_keys = algo::abscissa_keys<typename G2::Fast>;
  engine.torus.trace_keys = algo::trace_keys<F, Cubic<TwistField<F>>>;
  engine.field = {multiply_spans<F>};
  engine.g1_map = {G1::template map_message<>, G1::map_to_curve, G1::clear_cofactor, G1::sum};
  engine.g2_map = {G2::template map_message<>, G2::map_to_curve, G2::clear_cofactor, G2::sum};
  return engine;
}

/// Takes the pairings of an engine from these loops.
template <class F, class Loops>
void use_loops(detail::PairingEngine<CurveOf<SpecOf<F>>>& pairing) {
  using R = PairingRoutines<F, Loops>;
  pairing.pair_product = R::pair_product;
  pairing.pair_each = R::pair_each;
  pairing.miller_loop = R::miller_loop;
  pairing.prepared_loop = R::prepared_loop;
  pairing.final_exponentiation = R::final_exponentiation;
}

}  // namespace char3::prime
