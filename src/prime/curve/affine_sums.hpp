// Sums of affine points in batches that share one inversion: six products each. Not constant-time.
#pragma once

#include "algo/batched_pippenger.hpp"
#include "prime/curve/jacobian_group.hpp"
#include "prime/field/packing.hpp"

namespace char3::prime {

/// Inverts values that are not 0, by a tree of products, so that those of one level are independent. `spare`
/// has room for as many values.
template <class F>
CHAR3_NOINLINE void invert_by_tree(std::span<F> values, F* spare) {
  if (values.size() == 1) {
    values[0] = values[0].inverse_or_zero();
    return;
  }
  const std::size_t pairs = values.size() / 2;
  const bool has_odd_one = values.size() % 2 != 0;
  for (std::size_t i = 0; i < pairs; ++i) new (&spare[i]) F(values[2 * i] * values[2 * i + 1]);
  if (has_odd_one) spare[pairs] = values.back();
  invert_by_tree(std::span(spare, values.size() - pairs), spare + values.size() - pairs);
  if (has_odd_one) values.back() = spare[pairs];
  for (std::size_t i = 0; i < pairs; ++i) {
    const F first = spare[i] * values[2 * i + 1];
    new (&values[2 * i + 1]) F(spare[i] * values[2 * i]);
    values[2 * i] = first;
  }
}

/// The points over K as an algo::BatchGroup. V is K over the lanes of its prime field, if it has any.
template <class K, class V = K>
class AffineSums {
  using F = PrimeOf<K>;

 public:
  using Value = Point<CurveOf<SpecOf<K>>, Weierstrass<K>::index>;
  using Single = JacobianView<K>;
  using Factor = Packed<AffinePoint<K>>;
  /// With fewer terms the batches are too small for their inversions, and Straus's method is faster.
  static constexpr std::size_t fewest_terms = 16 / Weierstrass<K>::Exponents::parts;
  static constexpr std::size_t lanes = algo::lanes_of<F>;
  static constexpr std::size_t scratch_of_pair = (sizeof(V) + 2 * sizeof(PrimeOf<V>)) / lanes + 1;
  static constexpr std::size_t scratch_of_term = 5 * sizeof(V) / lanes + 1;

  explicit AffineSums(std::size_t batch)
      : numerators_(batch / lanes), denominators_(batch / lanes), spare_(batch / lanes + levels) {}

  CHAR3_INLINE static bool is_identity(const Value& p) {
    return std::bit_cast<ProjectivePoint<K>>(p).z.is_zero();
  }

  CHAR3_NOINLINE static void load(std::span<const void* const> points, std::size_t parts, Factor* out) {
    const std::size_t vectors = (points.size() + lanes - 1) / lanes;
    core::Scratch<ProjectivePoint<V>, 0> loaded(vectors);
    bool are_affine = true;
    for (std::size_t i = 0; i < vectors; ++i) {
      const auto some = algo::array_of<lanes>([&](std::size_t lane) {
        return std::bit_cast<ProjectivePoint<K>>(
            *static_cast<const Value*>(points[i * lanes + lane < points.size() ? i * lanes + lane : 0]));
      });
      for (const ProjectivePoint<K>& p : some) are_affine = are_affine && p.z == K::one();
      loaded[i] = algo::to_lanes<F, ProjectivePoint<V>>([&](std::size_t lane) { return &some[lane]; });
    }

    core::Scratch<V, 0> inverses(are_affine ? 0 : vectors);
    if (!are_affine) {
      core::Scratch<V, 0> spare(vectors + levels);
      for (std::size_t i = 0; i < vectors; ++i) inverses[i] = loaded[i].z;
      invert_by_tree(inverses.span(), &spare[0]);
    }
    for (std::size_t i = 0; i < vectors; ++i) {
      AffinePoint<V> p{loaded[i].x, loaded[i].y};
      if (!are_affine) p = {p.x * inverses[i], p.y * inverses[i]};
      for (std::size_t part = 0; part < parts; ++part) {
        if (part > 0) p = Weierstrass<V>::endomorphism(p.x, p.y);
        Factor* first = &out[2 * (i * lanes * parts + part)];
        pack_apart(p.x, first[0].room.x, 2 * parts);
        pack_apart(p.y, first[0].room.y, 2 * parts);
        pack_apart(p.x, first[1].room.x, 2 * parts);
        pack_apart(-p.y, first[1].room.y, 2 * parts);
      }
    }
  }

