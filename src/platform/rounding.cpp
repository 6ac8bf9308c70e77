#include "platform/rounding.hpp"

namespace char3::platform {

DefaultRounding::DefaultRounding() {
  std::fegetenv(&callers_);
  std::fesetenv(FE_DFL_ENV);
}

DefaultRounding::~DefaultRounding() { std::fesetenv(&callers_); }

}  // namespace char3::platform
