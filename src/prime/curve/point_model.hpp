// The public points of a BN curve over K, as a Model of algo/group_engine.hpp.
#pragma once

#include "algo/digit_methods.hpp"
#include "algo/group_engine.hpp"
#include "prime/curve/complete_group.hpp"
#include "prime/curve/jacobian_group.hpp"
#include "prime/curve/lanes.hpp"
#include "prime/curve/public_digits.hpp"
#include "prime/curve/svdw.hpp"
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
  using Jacobian = JacobianGroup<K>;

  struct Native {
    using Group = CompleteGroup<K>;
    static ProjectivePoint<K> load(const Value& p) { return algo::same_bits<ProjectivePoint<K>>(p); }
    static Value store(const ProjectivePoint<K>& p) { return algo::same_bits<Value>(p); }
  };

  struct Fast {
    using Group = Jacobian;
    static JacobianPoint<K> load(const Value& p) { return Jacobian::from_homogeneous(Native::load(p)); }
    static Value store(const JacobianPoint<K>& p) { return Native::store(Jacobian::to_homogeneous(p)); }
  };

  struct InLanes : Native {
    using Group = typename WithLanes<F, CompleteGroup<K>>::type;
  };

  using Tabled = Native;
  using Term = algo::NafTerm<Jacobian>;
  static constexpr std::size_t table_width = prime::table_width;

  static const Affine& affine_generator() {
    static const Affine point = [] {
      static constexpr auto bytes = [] {
        constexpr std::string_view hex = index == 1 ? Spec::g1 : Spec::g2;
        const auto nibble = [](char c) { return c <= '9' ? c - '0' : c - 'a' + 10; };
        return algo::array_of<coordinate_size>([&](std::size_t i) {
          return static_cast<std::uint8_t>(16 * nibble(hex[2 * i]) + nibble(hex[2 * i + 1]));
        });
      }();
      Affine p;
      read_x(bytes, p);
      complete(bytes, p);
      return p;
    }();
    return point;
  }

  static Value generator() { return Native::store(Native::Group::lift(affine_generator())); }

  /// RFC 9380's hash_to_curve. G2 is cleared as by Fuentes-Castañeda, Knapp and Rodríguez-Henríquez.
  static Value hash(Message message, Message tag) {
    static const SvdwMap<F, K> map;
    const auto [first, second] = hash_to_coefficients<F, std::array<K, 2>>(message, tag);
    const auto q = Jacobian::multiply(Jacobian::lift(map(first)), map(second));
    if constexpr (index == 1) return Fast::store(q);
    const auto uq = public_multiple<Jacobian, digits_of_u<Spec>>(q);
    auto cleared = q;  // [u]Q + ψ([3u]Q) + ψ^2([u]Q) + ψ^3(Q), by Horner's rule
    for (const auto& term : {uq, Jacobian::cube(uq), uq})
      cleared = Jacobian::multiply(Jacobian::frobenius(cleared), term);
    return Fast::store(cleared);
  }

  static DecodeFailure membership(const Value& p) {
    if constexpr (index == 2) {
      const auto q = Fast::load(p);
      if (!has_order_r<Jacobian>(q, public_multiple<Jacobian, digits_of_u<Spec>>(q)))
        return DecodeFailure::not_in_subgroup;
    }
    return DecodeFailure::none;
  }

  static Value power(const Value& p, const Scalar<CurveOf<Spec>>& k, const Options& options,
                     detail::Timing timing) {
    if (is_regular(options.method, timing)) {
      return Native::store(algo::regular_power < CompleteGroup<K>, ProjectivePoint<K>,
                           index == 1 ? 5 : 4 > (Native::load(p), std::span(&k, 1)));
    }
    return Fast::store(algo::is_digit_method(options.method)
                           ? algo::power_by_digits<Jacobian>(Fast::load(p), k.limbs(), options.method)
                           : algo::straus_power<Term>(Fast::load(p), k));
  }

  static void encode(std::span<const Value> points, Form form, std::span<std::uint8_t> out) {
    core::Scratch<ProjectivePoint<K>> loaded(points.size());
    core::Scratch<Affine> affine(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) loaded[i] = Native::load(points[i]);
    Native::Group::normalize(loaded.span(), affine.span());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto& [x, y] = affine[i];
      const auto slot = out.subspan(i * Value::size(form));
      write_coefficients<F>(x, slot);
      if (form == Form::long_point) {
        write_coefficients<F>(y, slot.subspan(coordinate_size));
      } else {
        slot[0] |= y.is_zero() ? infinity_flag : is_larger(y) ? larger_flag : smaller_flag;
      }
    }
  }

  /// The lanes, if there are any, propose each y and accept the members of G2. The rest are tried one by one.
  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<Value> out) {
    const auto slot = [&](std::size_t i) { return bytes.subspan(i * Value::size(form)); };
    DecodeProgress progress{out.size()};
    core::Scratch<Affine> points(out.size());
    algo::refine(progress, [&](std::size_t i) {
      return (form == Form::long_point ? read_long : read_x)(slot(i), points[i]);
    });
    if (form == Form::short_point) {
      propose_roots(points.span().first(progress.count));
      algo::refine(progress, [&](std::size_t i) { return complete(slot(i), points[i]); });
    }
    for (std::size_t i = 0; i < progress.count; ++i) out[i] = Native::store(Native::Group::lift(points[i]));

    if (index == 1 || membership == detail::Membership::unchecked) return progress;
    core::Scratch<bool> accepted(progress.count);
    accept_members(out.first(progress.count), accepted.span());
    algo::refine(progress, [&](std::size_t i) {
      return accepted[i] ? DecodeFailure::none : PointModel::membership(out[i]);
    });
    return progress;
  }

 private:
  static constexpr std::size_t coordinate_size = Value::size(Form::short_point);
  static constexpr std::uint8_t flag_bits = 0xc0;
  static constexpr std::uint8_t infinity_flag = 0x40;
  static constexpr std::uint8_t smaller_flag = 0x80;
  static constexpr std::uint8_t larger_flag = 0xc0;
  using CoordinateBytes = std::array<std::uint8_t, coordinate_size>;

  /// Whether y, as encoded, comes after -y.
  static bool is_larger(const K& y) {
    CoordinateBytes own;
    CoordinateBytes negated;
    write_coefficients<F>(y, own);
    write_coefficients<F>(-y, negated);
    return std::memcmp(own.data(), negated.data(), coordinate_size) > 0;
  }

  static DecodeFailure read_long(Bytes bytes, Affine& p) {
    if ((bytes[0] & flag_bits) != 0) return DecodeFailure::bad_flags;
    for (K* coordinate : {&p.x, &p.y}) {
      if (const auto reason = read_coefficients<F>(bytes, *coordinate); reason != DecodeFailure::none)
        return reason;
      bytes = bytes.subspan(coordinate_size);
    }
    const bool is_point = (p.x.is_zero() && p.y.is_zero()) || p.y.square() == curve_polynomial(p.x);
    return is_point ? DecodeFailure::none : DecodeFailure::not_on_curve;
  }

  /// The first half of reading the short form.
  static DecodeFailure read_x(Bytes bytes, Affine& p) {
    const int flag = bytes[0] & flag_bits;
    if (flag == 0) return DecodeFailure::bad_flags;
    CoordinateBytes x;
    std::memcpy(x.data(), bytes.data(), coordinate_size);
    x[0] &= 0xff ^ flag_bits;
    const DecodeFailure reason = read_coefficients<F>(x, p.x);
    const bool is_zero = reason == DecodeFailure::none && p.x.is_zero();
    return flag == infinity_flag && !is_zero ? DecodeFailure::bad_identity : reason;
  }

  /// The second half. p.y may hold a proposed root.
  static DecodeFailure complete(Bytes bytes, Affine& p) {
    const int flag = bytes[0] & flag_bits;
    const K square = curve_polynomial(p.x);
    const std::optional<K> y = flag == infinity_flag ? K() : p.y.square() == square ? p.y : square.sqrt();
    if (!y) return DecodeFailure::not_on_curve;
    p.y = is_larger(*y) == (flag == larger_flag) ? *y : -*y;
    return DecodeFailure::none;
  }

  static void propose_roots([[maybe_unused]] std::span<Affine> points) {
    if constexpr (HasLanes<F>) {
      using V = LanesOf<F>;
      for_each_vector<V>(points.size(), [&](const auto& at, std::size_t /*size*/) {
        const auto x = to_lanes<V, typename Rebound<K, F, V>::type>(
            [&](std::size_t lane) { return &points[at(lane)].x; });
        from_lanes<V>(candidate_root(curve_polynomial(x)),
                      [&](std::size_t lane) { return &points[at(lane)].y; });
      });
    }
  }

  static void accept_members([[maybe_unused]] std::span<const Value> points,
                             [[maybe_unused]] std::span<bool> accepted) {
    if constexpr (HasLanes<F> && index == 2) {
      using V = LanesOf<F>;
      using G = CompleteGroup<TwistField<V>>;
      for_each_vector<V>(points.size(), [&](const auto& at, std::size_t size) {
        const auto q = to_lanes<V, typename G::Element>([&](std::size_t lane) { return &points[at(lane)]; });
        const auto [left, right] = order_test<G>(q, public_multiple<G, digits_of_u<Spec>>(q));
        const auto passes = zero_lanes<V>(G::multiply(left, G::inverse(right)).z);
        for (std::size_t lane = 0; lane < size; ++lane) accepted[at(lane)] = passes[lane] != 0;
      });
    }
  }
};

}  // namespace char3::prime
