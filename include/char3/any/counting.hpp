/// \file
/// count_algorithms() on an AnyCurve. Link `char3::study`.
#pragma once

#include <char3/study/counting.hpp>
