// The floating-point environment.
#pragma once

#include <cfenv>

namespace char3::platform {

/// While it lives, this thread rounds to nearest and traps nothing. The caller's mode and flags then come
/// back.
class DefaultRounding {
 public:
  DefaultRounding();
  DefaultRounding(const DefaultRounding&) = delete;
  DefaultRounding& operator=(const DefaultRounding&) = delete;
  ~DefaultRounding();

 private:
#if defined(__x86_64__)
  unsigned callers_;
#else
  std::fenv_t callers_{};
#endif
};

}  // namespace char3::platform
