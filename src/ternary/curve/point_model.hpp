// The public points of a ternary curve, as a GroupModel.
#pragma once

#include "algo/group_engine.hpp"
#include "ternary/curve/cofactor.hpp"
#include "ternary/curve/curve_group.hpp"
#include "ternary/field/side_by_side.hpp"
#include "ternary/field/trit_strings.hpp"

namespace char3::ternary {

template <class F>
struct PointModel {
  using Spec = typename F::Parameters;
  using Value = typename TernaryCurve<Spec>::G1;
  using Group = std::conditional_t<MultipliesInLanes<F>, CurveGroupWithLanes<F>, CurveGroup<F>>;
  using Affine = AffinePoint<F>;

  struct View {
    using Group = PointModel::Group;
    static typename Group::Element load(const Value& p) { return Group::lift(algo::same_bits<Affine>(p)); }
    static Value store(const typename Group::Element& p) {
      return algo::same_bits<Value>(algo::normalized<Group>(p));
    }
  };
  static typename Group::Element load(const Value& p) { return View::load(p); }
  static Value store(const typename Group::Element& p) { return View::store(p); }

  using Law = algo::LawInView<View, Value>;
  using Fast = View;
  using Tabled = View;

  /// store() for many, with one inversion.
  static void store_each(std::span<const typename Group::Element> points, std::span<Value> out) {
    core::Scratch<Affine> affine(points.size());
    Group::normalize(points, affine.span());
    for (std::size_t i = 0; i < points.size(); ++i) out[i] = algo::same_bits<Value>(affine[i]);
  }
  static constexpr const UnitStraus& straus = unit_straus<Group, true>;
  static constexpr std::size_t table_width = ternary::table_width;

  /// The point with this x whose y has this lowest nonzero coefficient, if there is one.
  CHAR3_NOINLINE static std::optional<Affine> point_at(const F& x, int lowest_trit) {
    const std::optional<F> y = curve_polynomial(x).sqrt();
    if (!y) return std::nullopt;
    return with_lowest_trit(x, *y, lowest_trit);
  }

  static Affine with_lowest_trit(const F& x, const F& y, int lowest_trit) {
    return {x, lowest_nonzero_trit(y.words) == lowest_trit ? y : -y};
  }

  /// The cofactor times the first candidate(0), candidate(1), ... that exists and does not then vanish.
  template <class Candidate>
  static Value first_in_subgroup(const Candidate& candidate) {
    for (std::uint32_t i = 0;; ++i) {
      const std::optional<Affine> p = candidate(i);
      if (!p) continue;
      const auto multiple = times_cofactor<Group>(Group::lift(*p));
      if (!Group::is_identity(multiple)) return store(multiple);
    }
  }

  static Value generator() {
    return detail::computed_once([] {
      return first_in_subgroup([](std::uint32_t i) {
        F x;
        std::size_t position = 0;
        for (std::uint32_t n = i + 3; n != 0; n /= 3) x.set_coefficient(position++, static_cast<int>(n % 3));
        return point_at(x, 1);
      });
    });
  }

  static Value hash(Message message, Message tag) {
    return first_in_subgroup([&](std::uint32_t i) -> std::optional<Affine> {
      // m is odd, so the words of x have room for one more trit.
      Polynomial<typename F::KernelType, Spec::m + 1> trits;
      hash_to_trits(message, tag, i, trits.words, Spec::m + 1);
      const int lowest_trit = lowest_nonzero_trit(trits.template slice<Spec::m, 1>().words);
      if (lowest_trit == 0) return std::nullopt;
      return point_at({trits.template slice<0, Spec::m>().words}, lowest_trit);
    });
  }

  static DecodeFailure membership(const Value& p) {
    return has_prime_order<Group>(load(p)) ? DecodeFailure::none : DecodeFailure::not_in_subgroup;
  }

  static Value power(const Value& p, const Scalar<TernaryCurve<Spec>>& k, const Options& options,
                     detail::Timing /*timing*/) {
    return algo::power_in<View>(
        p, [&](algo::Product& q) { multiply_point(q, k, options.method, unit_straus<Group>, straus); });
  }

  static void encode(std::span<const Value> points, Form form, std::span<std::uint8_t> out) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto p = algo::same_bits<Affine>(points[i]);
      TritWriter writer(out.subspan(i * Value::size(form)));
      writer.write(p.x.words, Spec::m);
      writer.write_trit(lowest_nonzero_trit(p.y.words));
    }
  }

  /// The lanes find each y and accept the points that pass every test. The rest are tried one by one.
  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<Value> out) {
    DecodeProgress progress{out.size()};
    core::Scratch<F> xs(out.size());
    core::Scratch<int> lowest_trits(out.size());
    algo::refine(progress, [&](std::size_t i) {
      TritReader reader(bytes.subspan(i * Value::size(form)));
      reader.read(xs[i].words, Spec::m);
      lowest_trits[i] = reader.read_trit();
      if (reader.finish() != DecodeFailure::none) return reader.finish();
      return lowest_trits[i] == 0 && !xs[i].is_zero() ? DecodeFailure::bad_identity : DecodeFailure::none;
    });

    const bool checks_order = membership == detail::Membership::checked && cofactor_of<Spec> != 1;
    core::Scratch<F> ys(out.size());
    core::Scratch<bool> accepted(out.size());
    for_each_side_by_side<F>(progress.count, [&]<class V>(const SideBySide<F, V>& inputs) {
      const auto x = inputs.template load<V>(xs.span());
      const V y = root_candidate(curve_polynomial(x));
      inputs.store(y, ys.span());
      const V residual = y.square() - curve_polynomial(x);
      if constexpr (has_trace_test<Spec>) {
        if (checks_order) {
          const auto [left, right] = trace_test<ChordGroup<V>>({x, y, V::one()});
          const auto t = products(std::array{left.x, right.x, left.y, right.y},
                                  std::array{right.z, left.z, right.z, left.z});
          inputs.mark_zeros(std::array{left.z},
                            accepted.span());  // an exceptional sum, which leaves no verdict
          inputs.mark_zeros(std::array{residual, t[0] - t[1], t[2] - t[3]}, accepted.span(), true);
          return;
        }
      }
      inputs.mark_zeros(std::array{residual}, accepted.span());
    });

    algo::refine(progress, [&](std::size_t i) {
      const std::optional<Affine> p = lowest_trits[i] == 0 ? Affine()
                                      : accepted[i]        ? with_lowest_trit(xs[i], ys[i], lowest_trits[i])
                                                           : point_at(xs[i], lowest_trits[i]);
      if (!p) return DecodeFailure::not_on_curve;
      out[i] = algo::same_bits<Value>(*p);
      return !checks_order || (accepted[i] && has_trace_test<Spec>) ? DecodeFailure::none
                                                                    : PointModel::membership(out[i]);
    });
    return progress;
  }
};

/// The points, as a LaneView.
template <class F>
struct PointsInLanes : PointModel<F> {
  using Single = F;
  using Element = ProjectivePoint<F>;
  using InLanes = LaneCurveGroup<LanesOf<F>>;
  static constexpr std::size_t window_width = 3;

  template <class V>
  using InSlices = ChordGroup<V>;
  static bool has_failed(const Element& p) { return p.z.is_zero(); }
  static bool is_identity(const AffinePoint<F>& p) { return CurveGroup<F>::is_identity(p); }
  static AffinePoint<F> coordinates(const AffinePoint<F>& p) { return p; }
};

}  // namespace char3::ternary
