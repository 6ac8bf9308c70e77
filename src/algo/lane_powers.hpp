// Independent powers, one in each vector lane. The view's group gives
//   lanes, lane_width        how many; the window
//   InLanes                     the group that holds them, with the Mask of core::assign_if
//   gather(at)               a InLanes::Element from the elements *at(0), *at(1), ...
//   scatter(element, at)     the reverse
#pragma once

#include "algo/fixed_windows.hpp"

namespace char3::algo {

/// Computes a prefix of `out`, leaving a rest that is too short to pay for the lanes, and returns its length.
/// Runs in constant time if the group does.
template <class View, class Value, class Scalar>
CHAR3_NOINLINE std::size_t power_in_lanes(std::span<const Value> bases, std::span<const Scalar> exponents,
                                          std::span<Value> out) {
  using G = typename View::Group;
  using InLanes = typename G::InLanes;
  constexpr std::size_t lanes = G::lanes;
  const std::size_t count = bases.size() % lanes == lanes - 1 ? bases.size() : bases.size() / lanes * lanes;

  core::for_each_block(count, core::block_size, [&](std::size_t begin, std::size_t size) {
    core::Scratch<typename G::Element> elements(size + 1);  // the last fills an empty lane
    for (std::size_t i = 0; i <= size; ++i) elements[i] = View::load(bases[begin + (i < size ? i : 0)]);
    core::for_each_block(size, lanes, [&](std::size_t first, std::size_t used) {
      const auto at = [&](std::size_t lane) { return &elements[first + lane]; };
      G::scatter(regular_power<InLanes, typename InLanes::Element, G::lane_width, lanes>(
                     G::gather(at), exponents.subspan(begin + first, used)),
                 at);
    });
    if constexpr (requires { &View::store_each; }) {
      View::store_each(elements.span().first(size), out.subspan(begin, size));
    } else {
      for (std::size_t i = 0; i < size; ++i) out[begin + i] = View::store(elements[i]);
    }
  });
  return count;
}

}  // namespace char3::algo
