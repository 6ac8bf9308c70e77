// The groups of a prime curve, for algo::accepts_together().
#pragma once

#include "algo/random_combinations.hpp"
#include "prime/pairing/gt_backend.hpp"

namespace char3::prime {

/// About what a power by u takes, in products, if a square takes so many percent of one.
template <class Spec>
constexpr std::size_t cost_of_seed(std::size_t percent) {
  return digits_of_u<Spec>.length * percent / 100 + digits_of_u<Spec>.weight;
}

/// Membership() on an element of the View V.
template <class V, auto Membership>
bool is_member(const void* element) {
  return Membership(V::store(*static_cast<const typename V::Group::Element*>(element))) ==
         DecodeFailure::none;
}

/// The sum of any two points of the curve.
template <class K>
struct WholeCurve : CompleteGroup<K> {
  using Element = ProjectivePoint<K>;
  static Element multiply(const Element& p, const Element& q) { return CompleteGroup<K>::multiply_any(p, q); }
};

/// Exponents of one bit ask nothing of the cofactor.
template <class F, class K, class Model = PointModel<F, K>>
bool accepts_points_together(std::span<const typename Model::Value> points) {
  using Spec = typename Model::Spec;
  using Native = typename Model::Native;
  constexpr std::size_t powers = Model::index == 1 ? Spec::Family::embedding_degree / 6 : 1;
  return algo::accepts_together(algo::law_of<WholeCurve<K>, ProjectivePoint<K>>,
                                algo::loaded_by<Native>(detail::Terms(points)),
                                is_member<Native, Model::membership>, 1, powers * cost_of_seed<Spec>(45));
}

/// M has the View of the classes, bases(values) in it, membership(GT) and its test_cost. The least prime is
/// that of T6, so the values must lie there.
template <class F, class M, class Spec = SpecOf<F>>
bool accepts_compressed_together(std::span<const typename CurveOf<Spec>::Compressed> values) {
  using G = typename M::View::Group;
  bool are_in_t6 = true;
  for (const auto& value : values)
    are_in_t6 =
        core::all(are_in_t6, GtBackend<F>::is_in_t6(algo::same_bits<typename GtBackend<F>::Affine>(value)));
  const std::size_t widest = detail::computed_once([] {
    return algo::widest_exponent_in_torus(characteristic<Spec>.limbs, Spec::Family::embedding_degree / 6);
  });
  return core::declassified(are_in_t6) &&
         algo::accepts_together(algo::law_of<G>, M::bases(values), is_member<typename M::View, M::membership>,
                                widest, M::test_cost);
}

/// The M of a kernel without vectors, whose products are mixed.
template <class F, class Gt = algo::GtModel<GtBackend<F>>>
struct MixedProducts {
  using View = typename Gt::AsClass;
  static constexpr auto bases = Gt::compressed_bases;
  static constexpr auto membership = Gt::membership;
  static constexpr std::size_t test_cost = cost_of_seed<SpecOf<F>>(45) + 8;
};

}  // namespace char3::prime
