// Where the research curves plug into AnyCurve.
#pragma once

#include <char3/any/curve.hpp>

namespace char3::runtime {

/// The type of `char3_research_curves`, which char3::families defines, and its link options name. As the
/// static members of AnyCurve. named() takes only one of names().
struct ResearchCurves {
  std::vector<std::string_view> (*names)();
  AnyCurve (*named)(std::string_view name);
  AnyCurve (*load)(const std::string& path, std::string_view name);
  AnyCurve (*parse)(std::string_view text, std::string_view name);
};

}  // namespace char3::runtime
