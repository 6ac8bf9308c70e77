/// \file
/// Any curve, chosen at run time. The tuned curves need only `char3::char3`.
#pragma once

#include <char3/any/curve.hpp>
#include <char3/any/operations.hpp>
#include <char3/any/values.hpp>
#include <char3/logarithm.hpp>
