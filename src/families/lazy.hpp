// A table that is built on first use, by one thread.
#pragma once

#include <mutex>
#include <optional>

#include "families/integers.hpp"

namespace char3::families::internal {

template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Make& make) const {
    std::call_once(once_, [&] {
      const KeptRandomStream stream;
      value_.emplace(make());
    });
    return *value_;  // NOLINT(bugprone-unchecked-optional-access): call_once has filled it
  }

 private:
  mutable std::once_flag once_;
  mutable std::optional<T> value_;
};

}  // namespace char3::families::internal
