// The steps of hashing to a point, on whichever tuned prime curve a group is of.
#pragma once

#include "python/classes.hpp"

namespace char3::python {

/// Adds uniform_size, hash_to_field(), field_from_uniform() and map_to_curve() to `C.G1` or `C.G2`.
template <GroupId G>
void add_hash_steps(nb::class_<Domain<AnyElement<G>>>& type);

}  // namespace char3::python
