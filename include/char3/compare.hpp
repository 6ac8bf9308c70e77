/// \file
/// compare(). Link `char3::study`.
#pragma once

#include <char3/study/compare.hpp>
