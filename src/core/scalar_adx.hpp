// The routines of scalar_adx.S.
#pragma once

#include "core/has_adx.hpp"
#include "core/montgomery.hpp"
#include "platform/assembly.hpp"

namespace char3::core {

template <std::size_t N>
using ScalarRoutine = void(Limbs<N>& out, const Limbs<N>& a, const Limbs<N>& b,
                           const Modulus<N>& r) CHAR3_ASSEMBLY_CONVENTION;

template <std::size_t N>
struct AdxScalars {
  static constexpr bool exist = false;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of names
#define CHAR3_SCALAR_ROUTINE(limbs, name) \
  CHAR3_ASSEMBLY_ROUTINE(ScalarRoutine<limbs>, name, "char3_adx" #limbs "_scalar_" #name)

#define CHAR3_ADX_SCALARS(limbs)                    \
  template <>                                       \
  struct AdxScalars<limbs> {                        \
    static constexpr bool exist = may_use_assembly; \
    CHAR3_SCALAR_ROUTINE(limbs, add);               \
    CHAR3_SCALAR_ROUTINE(limbs, subtract);          \
    CHAR3_SCALAR_ROUTINE(limbs, plain);             \
    CHAR3_SCALAR_ROUTINE(limbs, multiply);          \
  }
// NOLINTEND(bugprone-macro-parentheses)

CHAR3_ADX_SCALARS(2);
CHAR3_ADX_SCALARS(3);
CHAR3_ADX_SCALARS(4);
CHAR3_ADX_SCALARS(5);
CHAR3_ADX_SCALARS(6);
CHAR3_ADX_SCALARS(7);
CHAR3_ADX_SCALARS(8);
CHAR3_ADX_SCALARS(9);
CHAR3_ADX_SCALARS(10);
CHAR3_ADX_SCALARS(11);

#undef CHAR3_SCALAR_ROUTINE
#undef CHAR3_ADX_SCALARS

}  // namespace char3::core
