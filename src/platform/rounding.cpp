#include "platform/rounding.hpp"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace char3::platform {

#if defined(__x86_64__)
// Doubles obey this one register, which MinGW's fesetenv(FE_DFL_ENV) leaves as it is.
DefaultRounding::DefaultRounding() : callers_(_mm_getcsr()) { _mm_setcsr(_MM_MASK_MASK | _MM_ROUND_NEAREST); }

DefaultRounding::~DefaultRounding() { _mm_setcsr(callers_); }
#else
DefaultRounding::DefaultRounding() {
  std::fegetenv(&callers_);
  std::fesetenv(FE_DFL_ENV);
}

DefaultRounding::~DefaultRounding() { std::fesetenv(&callers_); }
#endif

}  // namespace char3::platform
