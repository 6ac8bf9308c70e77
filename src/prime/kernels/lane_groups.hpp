// The groups in the lanes of the avx512 kernel, each as a LaneView and as the Screen of
// algo::decode_in_lanes().
#pragma once

#include "algo/lane_engine.hpp"
#include "prime/kernels/singles.hpp"
#include "prime/pairing/gt_backend.hpp"
#include "prime/lazy/on_heap.hpp"

namespace char3::prime {

/// Stored is how a public value T is held, and Together the same over lanes.
template <class F, class T, class Stored, class Together>
struct GroupInLanes {
  using Value = T;
  using Single = F;
  using Element = Stored;
  static constexpr std::size_t window_width = 4;

  static Stored load(const T& value) { return algo::same_bits<Stored>(value); }
  static void store_each(std::span<const Stored> elements, std::span<T> out) {
    for (std::size_t i = 0; i < elements.size(); ++i) out[i] = algo::same_bits<T>(elements[i]);
  }

  static DecodeProgress read(Bytes bytes, Form form, std::span<T> out) {
    return single_routines<T>().decode(bytes, form, detail::Membership::unchecked, out);
  }

 protected:
  /// is_member(gather) gives a mask for the lanes that gather() returns.
  template <class IsMember>
  static void accept(std::span<const T> values, std::span<bool> accepted, const IsMember& is_member) {
    algo::for_each_vector<F>(values.size(), lanes_of<F> / 2, [&](algo::Vectorful inputs) {
      const Vector passes = is_member(
          [&] { return to_lanes<F, Together>([&](std::size_t lane) { return &values[inputs[lane]]; }); });
      for (std::size_t lane = 0; lane < inputs.size; ++lane) accepted[inputs[lane]] = passes[lane] != 0;
    });
  }
};

/// K is F or its twist field, and V the same over lanes.
template <class K, class V, class T = Point<CurveOf<SpecOf<K>>, Weierstrass<K>::index>>
struct PointsInLanes : GroupInLanes<PrimeOf<K>, T, ProjectivePoint<K>, ProjectivePoint<V>> {
  using Base = GroupInLanes<PrimeOf<K>, T, ProjectivePoint<K>, ProjectivePoint<V>>;
  using F = PrimeOf<K>;
  using InLanes = CompleteGroup<V>;

  /// The lanes propose each y of the short form. Where that is no root, the point is read on its own.
  static DecodeProgress read(Bytes bytes, Form form, std::span<T> out) {
    if (form != Form::short_point || out.size() < lanes_of<F> / 2) return Base::read(bytes, form, out);
    using Codec = PointCodec<K>;
    const algo::Slots<const std::uint8_t> slot{bytes, Codec::coordinate_size};
    DecodeProgress progress{out.size()};
    core::Scratch<AffinePoint<K>> points(out.size());
    algo::refine(progress, [&](std::size_t i) { return Codec::read_x(slot(i), points[i]); });
    algo::for_each_vector<F>(progress.count, lanes_of<F> / 2, [&](algo::Vectorful inputs) {
      const V x = to_lanes<F, V>([&](std::size_t lane) { return &points[inputs[lane]].x; });
      from_lanes<F>(candidate_root(curve_polynomial(x)),
                    [&](std::size_t lane) { return &points[inputs[lane]].y; });
    });
    algo::refine(progress, [&](std::size_t i) {
      AffinePoint<K> p = points[i];
      if (Codec::is_infinity(slot(i)) || !(p.y.square() == curve_polynomial(p.x)))
        return Base::read(slot(i), form, out.subspan(i, 1)).reason;
      const DecodeFailure reason = Codec::choose_y(slot(i), points[i].y, p);
      out[i] = algo::same_bits<T>(ProjectivePoint<K>{p.x, p.y, K::one()});
      return reason;
    });
    return progress;
  }

  static void accept_members(std::span<const T> points, std::span<bool> accepted) {
    if constexpr (has_cofactor<K>) {
      Base::accept(points, accepted, [](const auto& gather) {
        const auto [left, right] = membership_sides<K, InLanes>(gather());
        const auto difference = InLanes::multiply(left, InLanes::inverse(right));
        return where_zero(difference.z) & ~where_zero(difference.y);  // (0, 0, 0) is no verdict
      });
    }
  }
};

template <class F, class T = typename CurveOf<SpecOf<F>>::GT, class K = TwistField<LanesOf<F>>>
struct GtInLanes : GroupInLanes<F, T, Sextic<TwistField<F>>, Sextic<K>> {
  using InLanes = algo::FieldGroup<Sextic<K>, typename Weierstrass<K>::Exponents>;

  static void accept_members(std::span<const T> values, std::span<bool> accepted) {
    GtInLanes::accept(values, accepted, [](const auto& gather) {
      const auto g = HeapSextic<K>::made(gather);
      return where_in_t6(g) & where_in_gt(g);
    });
  }
};

template <class InLanes, class T>
void use_lanes(detail::GroupEngine<T>& group) {
  group.power_each = algo::power_each_in_lanes<T, InLanes, single_routines<T>>;
  group.decode = algo::decode_in_lanes<T, InLanes, single_routines<T>>;
}

template <class F>
void use_lanes_for_batches(detail::Engine<CurveOf<SpecOf<F>>>& engine) {
  using V = LanesOf<F>;
  static_assert(TestableField<V> && HasUnreducedSums<V>);
  use_lanes<PointsInLanes<F, V>>(engine.g1);
  use_lanes<PointsInLanes<TwistField<F>, TwistField<V>>>(engine.g2);
  use_lanes<GtInLanes<F>>(engine.gt);
}

}  // namespace char3::prime
