// A constant that a library above this one defines, if the program links that library.
#pragma once

/// Declares `const Type name`, with the linkage of C. If no library defines it, then on ELF its address is
/// null. Other linkers refuse a reference that stays open, so there it is a Type{} that a definition
/// overrides.
#if defined(__ELF__)
#define CHAR3_OPTIONAL_CONSTANT(Type, name) \
  extern "C" [[gnu::weak, gnu::visibility("default")]] const Type name
#else
#define CHAR3_OPTIONAL_CONSTANT(Type, name) \
  extern "C" [[gnu::weak, gnu::visibility("default")]] const Type name {}
#endif
