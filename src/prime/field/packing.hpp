// Values at rest between batches of arithmetic, each in one piece so that it can be moved alone.
#pragma once

#include "algo/lanes.hpp"
#include "prime/field/fp.hpp"

namespace char3::prime {

/// One lane of an aggregate over LanesOf<F>, in the room of the same aggregate over F. Only Packing<F> knows
/// what its limbs mean. It is aligned to span few cache lines.
template <class Aggregate>
struct alignas(sizeof(Aggregate) % 64 == 0   ? 64
               : sizeof(Aggregate) % 32 == 0 ? 32
                                             : 8) Packed {
  Aggregate room;
};

/// Lane 0 is at `first`, which is the room of a Packed or a part of it, and each next lane `stride` bytes on.
/// Without lanes, a packed value is the value itself.
template <class F>
struct Packing {
  template <class InLanes>
  CHAR3_INLINE static const InLanes& unpack(const InLanes& first, std::size_t /*stride*/) {
    return first;  // NOLINT(bugprone-return-const-ref-from-parameter): it is in an array
  }
  template <class InLanes>
  CHAR3_INLINE static void pack(const InLanes& value, InLanes& first, std::size_t /*stride*/) {
    first = value;
  }
};

}  // namespace char3::prime
