/// \file
/// The prime field of a Barreto-Naehrig curve.
#pragma once

#include <char3/prime/field.hpp>

#pragma GCC visibility push(default)

namespace char3::bn {

/// Holds a curve's u.
using Integer = prime::Seed;

/// `C::Fp`.
using prime::Fp;

/// \cond
using prime::characteristic;
using prime::group_order;
using prime::Portable;
/// \endcond

}  // namespace char3::bn

#pragma GCC visibility pop
