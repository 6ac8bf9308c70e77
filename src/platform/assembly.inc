// The directives of x86-64 assembly that differ between ELF, Mach-O and COFF. A routine is called as on System V
// everywhere; see assembly.hpp. It uses no stack below rsp, which Windows does not keep for it.

#if defined(_WIN32)
#define WITH_SEH(...) __VA_ARGS__
#define WITH_CFI(...)
#else
#define WITH_SEH(...)
#define WITH_CFI(...) __VA_ARGS__
#endif

// Code that a linker may drop if a program does not use it.
.macro CODE_SECTION name
#if defined(__ELF__)
  .section .text.\name, "ax", @progbits
#else
  .text
#endif
.endm

.macro HIDDEN_LABEL symbol
  .globl \symbol
#if defined(__APPLE__)
  .private_extern \symbol
#elif defined(__ELF__)
  .hidden \symbol
  .type \symbol, @function
#endif
\symbol:
  WITH_SEH(.seh_proc \symbol)
  WITH_CFI(.cfi_startproc)
.endm

// A routine is BEGIN_ROUTINE, its PUSH_SAVED and RESERVE, END_PROLOGUE, its body, and all that undone.
.macro BEGIN_ROUTINE name
  .p2align 5
#if defined(__APPLE__)
  HIDDEN_LABEL _\name
#else
  HIDDEN_LABEL \name
#endif
  endbr64
.endm

.macro PUSH_SAVED reg
  push \reg
  WITH_SEH(.seh_pushreg \reg)
  WITH_CFI(.cfi_adjust_cfa_offset 8)
  WITH_CFI(.cfi_rel_offset \reg, 0)
.endm

// Less than a page, so that the stack needs no probe.
.macro RESERVE bytes
  .if \bytes
    sub $\bytes, %rsp
    WITH_SEH(.seh_stackalloc \bytes)
    WITH_CFI(.cfi_adjust_cfa_offset \bytes)
  .endif
.endm

.macro END_PROLOGUE
  WITH_SEH(.seh_endprologue)
.endm

.macro RELEASE bytes
  .if \bytes
    add $\bytes, %rsp
    WITH_CFI(.cfi_adjust_cfa_offset -\bytes)
  .endif
.endm

.macro POP_SAVED reg
  pop \reg
  WITH_CFI(.cfi_adjust_cfa_offset -8)
  WITH_CFI(.cfi_restore \reg)
.endm

.macro END_ROUTINE
  ret
  WITH_SEH(.seh_endproc)
  WITH_CFI(.cfi_endproc)
.endm

#if defined(__ELF__)
  .section .note.GNU-stack, "", @progbits

  // A linker marks a program for control-flow enforcement (CET) only if every object has this note.
  .section .note.gnu.property, "a", @note
  .p2align 3
  .long 4, 16, 5  // the sizes of the name and of the property; NT_GNU_PROPERTY_TYPE_0
  .asciz "GNU"
  .long 0xc0000002, 4, 3  // GNU_PROPERTY_X86_FEATURE_1_AND and its size; indirect branches and shadow stack
  .p2align 3
#endif
