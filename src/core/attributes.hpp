// Compiler hints, and assertions for the checking build.
#pragma once

#include <cassert>

#define CHAR3_INLINE [[gnu::always_inline]] inline
#define CHAR3_NOINLINE [[gnu::noinline]]
#define CHAR3_UNROLL _Pragma("GCC unroll 64")
/// On a kernel's type, it keeps every template that is instantiated for that kernel out of a shared library's
/// exports.
#define CHAR3_HIDDEN [[gnu::visibility("hidden")]]
