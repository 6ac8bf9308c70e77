// The groups in the lanes of the avx512 kernel, each as a LaneView and as the Screen of
// algo::decode_in_lanes().
#pragma once

#include "algo/lane_engine.hpp"
#include "prime/kernels/lanes.hpp"
#include "prime/kernels/singles.hpp"

namespace char3::prime {

/// The routines of the group T for what does not fill lanes.
template <class T>
inline constexpr auto single_routines = residue_routines<T, Fp<typename T::Curve::Parameters, Avx512>>;

/// G2 as a lazy::View has it, but by the tower's own formulas, for a curve that does not fit lazy lanes.
/// Above F_{p^2} they take a quarter fewer products at each step, and in limbs those are most of the time.
template <class T, class F>
struct TowerView {
  template <class Prime>
  using Over = TwistField<Prime>;
  using K = Over<F>;
  using Group = CompleteGroup<Over<LanesOf<F>>>;
  using Flat = ProjectivePoint<K>;
  static constexpr bool has_outsiders = true;

  static Flat flat(const T& p) { return algo::same_bits<Flat>(p); }
  static T value(const Flat& p) { return algo::same_bits<T>(p); }

  CHAR3_NOINLINE static Vector where_member(const typename Group::Element& p) {
    const auto [left, right] = membership_sides<K, Group>(p);
    const auto difference = Group::multiply(left, Group::inverse(right));
    return core::only_first(where_zero(difference.z), where_zero(difference.y));
  }
};

/// Whether the formulas of lazy/ serve the group T in lanes.
template <class T>
concept IsLazy = std::is_same_v<T, typename T::Curve::G1> || lazy::FitsLanes<typename T::Curve::Parameters>;

template <class T, class F,
          class Lazy = std::conditional_t<IsLazy<T>, lazy::View<T, F, LanesOf<F>>, TowerView<T, F>>>
struct GroupInLanes {
  using View = Lazy;
  using Single = F;
  using Element = typename View::Flat;
  using InLanes = typename View::Group;
  static constexpr std::size_t window_width = 4;

  template <class In>
  static Element load(const In& value) {
    return View::flat(value);
  }
  static void store_each(std::span<const Element> elements, std::span<T> out) {
    for (std::size_t i = 0; i < elements.size(); ++i) out[i] = View::value(elements[i]);
  }

  /// Lane i is at(i), a public value or an entry of a table.
  template <class At>
  CHAR3_NOINLINE static typename InLanes::Element gather(const At& at) {
    std::array<Element, lanes_of<F>> flat;
    for (std::size_t lane = 0; lane < flat.size(); ++lane) new (&flat[lane]) Element(View::flat(at(lane)));
    if constexpr (std::is_same_v<View, lazy::ClassView<T, F, LanesOf<F>>>) {  // any multiple will do
      typename InLanes::Element g;
      for (std::size_t j = 0; j < g.z.size(); ++j) {
        g.z[j] =
            lazy::Over<TwistField<LanesOf<F>>>::unscaled([&](std::size_t lane) { return &flat[lane][j]; });
      }
      return g;
    } else {
      return to_lanes<F, typename InLanes::Element>([&](std::size_t lane) { return &flat[lane]; });
    }
  }

  /// The first lanes.
  CHAR3_NOINLINE static void scatter(const typename InLanes::Element& g, std::span<T> out) {
    std::array<Element, lanes_of<F>> flat;
    from_lanes<F>(g, [&](std::size_t lane) { return &flat[lane]; });
    store_each(std::span(flat).first(out.size()), out);
  }

  /// For points.
  static DecodeProgress read(Bytes bytes, Form form, std::span<T> out) {
    if (form == Form::short_point && out.size() >= lanes_of<F> / 2) return read_short(bytes, out);
    return single_routines<T>().decode(bytes, form, detail::Membership::unchecked, out);
  }

  static void accept_members(std::span<const T> values, std::span<bool> accepted) {
    if constexpr (View::has_outsiders) {
      algo::for_each_vector<F>(values.size(), lanes_of<F> / 2, [&](algo::Vectorful inputs) {
        const Vector passes =
            View::where_member(gather([&](std::size_t lane) -> const T& { return values[inputs[lane]]; }));
        for (std::size_t lane = 0; lane < inputs.size; ++lane) accepted[inputs[lane]] = passes[lane] != 0;
      });
    }
  }

 private:
  /// The lanes propose each y.
  static DecodeProgress read_short(Bytes bytes, std::span<T> out) {
    using K = typename View::K;
    using V = typename View::template Over<LanesOf<F>>;
    using Codec = PointCodec<K>;
    const algo::Slots<const std::uint8_t> slot{bytes, Codec::coordinate_size};
    DecodeProgress progress{out.size()};
    core::Scratch<AffinePoint<K>> points(out.size());
    algo::refine(progress, [&](std::size_t i) { return Codec::read_x(slot(i), points[i]); });
    const std::size_t proposed =
        algo::for_each_vector<F>(progress.count, lanes_of<F> / 2, [&](algo::Vectorful inputs) {
          const V x = to_lanes<F, V>([&](std::size_t lane) { return &points[inputs[lane]].x; });
          from_lanes<F>(candidate_root(curve_polynomial(x)),
                        [&](std::size_t lane) { return &points[inputs[lane]].y; });
        });
    algo::refine(progress, [&](std::size_t i) {
      AffinePoint<K> p = points[i];
      if (i >= proposed) return read(slot(i), Form::short_point, out.subspan(i, 1)).reason;
      const DecodeFailure reason = Codec::choose_y(slot(i), points[i].y, p);
      out[i] = algo::same_bits<T>(CompleteGroup<K>::lift(p));
      return reason;
    });
    return progress;
  }
};

}  // namespace char3::prime
