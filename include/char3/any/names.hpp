/// \file
/// The names of curves, and the error for one that cannot be had.
#pragma once

#include <char3/detail/standard.hpp>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)

namespace char3::families {

/// Thrown for a name or for parameters that are not a curve's. `what()` names the place and the cause.
class CurveError : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

}  // namespace char3::families

/// \cond
namespace char3::detail {

/// Letter case does not matter, and - and _ are alike.
bool is_same_name(std::string_view a, std::string_view b);

/// Throws CurveError, which lists the valid names of `what`.
[[noreturn]] void reject_name(const std::string& what, std::string_view name,
                              std::span<const std::string_view> valid);

/// The same for a curve.
[[noreturn]] void reject_curve_name(std::string_view name, std::span<const std::string_view> valid);

}  // namespace char3::detail
/// \endcond

#pragma GCC visibility pop
