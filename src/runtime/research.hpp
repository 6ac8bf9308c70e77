// Where the research curves plug into AnyCurve.
#pragma once

#include <char3/any/curve.hpp>

namespace char3::runtime {

/// As the static members of AnyCurve. named() takes only one of names().
struct ResearchCurves {
  std::vector<std::string_view> (*names)();
  AnyCurve (*named)(std::string_view name);
  AnyCurve (*load)(const std::string& path, std::string_view name);
  AnyCurve (*parse)(std::string_view text, std::string_view name);
};

}  // namespace char3::runtime

/// Defined by char3::families, whose link options name it. The address is null in a program without that.
extern "C"
    [[gnu::weak, gnu::visibility("default")]] const char3::runtime::ResearchCurves char3_research_curves;
