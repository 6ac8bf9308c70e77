// A point as Sage prints it, which the dialect `decimal` also reads.
#pragma once

#include "dialects/numbers.hpp"
#include "dialects/words.hpp"

namespace char3::dialects {

/// (x : y : 1), or (0 : 1 : 0). A coordinate is its numbers, or a polynomial such as 3*i + 4.
DecodeFailure read_sage_point(Slot& slot, std::string_view text);

}  // namespace char3::dialects
