// The portable kernel.
#pragma once

#include "prime/field/portable.hpp"
