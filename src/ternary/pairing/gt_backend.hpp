// GT of a ternary curve, as a GtBackend. Values are stored as projective classes, so a
// pairing or a power ends without an inversion, and compressing is the only one.
#pragma once

#include "algo/gt_model.hpp"
#include "algo/lane_engine.hpp"
#include "ternary/curve/point_model.hpp"
#include "ternary/pairing/eta_t.hpp"
#include "ternary/pairing/gt_codec.hpp"

namespace char3::ternary {

template <class F>
struct TernaryTorus : algo::TorusGroup<Fq6<F>, Exponents<typename F::Parameters>> {
  using Element = TorusProjective<Fq6<F>>;
  static constexpr std::size_t lanes = product_lanes<F>;

  static void multiply_lanes(void* const* elements, const void* const* factors) {
    using V = LanesOf<F>;
    const auto target = [&](std::size_t i) { return &static_cast<Element*>(elements[i])->representative; };
    const auto factor = [&](std::size_t i) { return static_cast<const TorusAffine<Fq6<F>>*>(factors[i]); };
    Fq6<F> unused;  // takes the lanes whose factor is the identity
    from_lanes<F>(algo::mixed_product(to_lanes<F, Fq3<V>>([&](std::size_t i) { return &factor(i)->x; }),
                                      to_lanes<F, Fq6<V>>(target)),
                  [&](std::size_t i) { return factor(i)->is_infinite != 0 ? &unused : target(i); });
  }
};

/// The torus over a sliced field, with no branch. Its Affine is the X of X + σ, which is never the identity.
template <class V>
struct SlicedTorus : algo::TorusGroup<Fq6<V>, Exponents<typename V::Parameters>> {
  using Element = TorusProjective<Fq6<V>>;
  using Affine = Fq3<V>;

  static Element zeros() { return {Fq6<V>()}; }
  static Element lift(const Affine& x) { return {algo::plus_sigma<Fq6<V>>(x)}; }
  static Element lift(const Element& g) { return g; }
  static Element multiply(const Element& g, const Affine& x) {
    return {algo::mixed_product(x, g.representative)};
  }
  static Element multiply(const Element& g, const Element& h) { return g * h; }
};

template <class F>
struct GtBackend : GtCodec<F> {
  using Spec = typename F::Parameters;
  using Curve = TernaryCurve<Spec>;
  using E = Fq6<F>;
  using Exponents = ternary::Exponents<Spec>;
  using Torus = TernaryTorus<F>;
  static constexpr const UnitStraus& straus = unit_straus<Torus>;
  static constexpr std::size_t table_width = ternary::table_width;

  static typename Curve::GT generator() {
    const auto p = algo::same_bits<AffinePoint<F>>(PointModel<F>::generator());
    FactorProduct<F> f;
    EtaT<F>::loop(p, p, f);
    return algo::same_bits<typename Curve::GT>(final_powering(f.finish()));
  }

  static TorusProjective<E> hash(Message message, Message tag) {
    std::array<F, 6> coefficients;
    for (std::uint32_t i = 0; i < 6; ++i) hash_to_trits(message, tag, i, coefficients[i].words, Spec::m);
    const auto f = std::bit_cast<E>(coefficients);
    return times_cofactor<Torus>(final_powering(f.is_zero() ? E::one() : f));
  }

  static DecodeFailure membership(const TorusProjective<E>& g) {
    const TorusAffine<E> affine = g.affine();
    if (affine.is_infinite != 0) return DecodeFailure::none;
    const auto [of_t6, of_order] = GtCodec<F>::residuals(affine.x);
    if (!of_t6.is_zero()) return DecodeFailure::not_in_t6;
    return of_order.is_zero() && has_prime_order<Torus>(g) ? DecodeFailure::none : DecodeFailure::not_in_gt;
  }

  static std::size_t compress_together(std::span<const TorusProjective<E>> classes,
                                       std::span<TorusAffine<E>> out) {
    return for_each_slice<F>(classes.size(), [&]<class V>(const SideBySide<F, V>& inputs) {
      const auto e = inputs.template load<Fq6<V>>(classes);
      inputs.template for_each_of<Fq3<F>>(e.c0 * e.c1.inverse_or_zero(), [&](std::size_t i, const Fq3<F>& x) {
        out[i] = {x, std::uint64_t{classes[i].representative.c1.is_zero()}};
      });
    });
  }

  template <class G>
  static void split_power(algo::Product& g, const algo::Exponents& k, Method method,
                          detail::Timing /*timing*/) {
    ternary::split_power(g, k, method, unit_straus<G>);
  }
};

/// GT as a LaneView, and as the Screen of algo::membership_in_lanes().
template <class F>
struct GtInLanes : algo::StoringSingly<typename algo::GtModel<GtBackend<F>>::Native> {
  using Spec = typename F::Parameters;
  using Curve = TernaryCurve<Spec>;
  using Single = F;
  using InLanes = TernaryTorus<LanesOf<F>>;
  static constexpr std::size_t window_width = 3;

  template <class V>
  using InSlices = SlicedTorus<V>;
  static bool has_failed(const TorusProjective<Fq6<F>>& g) { return g.representative.is_zero(); }
  static bool is_identity(const TorusAffine<Fq6<F>>& g) { return g.is_infinite != 0; }
  static Fq3<F> coordinates(const TorusAffine<Fq6<F>>& g) { return g.x; }

  /// Only values of the form X + σ, as the compressed forms give them, can be accepted here.
  static void accept_members(std::span<const typename Curve::GT> values, std::span<bool> accepted) {
    if constexpr (cofactor_of<Spec> == 1 || has_trace_test<Spec>) {
      for_each_side_by_side<F>(values.size(), [&]<class V>(const SideBySide<F, V>& inputs) {
        const auto g = inputs.template load<Fq6<V>>(values);
        const auto [of_t6, of_order] = GtCodec<V>::residuals(g.c0);
        Fq3<V> cross;
        if constexpr (has_trace_test<Spec>) {
          const auto [left, right] = trace_test<TernaryTorus<V>>({g});
          cross = (left * right.inverse()).representative.c1;
        }
        const Fq3<V> y = g.c1 - Fq3<V>::one();
        inputs.mark_zeros(std::array{of_t6, of_order, y.a0, y.a1, y.a2, cross.a0, cross.a1, cross.a2},
                          accepted);
      });
    }
  }
};

}  // namespace char3::ternary
