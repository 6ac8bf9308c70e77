/// \file
/// The tower of a BN curve.
#pragma once

#include <char3/prime/tower.hpp>
