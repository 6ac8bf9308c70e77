// The AVX-512 kernel: the assembly of the adx kernel for single elements, and IFMA lanes for pairings and
// batches.
#pragma once

#include "prime/field/adx.hpp"
#include "prime/field/ifma.hpp"
#include "prime/kernels/spread_walk.hpp"

namespace char3::prime {

// MemorySanitizer cannot follow secrets through assembly, which Valgrind checks as the adx kernel.
#if defined(CHAR3_WITHOUT_ASSEMBLY)
using SingleKernel = Portable;
#else
using SingleKernel = Adx;
#endif

struct CHAR3_HIDDEN Avx512 : SingleKernel {
  static constexpr Kernel id = Kernel::avx512;

  /// Eight independent elements.
  template <class Spec>
  using Lanes = FpLanes<Fp<Spec, Avx512>>;

  /// The types of one pairing.
  template <class Spec>
  struct Single : PlainPairing<Fp<Spec, Avx512>> {
    using Walk = SpreadWalk<Lanes<Spec>>;
    using Projective = Walk;
    using Prepared = SpreadPreparedWalk<Lanes<Spec>>;
    using Field = SpreadSextic<Lanes<Spec>>;
  };
};

}  // namespace char3::prime
