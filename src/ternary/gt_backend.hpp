// GT of a ternary curve, as a Backend of algo/gt_model.hpp. Values are stored as projective classes, so a
// pairing or a power ends without an inversion, and compressing is the only one.
#pragma once

#include "algo/gt_model.hpp"
#include "ternary/eta_t.hpp"
#include "ternary/gt_codec.hpp"
#include "ternary/point_model.hpp"

namespace char3::ternary {

template <class F>
struct TernaryTorus : algo::TorusGroup<Fq6<F>, Exponents<typename F::Parameters>> {
  using Element = TorusProjective<Fq6<F>>;
  static constexpr std::size_t lanes = lanes_of<F>;

  /// g^(3^times).
  static Element cubed(const Element& g, int times) {
    Fq6<F> e = ternary::cubed<0>(g.representative, times - times % 6);
    for (int i = 0; i < times % 6; ++i) e = e.cube();
    return {e};
  }

  static void multiply_lanes(const std::array<Element*, lanes>& targets,
                             const std::array<TorusAffine<Fq6<F>>, lanes>& factors) {
    using V = LanesOf<F>;
    Fq6<F> unused;  // takes the lanes whose factor is the identity
    from_lanes<F>(
        algo::mixed_product(to_lanes<F, Fq3<V>>([&](std::size_t i) { return &factors[i].x; }),
                            to_lanes<F, Fq6<V>>([&](std::size_t i) { return &targets[i]->representative; })),
        [&](std::size_t i) { return factors[i].is_infinite != 0 ? &unused : &targets[i]->representative; });
  }
};

template <class F>
struct GtBackend : GtCodec<F> {
  using Spec = typename F::Parameters;
  using Curve = TernaryCurve<Spec>;
  using E = Fq6<F>;
  using Exponents = ternary::Exponents<Spec>;
  using Torus = TernaryTorus<F>;
  using Term = UnitTerm<Torus>;
  static constexpr bool stores_torus = true;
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
    const DecodeFailure reason = GtCodec<F>::check_equations(affine.x);
    return reason != DecodeFailure::none || has_prime_order<Torus>(g) ? reason : DecodeFailure::not_in_gt;
  }

  template <class G>
  static typename G::Element split_power(const typename G::Element& g, const typename Curve::Scalar& k,
                                         Method method, detail::Timing /*timing*/) {
    return ternary::split_power<G>(g, k, method);
  }
};

}  // namespace char3::ternary
