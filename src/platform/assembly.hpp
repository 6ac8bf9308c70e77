// How C++ declares a routine that assembly.inc began.
#pragma once

/// Goes after the parameters of its type. On Windows the compiler then saves what the two conventions differ
/// in.
#if defined(_WIN32)
#define CHAR3_ASSEMBLY_CONVENTION [[gnu::sysv_abi]]
#define CHAR3_ASSEMBLY_VISIBILITY
#else
#define CHAR3_ASSEMBLY_CONVENTION
#define CHAR3_ASSEMBLY_VISIBILITY [[gnu::visibility("hidden")]]
#endif

#if defined(__APPLE__)
#define CHAR3_ASSEMBLY_PREFIX "_"
#else
#define CHAR3_ASSEMBLY_PREFIX ""
#endif

/// A static member `name` of the function type `Type`, which is the routine whose label is that text.
#define CHAR3_ASSEMBLY_ROUTINE(Type, name, label) \
  CHAR3_ASSEMBLY_VISIBILITY static Type name __asm__(CHAR3_ASSEMBLY_PREFIX label)
