// Independent values side by side in vector lanes. A formula is a template over its field type, so it runs in
// lanes when that type is swapped for one that holds several elements.
#pragma once

#include "core/scratch.hpp"

namespace char3::algo {

/// A field type F of single elements specialises this if its kernel has lanes. Then `Field` holds `count`
/// elements, and `Mask` is a vector with all ones or zeros for each.
template <class F>
struct Lanes {
  using Field = F;
  static constexpr std::size_t count = 1;

  template <class Aggregate, std::size_t Count, class At>
  CHAR3_INLINE static Aggregate gather(const At& at) {
    return *at(0);
  }
  template <std::size_t Count, class Aggregate, class At>
  CHAR3_INLINE static void scatter(const Aggregate& value, const At& at) {
    *at(0) = value;
  }
};

/// In the place of F, where a template may run in lanes and does not.
struct NoLanes {};

template <class F>
inline constexpr std::size_t lanes_of = Lanes<F>::count;

template <class F>
using LanesOf = typename Lanes<F>::Field;

template <class F>
concept HasLanes = (lanes_of<F> > 1);

/// The aggregate of LanesOf<F> whose lane i is *at(i), the same aggregate of F, for i < Count.
template <class F, class Aggregate, std::size_t Count = lanes_of<F>, class At>
CHAR3_INLINE Aggregate to_lanes(const At& at) {
  return Lanes<F>::template gather<Aggregate, Count>(at);
}

/// The reverse.
template <class F, std::size_t Count = lanes_of<F>, class Aggregate, class At>
CHAR3_INLINE void from_lanes(const Aggregate& value, const At& at) {
  Lanes<F>::template scatter<Count>(value, at);
}

/// Inputs `begin` to `begin + size`, which share a vector.
struct Vectorful {
  std::size_t begin;
  std::size_t size;

  /// The input in this lane. Empty lanes repeat the first.
  CHAR3_INLINE std::size_t operator[](std::size_t lane) const { return begin + (lane < size ? lane : 0); }
};

/// Calls work(vectorful) for each vector of `count` inputs that has at least `fewest` of them. Returns how
/// many leading inputs that covers.
template <HasLanes F, class Work>
CHAR3_INLINE std::size_t for_each_vector(std::size_t count, std::size_t fewest, const Work& work) {
  const std::size_t covered = count % lanes_of<F> >= fewest ? count : count - count % lanes_of<F>;
  core::for_each_block(covered, lanes_of<F>, [&](std::size_t begin, std::size_t size) {
    work(Vectorful{begin, size});
  });
  return covered;
}

}  // namespace char3::algo
