// The refusal of a name that is no curve's.
#pragma once

#include <span>
#include <string_view>

namespace char3::families::internal {

/// Throws CurveError, which lists the valid names.
[[noreturn]] void reject_curve_name(std::string_view name, std::span<const std::string_view> valid);

}  // namespace char3::families::internal
