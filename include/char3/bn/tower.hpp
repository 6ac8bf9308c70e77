/// \file
/// F_{p^2} = F_p[i], F_{p^6} = F_{p^2}[v]/(v^3 - ξ) and F_{p^12} = F_{p^6}[w]/(w^2 - v).
#pragma once

#include <char3/prime/tower.hpp>

#pragma GCC visibility push(default)

namespace char3::bn {

/// re + im i: `C::Fp2`.
template <class F>
using Fp2 = prime::Quadratic<F>;

/// a0 + a1 v + a2 v^2: `C::Fp6`.
template <class F>
using Fp6 = prime::Cubic<Fp2<F>>;

/// c0 + c1 w: `C::Fp12`.
template <class F>
using Fp12 = prime::Sextic<Fp2<F>>;

}  // namespace char3::bn

#pragma GCC visibility pop
