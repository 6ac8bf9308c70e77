// The routines of scalar_adx.S.
#pragma once

#include "core/kernels.hpp"
#include "core/montgomery.hpp"

namespace char3::core {

template <std::size_t N>
struct AdxScalars {
  static constexpr bool exist = false;
};

#if !defined(CHAR3_PORTABLE_ONLY) && !defined(CHAR3_WITHOUT_ASSEMBLY)
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of names
#define CHAR3_SCALAR_ROUTINE(limbs, name)                              \
  [[gnu::visibility("hidden")]] static void name(                      \
      Limbs<limbs>& out, const Limbs<limbs>& a, const Limbs<limbs>& b, \
      const Modulus<limbs>& r) __asm__("char3_adx" #limbs "_scalar_" #name)

#define CHAR3_ADX_SCALARS(limbs)           \
  template <>                              \
  struct AdxScalars<limbs> {               \
    static constexpr bool exist = true;    \
    CHAR3_SCALAR_ROUTINE(limbs, add);      \
    CHAR3_SCALAR_ROUTINE(limbs, subtract); \
    CHAR3_SCALAR_ROUTINE(limbs, multiply); \
  }
// NOLINTEND(bugprone-macro-parentheses)

CHAR3_ADX_SCALARS(4);
CHAR3_ADX_SCALARS(5);
CHAR3_ADX_SCALARS(6);
CHAR3_ADX_SCALARS(7);
CHAR3_ADX_SCALARS(8);

#undef CHAR3_SCALAR_ROUTINE
#undef CHAR3_ADX_SCALARS
#endif

/// A sum takes too few cycles to ask the CPU each time. A static that is initialised before this one reads
/// false, and gets the same results from the portable code.
inline const bool has_adx = is_available(Kernel::adx);  // NOLINT(bugprone-throwing-static-initialization)

}  // namespace char3::core
