// The adx kernel.
#pragma once

#include "prime/field/adx.hpp"
