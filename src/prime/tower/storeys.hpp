// For the explicit instantiations of a tower of any height.
#pragma once

#include <char3/prime/tower.hpp>

#include <type_traits>

namespace char3::prime {

/// An explicit instantiation cannot be conditional, so a storey that the tower lacks is an empty class.
template <class F, std::size_t Height>
struct Absent;
template <class F, std::size_t Height>
struct Quadratic<Absent<F, Height>> {};

template <class F, std::size_t Height>
using StoreyOrAbsent = std::conditional_t<(Height < F::Parameters::non_residues.size()),
                                          typename Storey<F, Height>::type, Absent<F, Height>>;

}  // namespace char3::prime
