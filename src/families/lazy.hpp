// A table that is built on first use, by one thread.
#pragma once

#include <char3/detail/once.hpp>

#include <optional>

#include "families/integers.hpp"

namespace char3::families::internal {

template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Make& make) const {
    once_.call([&] {
      const KeptRandomStream stream;
      value_.emplace(make());
    });
    return *value_;  // NOLINT(bugprone-unchecked-optional-access): the call has filled it
  }

 private:
  mutable detail::OnceFlag once_;
  mutable std::optional<T> value_;
};

}  // namespace char3::families::internal
