// The public points of a curve over K, as a GroupModel.
#pragma once

#include "algo/digit_methods.hpp"
#include "algo/group_engine.hpp"
#include "prime/curve/affine_sums.hpp"
#include "prime/curve/complete_group.hpp"
#include "prime/curve/jacobian_group.hpp"
#include "prime/curve/maps.hpp"
#include "prime/curve/point_codec.hpp"
#include "prime/curve/window_sums.hpp"
#include "prime/family/public_digits.hpp"
#include "prime/tower/square_roots.hpp"

namespace char3::prime {

/// Whether a call must take the constant-time method.
constexpr bool is_regular(Method method, detail::Timing timing) {
  return method == Method::always || timing == detail::Timing::promised;
}

/// The window of a fixed-base table, in bits.
inline constexpr std::size_t table_width = 6;

template <class F, class K>
struct PointModel {
  using Spec = typename F::Parameters;
  static constexpr int index = Weierstrass<K>::index;
  using Value = Point<CurveOf<Spec>, index>;
  using Affine = AffinePoint<K>;
  using Codec = PointCodec<K>;
  using Jacobian = JacobianGroup<K>;

  struct Native {
    using Group = CompleteGroup<K>;
    static ProjectivePoint<K> load(const Value& p) { return algo::same_bits<ProjectivePoint<K>>(p); }
    static Value store(const ProjectivePoint<K>& p) { return algo::same_bits<Value>(p); }
  };

  using Law = algo::LawInView<Native, Value>;
  using Fast = JacobianView<K>;
  using Tabled = Native;
  using Batched = AffineSums<K>;
  static constexpr algo::NafStraus straus{5};
  static constexpr std::size_t table_width = prime::table_width;
  static constexpr std::size_t window_width = index == 1 ? 5 : 4;  // in constant time

  static Value generator() { return Native::store(Native::Group::lift(affine_generator<K>())); }

  /// RFC 9380's hash_to_curve, and its steps.
  static Value hash(Message message, Message tag) { return clear_cofactor(map_message(message, tag)); }
  template <class Roots = RootsOneByOne>
  static Value map_message(Message message, Message tag) {
    const auto us = hashed<F, std::array<K, 2>>(message, tag);
    std::array<ProjectivePoint<K>, 2> points;
    map_over<K>().template each<Roots>(us, points);
    return Native::store(Native::Group::multiply_any(points[0], points[1]));
  }
  static Value map_to_curve(const typename Value::Field& u) {
    const std::array us{algo::same_bits<K>(u)};
    ProjectivePoint<K> point;
    map_over<K>().template each<RootsOneByOne>(us, {&point, 1});
    return Native::store(point);
  }
  static Value sum(const Value& p, const Value& q) {
    return Native::store(Native::Group::multiply_any(Native::load(p), Native::load(q)));
  }
  static Value clear_cofactor(const Value& p) {
    if constexpr (!has_cofactor<K>) {
      return p;
    } else if constexpr (Spec::map == Map::sswu) {  // its seed is sparse, so few sums need be complete
      static_assert(!has_even_order<K>);
      return Native::store(cleared<K, CompleteGroup<K>>(Native::load(p)));
    } else {
      const JacobianPoint<K> q = Fast::load(p);
      const JacobianPoint<K> multiple = cleared<K, Chords>(q);
      const bool is_infinite = multiple.z.is_zero();
      if (have_failed(q, is_infinite)) return Fast::store(cleared<K, Jacobian>(q));
      return Native::store(core::select(is_infinite, {}, Jacobian::finite_to_homogeneous(multiple)));
    }
  }

  static DecodeFailure membership([[maybe_unused]] const Value& p) {
    if constexpr (has_cofactor<K>) {
      const JacobianPoint<K> q = Fast::load(p);
      const auto [left, right] = membership_sides<K, Chords>(q);
      const bool is_member = have_failed(q, core::any(left.z.is_zero(), right.z.is_zero()))
                                 ? std::apply(Jacobian::equal, membership_sides<K, Jacobian>(q))
                                 : core::declassified(Chords::equal(left, right));
      if (!is_member) return DecodeFailure::not_in_subgroup;
    }
    return DecodeFailure::none;
  }

  static Value power(const Value& p, const Scalar<CurveOf<Spec>>& k, const Options& options,
                     detail::Timing timing) {
    if (!is_regular(options.method, timing)) {
      return algo::power_in<Fast>(p, [&](algo::Product& q) {
        if (algo::is_digit_method(options.method))
          return algo::power_by_digits(q, algo::Exponent(k).limbs(), options.method);
        straus.power(q, k);
      });
    }
    if constexpr (SumsWindows<K>) {
      return algo::power_in<Native>(p, [&](algo::Product& q) { multiply_by_window_sums<K>(q, k); });
    } else {
      return algo::power_in<Native, ProjectivePoint<K>>(p, [&](algo::Product& q) {
        algo::regular<CompleteGroup<K>, ProjectivePoint<K>, window_width>.power(q, k);
      });
    }
  }

  static void encode(std::span<const Value> points, Form form, std::span<std::uint8_t> out) {
    core::Scratch<ProjectivePoint<K>> loaded(points.size());
    core::Scratch<Affine> affine(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) loaded[i] = Native::load(points[i]);
    Native::Group::normalize(loaded.span(), affine.span());
    for (std::size_t i = 0; i < points.size(); ++i)
      Codec::write(affine[i], form, out.subspan(i * Value::size(form)));
  }

  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<Value> out) {
    DecodeProgress progress{out.size()};
    algo::refine(progress, [&](std::size_t i) {
      Affine p;
      const DecodeFailure reason = Codec::read(bytes.subspan(i * Value::size(form)), form, p);
      out[i] = Native::store(Native::Group::lift(p));
      const bool is_settled = reason != DecodeFailure::none || membership == detail::Membership::unchecked;
      return is_settled ? reason : PointModel::membership(out[i]);
    });
    return progress;
  }

 private:
  using Chords = ChordGroup<K>;

  /// Whether a chain of chords from p must be redone in variable time. That takes a point that a short
  /// polynomial in the endomorphism annuls: no member of a large group of prime order, and no hash that can
  /// be found. From infinity a chain stays at zeros, which stand for infinity and are equal.
  static bool have_failed(const JacobianPoint<K>& p, bool ends_at_infinity) {
    return core::declassified(core::all(ends_at_infinity, !p.z.is_zero()));
  }
};

}  // namespace char3::prime
