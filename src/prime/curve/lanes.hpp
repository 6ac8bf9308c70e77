// Independent operations in the lanes of a kernel that has them, through the same tower and curve templates.
#pragma once

#include "prime/curve/complete_group.hpp"

namespace char3::prime {

template <class F>
concept HasLanes = requires {
  typename F::KernelType::template Lanes<typename F::Parameters>;
};

/// The field type that holds several independent elements of F.
template <class F>
using LanesOf = typename F::KernelType::template Lanes<typename F::Parameters>;

template <class V>
CHAR3_NOINLINE V load_coefficient(const std::array<const typename V::Single*, V::lanes>& values,
                                  std::size_t j) {
  return V::load([&](std::size_t i) { return values[i] + j; });
}

template <class V>
CHAR3_NOINLINE void store_coefficient(const V& a, const std::array<typename V::Single*, V::lanes>& values,
                                      std::size_t j) {
  a.store([&](std::size_t i) { return values[i] + j; });
}

/// The aggregate of V whose lane i is *at(i), the same aggregate of scalars.
template <class V, class Aggregate, class At>
Aggregate to_lanes(const At& at) {
  const auto values = algo::array_of<V::lanes>(
      [&](std::size_t i) { return reinterpret_cast<const typename V::Single*>(at(i)); });
  std::array<V, core::count_of<V, Aggregate>> coefficients;
  for (std::size_t j = 0; j < coefficients.size(); ++j) coefficients[j] = load_coefficient<V>(values, j);
  return std::bit_cast<Aggregate>(coefficients);
}

/// The reverse.
template <class V, class Aggregate, class At>
void from_lanes(const Aggregate& value, const At& at) {
  const auto values =
      algo::array_of<V::lanes>([&](std::size_t i) { return reinterpret_cast<typename V::Single*>(at(i)); });
  for (std::size_t j = 0; j < core::count_of<V, Aggregate>; ++j)
    store_coefficient(reinterpret_cast<const V*>(&value)[j], values, j);
}

/// All ones in the lanes where the whole aggregate is zero.
template <class V, class Aggregate>
auto zero_lanes(const Aggregate& value) {
  auto mask = ~decltype(V().zero_lanes()){};
  for (std::size_t j = 0; j < core::count_of<V, Aggregate>; ++j)
    mask &= reinterpret_cast<const V*>(&value)[j].zero_lanes();
  return mask;
}

/// Calls work(at, size) for each vector of `count` inputs that is at least half full, where at(lane) is an
/// input's index; empty lanes repeat the first. Returns how many leading inputs that covers.
template <class V, class Work>
std::size_t for_each_vector(std::size_t count, const Work& work) {
  const std::size_t covered = count % V::lanes >= V::lanes / 2 ? count : count / V::lanes * V::lanes;
  core::for_each_block(covered, V::lanes, [&](std::size_t begin, std::size_t size) {
    work([=](std::size_t lane) { return begin + (lane < size ? lane : 0); }, size);
  });
  return covered;
}

/// T, a type made of templates over F, with V in the place of F.
template <class T, class F, class V>
struct Rebound {
  using type = std::conditional_t<std::is_same_v<T, F>, V, T>;
};

template <template <class...> class Template, class... Arguments, class F, class V>
requires(!std::is_same_v<Template<Arguments...>, F>) struct Rebound<Template<Arguments...>, F, V> {
  using type = Template<typename Rebound<Arguments, F, V>::type...>;
};

/// The group G, with what algo/lane_powers.hpp asks for.
template <class G, class V>
struct GroupWithLanes : G {
  using Plain = typename Rebound<G, typename V::Single, V>::type;
  struct InLanes : Plain {
    using Mask = decltype(V().zero_lanes());
  };
  static constexpr std::size_t lanes = V::lanes;
  static constexpr std::size_t lane_width = 4;

  template <class At>
  static typename InLanes::Element gather(const At& at) {
    return to_lanes<V, typename InLanes::Element>(at);
  }
  template <class At>
  static void scatter(const typename InLanes::Element& value, const At& at) {
    from_lanes<V>(value, at);
  }
};

/// That, or G itself on a kernel without lanes.
template <class F, class G>
struct WithLanes {
  using type = G;
};

template <HasLanes F, class G>
struct WithLanes<F, G> {
  using type = GroupWithLanes<G, LanesOf<F>>;
};

}  // namespace char3::prime
