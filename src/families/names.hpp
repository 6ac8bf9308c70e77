// The names of the built-in curves.
#pragma once

#include <span>
#include <string_view>

namespace char3::families::internal {

/// Letter case does not matter, and - and _ are alike.
bool is_same_name(std::string_view a, std::string_view b);

/// Throws CurveError, which lists the valid names.
[[noreturn]] void reject_curve_name(std::string_view name, std::span<const std::string_view> valid);

}  // namespace char3::families::internal
