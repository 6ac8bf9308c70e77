// Compiler hints, and assertions for the checking build.
#pragma once

#include <cassert>

#define CHAR3_INLINE [[gnu::always_inline]] inline
#define CHAR3_NOINLINE [[gnu::noinline]]
#define CHAR3_UNROLL _Pragma("GCC unroll 64")
