// From a name on the command line to a curve.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/arguments.hpp"

namespace char3::cli {

/// Looks in --curve-file first, and checks only the curves that it takes from there. No names mean all of
/// that file's curves, or without one the tuned curves. An empty name means a file's only curve. Throws
/// UsageError, which lists the names, or families::CurveError.
std::vector<AnyCurve> choose_curves(const Arguments& arguments, const std::vector<std::string>& names);

}  // namespace char3::cli
