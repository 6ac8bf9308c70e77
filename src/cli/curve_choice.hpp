// From a name on the command line to a curve.
#pragma once

#include <char3/curves.hpp>
#include <char3/families/curve.hpp>

#include <variant>

#include "cli/arguments.hpp"

namespace char3::cli {

/// The name of a tuned curve as `C::name` spells it, or a curve of char3::families.
using CurveChoice = std::variant<std::string_view, families::Curve>;

/// The built-in curves of char3::families that are not tuned.
Names family_names();

/// Looks in --curve-file first, and checks only the curves that it takes from there. No names mean all of
/// that file's curves, or without one the tuned curves. Throws UsageError, which lists the names, or
/// families::CurveError.
std::vector<CurveChoice> choose_curves(const Arguments& arguments, const std::vector<std::string>& names);

}  // namespace char3::cli
