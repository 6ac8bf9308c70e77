// Routines of a GroupEngine that do what they can in lanes, and leave the rest to the engine Rest().
#pragma once

#include "algo/group_engine.hpp"

namespace char3::algo {

/// How the public values T get into the group InLanes, which is over the lanes of the field type Single.
template <class V, class T, class G = typename V::InLanes>
concept LaneView = HasLanes<typename V::Single> &&
    requires(const T value, std::span<const typename V::Element> elements, std::span<T> out) {
  G::frobenius(G::inverse(G::multiply(G::identity(), G::square(G::identity()))));
  { V::window_width } -> std::convertible_to<std::size_t>;
  { V::load(value) } -> std::same_as<typename V::Element>;
  V::store_each(elements, out);
};

/// The store_each() of a View that shares nothing between values.
template <class V>
struct StoringSingly : V {
  using Element = typename V::Group::Element;

  template <class T>
  static void store_each(std::span<const Element> elements, std::span<T> out) {
    for (std::size_t i = 0; i < elements.size(); ++i) out[i] = V::store(elements[i]);
  }
};

/// Runs in constant time if the groups do.
template <class T, LaneView<T> V, auto Rest>
void power_each_in_lanes(std::span<const T> bases, std::span<const typename T::Curve::Scalar> exponents,
                         std::span<T> out, const Options& options, detail::Timing timing) {
  using F = typename V::Single;
  using G = typename V::InLanes;
  constexpr std::size_t lanes = lanes_of<F>;
  const bool is_default = options.representation == Representation::automatic &&
                          (options.method == Method::automatic ||
                           (T::Curve::is_constant_time && options.method == Method::always));
  // A vector pays if at most one lane is empty.
  constexpr std::size_t fewest = std::max<std::size_t>(lanes - 1, 2);  // that are worth a vector
  const std::size_t rest = bases.size() % lanes < fewest ? bases.size() % lanes : 0;
  const std::size_t count =
      !is_default || rest == bases.size() || are_tiny(exponents, timing) ? 0 : bases.size() - rest;

  core::for_each_block(
      count, core::block_size, [&](std::size_t begin, std::size_t size) __attribute__((noinline)) {
        core::Scratch<typename V::Element> elements(size + 1);  // the last fills an empty lane
        for (std::size_t i = 0; i <= size; ++i) elements[i] = V::load(bases[begin + (i < size ? i : 0)]);
        for_each_vector<F>(size, 1, [&](Vectorful inputs) {
          const auto at = [&](std::size_t lane) { return &elements[inputs.begin + lane]; };
          using Element = typename G::Element;
          Running<G, Element> g([&] { return to_lanes<F, Element>(at); });
          regular<G, Element, V::window_width, F>.power(
              g, exponents.subspan(begin + inputs.begin, inputs.size),
              T::Curve::is_constant_time && timing == detail::Timing::promised);
          from_lanes<F>(g.element(), at);
        });
        V::store_each(elements.span().first(size), out.subspan(begin, size));
      });
  Rest().power_each(bases.subspan(count), exponents.subspan(count), out.subspan(count), options, timing);
}

/// A Vectorful of values of In, which V loads, side by side. V may have its own way there.
template <class V, class In>
CHAR3_NOINLINE typename V::InLanes::Element gathered(const detail::Addresses& values) {
  using F = typename V::Single;
  const auto at = [&](std::size_t lane) -> const In& {
    return *static_cast<const In*>(values[Vectorful{0, values.size()}[lane]]);
  };
  if constexpr (requires { V::gather(at); }) {
    return V::gather(at);
  } else {
    core::Scratch<typename V::Element, lanes_of<F>> elements(lanes_of<F>);
    for (std::size_t lane = 0; lane < lanes_of<F>; ++lane) elements[lane] = V::load(at(lane));
    return to_lanes<F, typename V::InLanes::Element>([&](std::size_t lane) { return &elements[lane]; });
  }
}

/// The product of all lanes.
template <class T, class V, auto Rest>
CHAR3_NOINLINE T product_of_lanes(const typename V::InLanes::Element& g) {
  using F = typename V::Single;
  core::Scratch<typename V::Element, lanes_of<F>> elements(lanes_of<F>);
  core::Scratch<T, lanes_of<F>> values(lanes_of<F>);
  from_lanes<F>(g, [&](std::size_t lane) { return &elements[lane]; });
  V::store_each(elements.span(), values.span());
  return Rest().product(values.span());
}

/// The product of values of In, which is T or its compressed type. Singly takes what fills no vector.
template <class T, LaneView<T> V, auto Rest, auto Singly, class In>
T product_in_lanes(std::span<const In> values) {
  constexpr std::size_t lanes = lanes_of<typename V::Single>;
  if (values.size() < 4 * lanes) return Singly(values);
  const detail::Addresses all = detail::Terms(values).addresses;
  auto total = gathered<V, In>(all.subspan(0, lanes));
  std::size_t done = lanes;
  for (; values.size() - done >= lanes; done += lanes)
    total = V::InLanes::multiply(total, gathered<V, In>(all.subspan(done, lanes)));
  return Rest().multiply(product_of_lanes<T, V, Rest>(total), Singly(values.subspan(done)));
}

template <class T, LaneView<T> V, auto Rest>
T regular_multi_power_in_lanes(std::span<const T> bases, std::span<const typename T::Curve::Scalar> ks) {
  using G = typename V::InLanes;
  using Element = typename G::Element;
  Running<G, Element> product;
  regular<G, Element, V::window_width, typename V::Single>.product(
      detail::Terms(bases).addresses,
      [](void* out, const detail::Addresses& terms) { new (out) Element(gathered<V, T>(terms)); }, ks,
      product);
  return product_of_lanes<T, V, Rest>(product.element());
}

/// Screen::accept_members(values, accepted) marks those that a test across lanes finds in the group, and the
/// others are tried one by one.
template <class T, class Screen, auto Rest>
DecodeProgress membership_in_lanes(std::span<const T> values) {
  DecodeProgress progress{values.size()};
  core::Scratch<bool> accepted(values.size());
  Screen::accept_members(values, accepted.span());
  refine(progress, [&](std::size_t i) {
    return core::declassified(accepted[i]) ? DecodeFailure::none : Rest().membership(values[i]);
  });
  return progress;
}

/// Screen::read() is decode() without the test of membership.
template <class T, class Screen, auto Rest>
DecodeProgress decode_in_lanes(Bytes bytes, Form form, detail::Membership membership, std::span<T> out) {
  return decode_and_test<T, Screen::read, membership_in_lanes<T, Screen, Rest>>(bytes, form, membership, out);
}

}  // namespace char3::algo
