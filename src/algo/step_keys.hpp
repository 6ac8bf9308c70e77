// Keys of the values start, start step, start step^2, ..., for small logarithms. A value and its inverse have
// one key, and equal values have equal keys on every kernel. Not constant-time.
#pragma once

#include <cstring>

#include "algo/group.hpp"
#include "algo/lanes.hpp"
#include "core/parts.hpp"

namespace char3::algo {

/// From the first words of an element of a field.
template <class K>
CHAR3_INLINE std::uint64_t key_of(const K& a) {
  std::array<std::uint64_t, 2> words{};
  std::memcpy(&words, &a, sizeof a < sizeof words ? sizeof a : sizeof words);
  return words[0] + words[1] * 0x9e3779b97f4a7c15;
}

/// In GT the key is of the trace x = g + 1/g, which lies in the half-degree subfield. For a step with the
/// trace s, x_(n+1) = s x_n - x_(n-1): one product there, and no inversion. `first` has the traces of two
/// rounds of detail::trace_chains values, and s is for a step of one round. InLanes is Half over the lanes of
/// F.
template <class F, class InLanes, class Half>
void trace_keys(std::span<const Half> first, const Half& s, std::span<std::uint64_t> keys) {
  constexpr std::size_t lanes = lanes_of<F>;
  const auto side_by_side = [](const Half* traces, std::size_t distance) {
    if constexpr (HasLanes<F>) {
      return to_lanes<F, InLanes>([&](std::size_t lane) { return traces + lane * distance; });
    } else {
      return std::bit_cast<InLanes>(*traces);
    }
  };
  const InLanes factor = side_by_side(&s, 0);
  for (std::size_t chain = 0; chain < detail::trace_chains && chain < keys.size(); chain += lanes) {
    std::array x{side_by_side(&first[chain], 1), side_by_side(&first[detail::trace_chains + chain], 1)};
    for (std::size_t at = chain, turn = 0; at < keys.size(); at += detail::trace_chains, turn ^= 1) {
      std::array<F, lanes> lowest;
      from_lanes<F>(core::copy_of_part<LanesOf<F>>(x[turn], 0),
                    [&](std::size_t lane) { return &lowest[lane]; });
      for (std::size_t lane = 0; lane < lanes && at + lane < keys.size(); ++lane)
        keys[at + lane] = key_of(lowest[lane]);
      x[turn] = factor * x[turn ^ 1] - x[turn];
    }
  }
}

/// For a point the key is of x. Around a centre P, the points P ± Q have x = λ^2 - x_P - x_Q, where both
/// slopes have one denominator, and all denominators share an inversion. V is a View of the public points T.
template <class V, class T>
void abscissa_keys(const T& start, const T& step, std::span<std::uint64_t> keys) {
  using G = typename V::Group;
  using Affine = typename G::Affine;
  using K = decltype(Affine::x);
  std::size_t reach = 1;
  while (reach * reach < keys.size()) reach *= 2;
  core::Scratch<typename G::Element> multiples(reach);
  core::Scratch<Affine> offsets(reach);
  multiples[0] = V::load(step);
  consecutive_powers(law_of<G>, {reinterpret_cast<std::byte*>(&multiples[0]), sizeof multiples[0], reach});
  G::normalize(multiples.span(), offsets.span());
  const auto stride = G::multiply(G::square(multiples[reach - 1]), multiples[0]);

  const auto put = [&](std::size_t i, const K& x) {
    if (i < keys.size()) keys[i] = key_of(x);
  };
  auto centre = G::multiply(V::load(start), multiples[reach - 1]);
  for (std::size_t middle = reach; middle - reach < keys.size(); middle += 2 * reach + 1) {
    const Affine p = normalized<G>(centre);
    put(middle, p.x);
    for_each_inverse<K>(
        reach, [&](std::size_t j) { return offsets[j].x - p.x; },
        [&](std::size_t j, const K& inverse) {
          const Affine& q = offsets[j];
          if (inverse.is_zero() || p.y.is_zero() || q.y.is_zero()) {  // there is no chord
            put(middle + 1 + j, normalized<G>(G::multiply(centre, multiples[j])).x);
            put(middle - 1 - j, normalized<G>(G::multiply(centre, G::inverse(multiples[j]))).x);
            return;
          }
          const auto slopes = products(std::array{q.y - p.y, q.y + p.y}, std::array{inverse, inverse});
          const K xs = p.x + q.x;
          put(middle + 1 + j, slopes[0].square() - xs);
          put(middle - 1 - j, slopes[1].square() - xs);
        });
    centre = G::multiply(centre, stride);
  }
}

}  // namespace char3::algo
