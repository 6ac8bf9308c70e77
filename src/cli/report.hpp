// The results of `char3 compare`, as text.
#pragma once

#include <char3/study/compare.hpp>

#include <span>
#include <string>

namespace char3::cli {

/// The format is table, markdown, csv or json. Each records the CPU, the compiler and the version, and marks
/// the rows whose times are noisy.
std::string report(std::span<const CompareRow> rows, std::string_view format);

}  // namespace char3::cli