  /// Each slope is first a fraction with a denominator in F_p, which is the cheapest to invert.
  CHAR3_NOINLINE void multiply_each(std::span<Factor> left, std::span<const Factor> right,
                                    std::span<bool> is_identity) {
    const std::size_t vectors = left.size() / lanes;
    std::memset(is_identity.data(), 0, is_identity.size());
    for (std::size_t i = 0; i < vectors; ++i) {
      const auto& p = left[i * lanes].room;
      const auto& q = right[i * lanes].room;
      const V run = unpack(q.x) - unpack(p.x);
      if (has_a_zero(run)) [[unlikely]] {
        set_any_slope(i, p, q, &is_identity[i * lanes]);
      } else {
        set_slope(i, unpack(q.y) - unpack(p.y), run);
      }
    }
    invert_by_tree(denominators_.span().first(vectors), &spare_[0]);
    for (std::size_t i = 0; i < vectors; ++i) {
      auto& p = left[i * lanes].room;
      const V slope = scaled_by(numerators_[i], denominators_[i]);
      const V& p_x = unpack(p.x);
      const V x = slope.square() - p_x - unpack(right[i * lanes].room.x);
      const V y = slope * (p_x - x) - unpack(p.y);
      Packing<F>::pack(x, p.x, sizeof(Factor));
      Packing<F>::pack(y, p.y, sizeof(Factor));
    }
  }

  CHAR3_NOINLINE static void unload(std::span<const Factor> factors, std::span<AffinePoint<K>> out) {
    for (std::size_t i = 0; i < factors.size(); i += lanes) {
      algo::from_lanes<F>(AffinePoint<V>{unpack_apart(factors[i].room.x), unpack_apart(factors[i].room.y)},
                          [&](std::size_t lane) { return &out[i + lane]; });
    }
  }

 private:
  static constexpr std::size_t levels = 16;  // each level of invert_by_tree() may round up

  CHAR3_INLINE static bool has_a_zero(const V& a) {
    if constexpr (lanes == 1) {
      return where_zero(a);
    } else {
      return core::any_lane(where_zero(a));
    }
  }

  CHAR3_INLINE static decltype(auto) unpack(const K& first) {
    return Packing<F>::template unpack<V>(first, sizeof(Factor));
  }
  CHAR3_NOINLINE static V unpack_apart(const K& first) { return unpack(first); }
  CHAR3_NOINLINE static void pack_apart(const V& value, K& first, std::size_t step) {
    Packing<F>::pack(value, first, step * sizeof(Factor));
  }

  CHAR3_INLINE void set_slope(std::size_t i, const V& rise, const V& run) {
    if constexpr (PrimeLevel<V>) {
      numerators_[i] = rise;
    } else if constexpr (Level<V>::height == 1) {
      new (&numerators_[i]) V(rise * run.conjugate());
    } else {
      new (&numerators_[i]) V(rise * scaled_adjugate(run, PrimeOf<V>::one()));
    }
    new (&denominators_[i]) PrimeOf<V>(absolute_norm(run));
  }

  /// Where the points have one x, their line is the tangent, 3x^2/2y, or else it is vertical.
  CHAR3_NOINLINE void set_any_slope(std::size_t i, const AffinePoint<K>& p, const AffinePoint<K>& q,
                                    bool* is_identity) {
    const V p_x = unpack_apart(p.x);
    const V p_y = unpack_apart(p.y);
    const V q_y = unpack_apart(q.y);
    V rise = q_y - p_y;
    V run = unpack_apart(q.x) - p_x;
    const auto has_one_x = where_zero(run);
    core::assign_if(has_one_x, rise, times<3>(p_x.square()));
    core::assign_if(has_one_x, run, p_y + q_y);
    const auto is_vertical = where_zero(run);
    core::assign_if(is_vertical, run, V::one());
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if constexpr (lanes == 1) {
        is_identity[lane] = is_vertical;
      } else {
        is_identity[lane] = is_vertical[lane] != 0;
      }
    }
    set_slope(i, rise, run);
  }

  core::Scratch<V, 0> numerators_;
  core::Scratch<PrimeOf<V>, 0> denominators_;
  core::Scratch<PrimeOf<V>, 0> spare_;
};

}  // namespace char3::prime
