// The dialects of text. Callers have checked that the dialect has the group.
#pragma once

#include "dialects/catalogue.hpp"

namespace char3::dialects {

inline std::string_view characters_of(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// One line, without its end.
std::string write_text(const Slot& slot, Dialect dialect);
/// With any white space between the numbers. It takes linear time, however long or deep the text is.
DecodeFailure read_text(Slot& slot, Dialect dialect, std::string_view text);

/// What the dialect expects, for a message: "4 numbers".
std::string text_layout(const Expected& group, Dialect dialect);

}  // namespace char3::dialects
