/// \file
/// Any curve, chosen at run time. Link `char3::families`.
#pragma once

#include <char3/any/curve.hpp>
#include <char3/any/operations.hpp>
#include <char3/any/values.hpp>
