// The map from K to the curve that a declaration names.
#pragma once

#include "prime/curve/sswu.hpp"
#include "prime/curve/svdw.hpp"

namespace char3::prime {

template <class K>
using MapOver = std::conditional_t<SpecOf<K>::map == Map::sswu, SswuMap<K>, SvdwMap<K>>;

/// The map with its constants. Defined in each curve's baseline object file.
template <class Spec, int Index>
MapOver<typename CurveOf<Spec>::template PointField<Index>> derived_map();

/// The same over any type that holds one element in limbs.
template <class K>
const MapOver<K>& map_over() {
  return detail::computed_once(
      [] { return std::bit_cast<MapOver<K>>(derived_map<SpecOf<K>, Weierstrass<K>::index>()); });
}

}  // namespace char3::prime
