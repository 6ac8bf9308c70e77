/// \file
/// The prime field of a BN curve.
#pragma once

#include <char3/prime/field.hpp>
