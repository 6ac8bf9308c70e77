// GT of a curve over a prime field, as a GtBackend. A pairing is stored in the field, where squaring is
// cheapest, and a product with a compressed value as a class.
#pragma once

#include "algo/gt_model.hpp"
#include "prime/curve/point_model.hpp"
#include "prime/pairing/final_exponentiation.hpp"
#include "prime/pairing/miller.hpp"

namespace char3::prime {

/// Whether g^(q^2 - q + 1) = 1, for g of norm 1. With lanes, this and the next give a mask.
template <class E>
auto where_in_t6(const E& g) {
  const E g_q = g.relative_frobenius();
  return where_equal(g_q.relative_frobenius() * g, g_q);
}

/// Whether the order of g, an element of T6, divides r.
template <class Spec, class E>
auto where_in_gt(const E& g) {
  const auto [left, right] = Rules<Spec>::template gt_test<SeededTorus<Spec, E>>(g);
  return where_equal(left, right);
}

template <class F>
struct GtBackend {
  using Spec = typename F::Parameters;
  using Curve = CurveOf<Spec>;
  using K = TwistField<F>;
  using E = Sextic<K>;
  using Affine = TorusAffine<E>;
  using Exponents = typename Weierstrass<K>::Exponents;
  using Torus = algo::TorusGroup<E, Exponents>;
  static constexpr algo::NafStraus straus{5};
  static constexpr std::size_t table_width = prime::table_width;

  static typename Curve::GT generator() {
    auto walk = ProjectiveWalk<F>::start(affine_generator<F>(), affine_generator<K>());
    LineProduct<E> f;
    prime::miller_loop<Spec>(std::span(&walk, 1), f);
    return algo::holding_element<typename Curve::GT>(final_power<Spec>(f.value, detail::Exponent::standard));
  }

  static E hash(Message message, Message tag) {
    const E f = hashed<F, E>(message, tag);
    return final_power<Spec>(core::select(f.is_zero(), E::one(), f), detail::Exponent::standard);
  }

  /// For g of norm 1.
  static DecodeFailure membership(const E& g) {
    if (!core::declassified(where_in_t6(g))) return DecodeFailure::not_in_t6;
    return core::declassified(where_in_gt<Spec>(g)) ? DecodeFailure::none : DecodeFailure::not_in_gt;
  }

  template <class G>
  static void split_power(algo::Product& g, const algo::Exponents& k, Method method, detail::Timing timing) {
    is_regular(method, timing) ? algo::regular<G, typename G::Affine, 4>.power(g, k) : straus.power(g, k);
  }

  static void write(const E& g, std::span<std::uint8_t> out) { write_coefficients<F>(g, out); }
  static DecodeFailure read(Bytes bytes, E& g) { return read_coefficients<F>(bytes, g); }

  template <class Slot>
  static void write(std::span<const Affine> values, Form form, const Slot& slot) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Cubic<K>& x = values[i].x;
      if (form == Form::t2) {
        write_coefficients<F>(x, slot(i));
      } else {
        write_coefficients<F>(std::array{x.a0, x.a1}, slot(i));
      }
    }
  }

  /// The equation of T6 is 3ξ b1 b2 = 3 b0^2 + ξ, in which b1 is never zero.
  static K b1_times_b2(const K& b0) {
    return (times<3>(b0.square()) + times_xi(K::one())) * constants<K>().inverse_of_three_xi;
  }
  static bool is_in_t6(const Affine& a) {
    return core::any(a.is_infinite != 0, a.x.a1 * a.x.a2 == b1_times_b2(a.x.a0));
  }

  template <class Slot>
  static DecodeProgress read(const Slot& slot, Form form, std::span<Affine> out) {
    DecodeProgress progress{out.size()};
    algo::refine(progress, [&](std::size_t i) {
      Cubic<K>& x = out[i].x;
      std::array<K, 2> stored;
      const auto reason =
          form == Form::t2 ? read_coefficients<F>(slot(i), x) : read_coefficients<F>(slot(i), stored);
      if (form == Form::t6) x = {stored[0], stored[1], {}};
      out[i].is_infinite = x.is_zero() ? 1 : 0;
      if (reason != DecodeFailure::none) return reason;
      return core::declassified(core::all(x.a1.is_zero(), !x.is_zero())) ? DecodeFailure::not_in_t6 : reason;
    });
    if (form == Form::t2) return progress;
    algo::for_each_inverse<K>(
        progress.count, [&](std::size_t i) -> const K& { return out[i].x.a1; },
        [&](std::size_t i, const K& inverse) { out[i].x.a2 = b1_times_b2(out[i].x.a0) * inverse; });
    return progress;
  }
};

}  // namespace char3::prime
