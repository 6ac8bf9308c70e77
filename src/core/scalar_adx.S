// Montgomery arithmetic modulo the order of a group, for x86-64 with mulx, adcx and adox. The routines are called
// as those of prime/field/adx.S are, but the modulus r needs only one spare bit: it is below R/2.
#include "core/adx_macros.inc"

// out = regs modulo r, for regs below 2r.
.macro STORE_REDUCED regs:vararg
  STORE 0, %rdi, \regs
  CHAIN sub, sbb, 0, %rcx, \regs
  CHAIN cmovc, cmovc, 0, %rdi, \regs
  STORE 0, %rdi, \regs
.endm

// Each row adds a times a limb of b, and divides by 2^64. For a below r and any b, the total stays below 2r.
.macro INTERLEAVED_ROWS row, top, low, others:vararg
  .if \row == N
    mov (%rsp), %rdi
    STORE_REDUCED \low, \others
  .else
    mov (8*\row)(%rbx), %rdx
    .if \row == 0
      FIRST_ROW 0, %rsi, %rdi, \low, \others
    .else
      ROW 0, %rsi, %rdi, \low, \others
    .endif
    MONTGOMERY_ROW \top, \low, \others
    add %rdi, \top
    INTERLEAVED_ROWS (\row+1), \low, \others, \top
  .endif
.endm

// Divides by R. What is below r stays below r.
.macro DIVIDING_ROWS row, top, low, others:vararg
  .if \row == N
    STORE 0, %rdi, \low, \others
  .else
    MONTGOMERY_ROW \top, \low, \others
    DIVIDING_ROWS (\row+1), \low, \others, \top
  .endif
.endm

.macro SCALARS limbs, regs:vararg
  BEGIN scalar_add, \limbs
  CHAIN mov, mov, 0, %rsi, \regs
  CHAIN add, adc, 0, %rdx, \regs
  STORE_REDUCED \regs
  FINISH

  BEGIN scalar_subtract, \limbs
  CHAIN mov, mov, 0, %rsi, \regs
  CHAIN add, adc, 0, %rcx, \regs
  CHAIN sub, sbb, 0, %rdx, \regs
  STORE_REDUCED \regs
  FINISH

  BEGIN scalar_multiply, \limbs, 1
  mov %rdi, (%rsp)
  INTERLEAVED_ROWS 0, %rbp, \regs
  FINISH

  BEGIN scalar_plain, \limbs
  CHAIN mov, mov, 0, %rsi, \regs
  DIVIDING_ROWS 0, %rsi, \regs
  FINISH
.endm

  .text
.irp limbs, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  WITH_LIMBS \limbs, SCALARS, \limbs
.endr
