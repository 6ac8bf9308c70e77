// The public points of a ternary curve, as a Model of algo/group_engine.hpp.
#pragma once

#include "algo/group_engine.hpp"
#include "ternary/cofactor.hpp"
#include "ternary/curve_group.hpp"
#include "ternary/trit_strings.hpp"

namespace char3::ternary {

template <class F>
struct PointModel {
  using Spec = typename F::Parameters;
  using Value = typename TernaryCurve<Spec>::G1;
  using Group = CurveGroup<F>;
  using Affine = AffinePoint<F>;

  static typename Group::Element load(const Value& p) { return Group::lift(algo::same_bits<Affine>(p)); }
  static Value store(const typename Group::Element& p) {
    return algo::same_bits<Value>(algo::normalized<Group>(p));
  }

  using Native = PointModel;
  using Fast = PointModel;
  using Tabled = PointModel;
  using Term = UnitTerm<Group, true>;
  static constexpr std::size_t table_width = ternary::table_width;

  /// The point with this x whose y has this lowest nonzero coefficient, if there is one.
  CHAR3_NOINLINE static std::optional<Affine> point_at(const F& x, int lowest_trit) {
    const std::optional<F> y = curve_polynomial(x).sqrt();
    if (!y) return std::nullopt;
    return Affine{x, lowest_nonzero_trit(y->words) == lowest_trit ? *y : -*y};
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
    static const Value value = first_in_subgroup([](std::uint32_t i) {
      F x;
      std::size_t position = 0;
      for (std::uint32_t n = i + 3; n != 0; n /= 3) x.set_coefficient(position++, static_cast<int>(n % 3));
      return point_at(x, 1);
    });
    return value;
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
    const Method method = options.method;
    if (method == Method::automatic || method == Method::tau)
      return store(algo::straus_power<Term>(load(p), k));
    return store(algo::is_digit_method(method) ? algo::power_by_digits<Group>(load(p), k.limbs(), method)
                                               : split_power<Group>(load(p), k, method));
  }

  static void encode(std::span<const Value> points, Form form, std::span<std::uint8_t> out) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto p = algo::same_bits<Affine>(points[i]);
      TritWriter writer(out.subspan(i * Value::size(form)));
      writer.write(p.x.words, Spec::m);
      writer.write_trit(lowest_nonzero_trit(p.y.words));
    }
  }

  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<Value> out) {
    DecodeProgress progress{out.size()};
    algo::refine(progress, [&](std::size_t i) {
      TritReader reader(bytes.subspan(i * Value::size(form)));
      F x;
      reader.read(x.words, Spec::m);
      const int lowest_trit = reader.read_trit();
      if (reader.finish() != DecodeFailure::none) return reader.finish();
      if (lowest_trit == 0 && !x.is_zero()) return DecodeFailure::bad_identity;
      const std::optional<Affine> p = lowest_trit == 0 ? Affine() : point_at(x, lowest_trit);
      if (!p) return DecodeFailure::not_on_curve;
      out[i] = algo::same_bits<Value>(*p);
      return membership == detail::Membership::checked ? PointModel::membership(out[i]) : DecodeFailure::none;
    });
    return progress;
  }
};

}  // namespace char3::ternary
