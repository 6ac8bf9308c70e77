// Montgomery arithmetic for x86-64 with mulx, adcx and adox, written once for N limbs. See docs/kernels.md.
//
// Every routine is f(out, a, b, modulus), in rdi, rsi, rdx and rcx, and ignores b if it has one operand.
// `modulus` points to p, -1/p mod 2^64, R - p and 1/2^64 mod p, where R = 2^(64 N) and p is below R/4. An
// element is below p and a wide value below pR, in operands and results alike. `out` may be an operand of its
// own type.
// No branch and no address depends on a value.
#include "core/adx_macros.inc"

// Adds p if a subtraction has just borrowed. The spare bits leave OF clear, so adox can carry while CF selects.
.macro ADD_P_IF_BORROW regs:vararg
  .set at, 0
  .irp reg, \regs
    mov \reg, %rax
    adox at(%rcx), %rax
    TEST_FOR_SLOT \reg
    .if is_slot
      cmovnc \reg, %rax
      mov %rax, \reg
    .else
      cmovc %rax, \reg
    .endif
    .set at, at + 8
  .endr
.endm

// From below 2p to below p.
.macro SUBTRACT_P_IF_ABOVE regs:vararg
  CHAIN sub, sbb, 0, %rcx, \regs
  ADD_P_IF_BORROW \regs
.endm

// out = a + b (add, adc) or a - b (sub, sbb) on `halves` times N limbs. `fix` says how the top N limbs are
// then corrected: 0 not at all, 1 as a sum, 2 as a difference.
.macro LINEAR first, rest, fix, halves, o, obase, a, abase, b, bbase, regs:vararg
  CHAIN mov, mov, \a, \abase, \regs
  CHAIN \first, \rest, \b, \bbase, \regs
  .if \halves == 2
    STORE \o, \obase, \regs
    CHAIN mov, mov, (\a+SIZE), \abase, \regs
    CHAIN \rest, \rest, (\b+SIZE), \bbase, \regs
  .endif
  .if \fix == 1
    SUBTRACT_P_IF_ABOVE \regs
  .elseif \fix == 2
    ADD_P_IF_BORROW \regs
  .endif
  STORE (\o+(\halves-1)*SIZE), \obase, \regs
.endm

// The rows of out = a * b from `row` on. The register of each finished limb becomes the next top.
.macro PRODUCT_ROWS row, o, obase, a, abase, b, bbase, top, low, others:vararg
  .if \row == N
    STORE (\o+SIZE), \obase, \low, \others
  .else
    mov (\b+8*\row)(\bbase), %rdx
    .if \row == 0
      FIRST_ROW \a, \abase, \top, \low, \others
    .else
      ROW \a, \abase, \top, \low, \others
    .endif
    STORE (\o+8*\row), \obase, \low
    PRODUCT_ROWS (\row+1), \o, \obase, \a, \abase, \b, \bbase, \low, \others, \top
  .endif
.endm

// Wide out = a * b, for any N-limb a and b. Clobbers rdx and rbp, as the next two do.
.macro PRODUCT o, obase, a, abase, b, bbase, regs:vararg
  PRODUCT_ROWS 0, \o, \obase, \a, \abase, \b, \bbase, %rbp, \regs
.endm

// The products of unlike limbs of a, from `row` on, as limbs 1 to 2N - 2 of out. Each row finishes two limbs.
.macro CROSS_ROWS row, o, obase, a, abase, top, regs:vararg
  mov (\a+8*\row)(\abase), %rdx
  .if \row == 0
    FIRST_ROW (\a+8), \abase, \top, \regs
  .else
    ROW (\a+8*\row+8), \abase, \top, \regs
  .endif
  NEXT_CROSS_ROW \row, \o, \obase, \a, \abase, \regs, \top
.endm

.macro NEXT_CROSS_ROW row, o, obase, a, abase, first, second, rest:vararg
  STORE (\o+16*\row+8), \obase, \first, \second
  .ifnb \rest
    CROSS_ROWS (\row+1), \o, \obase, \a, \abase, \first, \rest
  .endif
.endm

// reg = limb number `limb` of a^2: twice that of the cross products through CF, plus a square through OF.
.macro SQUARE_LIMB reg, o, obase, a, abase
  .if limb == 0 || limb == 2 * N - 1
    mov $0, \reg
  .else
    mov (\o+8*limb)(\obase), \reg
  .endif
  adcx \reg, \reg
  .if limb % 2 == 0
    mov (\a+4*limb)(\abase), %rdx
    mulx %rdx, %rax, %rbp
    adox %rax, \reg
  .else
    adox %rbp, \reg
  .endif
  .set limb, limb + 1
.endm

// Wide out = a^2 in N (N + 1)/2 products, with its low half in regs and not stored. Also clobbers rbx.
.macro SQUARE o, obase, a, abase, regs:vararg
  CROSS_ROWS 0, \o, \obase, \a, \abase, \regs
  xor %eax, %eax
  .set limb, 0
  .irp reg, \regs
    PRODUCE \reg, SQUARE_LIMB, \o, \obase, \a, \abase
  .endr
  .rept N
    SQUARE_LIMB %rbx, \o, \obase, \a, \abase
    mov %rbx, (\o+8*limb-8)(\obase)
  .endr
.endm

// With `fix` 0, the result is left below 2p.
.macro REDUCTION_ROWS row, fix, o, obase, a, abase, top, low, others:vararg
  .if \row == N
    CHAIN add, adc, (\a+SIZE), \abase, \low, \others  // at most p, plus less than p
    .if \fix
      SUBTRACT_P_IF_ABOVE \low, \others
    .endif
    STORE \o, \obase, \low, \others
  .else
    MONTGOMERY_ROW \top, \low, \others
    REDUCTION_ROWS (\row+1), \fix, \o, \obase, \a, \abase, \low, \others, \top
  .endif
.endm

// out = wide a / R mod p.
.macro REDUCE o, obase, a, abase, regs:vararg
  CHAIN mov, mov, \a, \abase, \regs
  REDUCTION_ROWS 0, 1, \o, \obase, \a, \abase, %rbp, \regs
.endm

// On N + 1 limbs. All rows but the last two divide by 2^64 by adding low/2^64 mod p to the other limbs, which
// waits for no quotient. That can leave up to p/2^63 more than Montgomery's rows do.
.macro FOLDING_ROWS row, fix, o, obase, a, abase, high, low, others:vararg
  .if \row < N - 2
    mov \low, %rdx
    ROW (2*SIZE+8), %rcx, \low, \others, \high
    FOLDING_ROWS (\row+1), \fix, \o, \obase, \a, \abase, \low, \others, \high
  .else
    MONTGOMERY_ROW %rbx, \low, \others
    add %rbx, \high
    REDUCTION_ROWS (N-1), \fix, \o, \obase, \a, \abase, \low, \others, \high
  .endif
.endm

// REDUCE for a product of two numbers below 2p, whose low half is in regs. Also clobbers rbx.
.macro REDUCE_PRODUCT fix, o, obase, a, abase, regs:vararg
  xor %ebp, %ebp
  FOLDING_ROWS 0, \fix, \o, \obase, \a, \abase, %rbp, \regs
.endm

// Wide a = rdx * a, where that fits.
.macro SCALE a, abase
  xor %ebp, %ebp
  .set at, \a
  .rept 2 * N
    mulx at(\abase), %r8, %rax
    adc %rbp, %r8
    mov %r8, at(\abase)
    mov %rax, %rbp
    .set at, at + 8
  .endr
.endm

// Wide out = a * b in F_p[i] by Karatsuba, with a at rsi and b at rbx. Uses 4 SIZE bytes of stack. Unless `is_complex`
// says that i^2 = -1, it is negative and its absolute value is next on the stack.
.macro PRODUCT2 is_complex, o, obase, regs:vararg
  LINEAR add, adc, 0, 1, 0, %rsp, 0, %rsi, SIZE, %rsi, \regs
  LINEAR add, adc, 0, 1, SIZE, %rsp, 0, %rbx, SIZE, %rbx, \regs
  PRODUCT \o, \obase, 0, %rsi, 0, %rbx, \regs
  PRODUCT (2*SIZE), %rsp, SIZE, %rsi, SIZE, %rbx, \regs
  PRODUCT (\o+2*SIZE), \obase, 0, %rsp, SIZE, %rsp, \regs
  LINEAR sub, sbb, 0, 2, (\o+2*SIZE), \obase, (\o+2*SIZE), \obase, \o, \obase, \regs
  LINEAR sub, sbb, 0, 2, (\o+2*SIZE), \obase, (\o+2*SIZE), \obase, (2*SIZE), %rsp, \regs  // < 2p^2
  .if \is_complex == 0
    mov (4*SIZE)(%rsp), %rdx
    SCALE (2*SIZE), %rsp  // must stay below pR
  .endif
  LINEAR sub, sbb, 2, 2, \o, \obase, \o, \obase, (2*SIZE), %rsp, \regs
.endm

// Wide out = a^2 in F_p[i] for i^2 = -1, with a at rsi: (re + im)(re - im) + 2 re im i.
.macro SQUARE2 o, obase, regs:vararg
  LINEAR add, adc, 0, 1, 0, %rsp, 0, %rsi, SIZE, %rsi, \regs
  LINEAR add, adc, 0, 1, SIZE, %rsp, 0, %rsi, 0, %rsi, \regs
  CHAIN mov, mov, 0, %rsi, \regs
  CHAIN add, adc, 0, %rcx, \regs
  CHAIN sub, sbb, SIZE, %rsi, \regs
  STORE (2*SIZE), %rsp, \regs
  PRODUCT (\o+2*SIZE), \obase, SIZE, %rsi, SIZE, %rsp, \regs  // < 2p^2
  PRODUCT \o, \obase, 0, %rsp, (2*SIZE), %rsp, \regs          // < 4p^2
.endm

.macro LIMB_OF_P_TIMES_RDX reg, offset
  mulx \offset(%rcx), \reg, %rax
.endm

// out = a / 2 mod p on `halves` times N limbs: adds p if a is odd, then shifts.
.macro HALVE halves, o, a, regs:vararg
  mov (\a)(%rsi), %rdx
  and $1, %edx  // also clears CF
  .set at, 0
  .irp reg, \regs
    PRODUCE \reg, LIMB_OF_P_TIMES_RDX, at
    .set at, at + 8
  .endr
  CHAIN adc, adc, \a, %rsi, \regs
  .if \halves == 2
    STORE \o, %rdi, \regs
    .irp reg, \regs
      movq $0, \reg
    .endr
    CHAIN adc, adc, (\a+SIZE), %rsi, \regs
  .endif
  STORE (\o+(\halves-1)*SIZE), %rdi, \regs
  .set at, \o
  .rept \halves * N - 1
    mov at(%rdi), %rax
    mov (at+8)(%rdi), %rdx
    shr $(1), %rax  // for macOS, which would take $1 here for an argument
    shl $(63), %rdx
    or %rdx, %rax
    mov %rax, at(%rdi)
    .set at, at + 8
  .endr
  shrq $1, at(%rdi)
.endm

.macro COMBINE_LIMB reg, sign
  mov at(%rbx), \reg
  .if \sign < 0
    not \reg
  .endif
  adcx %rbp, \reg
  mulx at(%rsi), %rax, %rbp
  adox %rax, \reg
.endm

// One half of SMALL_COMBINATION: regs = b + rdx * a at this offset, with both carry chains left open and the
// pending high limb in rbp. For a difference, b is complemented.
.macro COMBINE_HALF sign, offset, regs:vararg
  .set at, \offset
  .irp reg, \regs
    PRODUCE \reg, COMBINE_LIMB, \sign
    .set at, at + 8
  .endr
.endm

// out = factor * a + sign * b, modulo p (one half) or pR (two). The caller passes the factor in r8, and in r9 a
// quotient q >= 0 for which subtracting q times the modulus leaves a value in [-modulus, modulus).
.macro SMALL_COMBINATION sign, halves, regs:vararg
  mov %r9, (%rsp)
  mov %r8, %rdx
  xor %ebp, %ebp
  .if \sign < 0
    stc  // -b = ~b + 1
  .endif
  .if \halves == 2
    COMBINE_HALF \sign, 0, \regs
    STORE 0, %rdi, \regs
  .endif
  COMBINE_HALF \sign, ((\halves-1)*SIZE), \regs
  mov (%rsp), %rdx
  ROW (SIZE+8), %rcx, %rbp, \regs  // adds q (R - p); what overflows R cancels
  ADD_P_IF_NEGATIVE \regs
  STORE ((\halves-1)*SIZE), %rdi, \regs
.endm

.macro ADD_P_IF_NEGATIVE regs:vararg
  .irp reg, \regs
    mov \reg, %rdx
  .endr
  xor %eax, %eax
  bt $63, %rdx
  ADD_P_IF_BORROW \regs
.endm

// A sum or a difference of `count` consecutive elements, or wide values. Ten limbs just fit the registers here.
.macro LINEAR_ROUTINE name, limbs, first, rest, fix, halves, count, regs:vararg
  .if N == 10
    BEGIN \name, \limbs, 1
    EACH_LINEAR \first, \rest, \fix, \halves, \count, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %rbx, %rbp
  .else
    BEGIN \name, \limbs
    EACH_LINEAR \first, \rest, \fix, \halves, \count, \regs
  .endif
  FINISH
.endm

.macro EACH_LINEAR first, rest, fix, halves, count, regs:vararg
  LINEAR \first, \rest, \fix, \halves, 0, %rdi, 0, %rsi, 0, %rdx, \regs
  .if \count == 2
    LINEAR \first, \rest, \fix, \halves, (\halves*SIZE), %rdi, (\halves*SIZE), %rsi, (\halves*SIZE), %rdx, \regs
  .endif
.endm

.macro COMBINATION_ROUTINE name, limbs, sign, halves, regs:vararg
  BEGIN \name, \limbs, 1
  SMALL_COMBINATION \sign, \halves, \regs
  FINISH
.endm

// A name that ends in 2 works on a pair of values, which is an element of F_p[i].
.macro FIELD limbs, regs:vararg
  LINEAR_ROUTINE add, \limbs, add, adc, 1, 1, 1, \regs
  LINEAR_ROUTINE subtract, \limbs, sub, sbb, 2, 1, 1, \regs
  LINEAR_ROUTINE add_wide, \limbs, add, adc, 1, 2, 1, \regs
  LINEAR_ROUTINE subtract_wide, \limbs, sub, sbb, 2, 2, 1, \regs
  LINEAR_ROUTINE add2, \limbs, add, adc, 1, 1, 2, \regs
  LINEAR_ROUTINE subtract2, \limbs, sub, sbb, 2, 1, 2, \regs
  LINEAR_ROUTINE add_wide2, \limbs, add, adc, 1, 2, 2, \regs
  LINEAR_ROUTINE subtract_wide2, \limbs, sub, sbb, 2, 2, 2, \regs
  COMBINATION_ROUTINE multiple_plus, \limbs, 1, 1, \regs
  COMBINATION_ROUTINE multiple_minus, \limbs, -1, 1, \regs
  COMBINATION_ROUTINE multiple_plus_wide, \limbs, 1, 2, \regs
  COMBINATION_ROUTINE multiple_minus_wide, \limbs, -1, 2, \regs

  BEGIN halve, \limbs
  HALVE 1, 0, 0, \regs
  FINISH

  BEGIN halve_wide, \limbs
  HALVE 2, 0, 0, \regs
  FINISH

  BEGIN multiply_wide, \limbs, 1
  PRODUCT 0, %rdi, 0, %rsi, 0, %rbx, \regs
  FINISH

  BEGIN reduce, \limbs, 1
  REDUCE 0, %rdi, 0, %rsi, \regs
  FINISH

  BEGIN multiply, \limbs, 2
  PRODUCT 0, %rsp, 0, %rsi, 0, %rbx, \regs
  CHAIN mov, mov, 0, %rsp, \regs
  REDUCE_PRODUCT 1, 0, %rdi, 0, %rsp, \regs
  FINISH

  BEGIN square_wide, \limbs, 1
  SQUARE 0, %rdi, 0, %rsi, \regs
  STORE 0, %rdi, \regs
  FINISH

  BEGIN square, \limbs, 2
  SQUARE 0, %rsp, 0, %rsi, \regs
  REDUCE_PRODUCT 1, 0, %rdi, 0, %rsp, \regs
  FINISH

  // Squares `out` in place, as many times as b points to, which is at least once.
  BEGIN square_repeatedly, \limbs, 2
  mov (%rbx), %rsi
1:
  SQUARE 0, %rsp, 0, %rdi, \regs
  REDUCE_PRODUCT 0, 0, %rdi, 0, %rsp, \regs
  dec %rsi
  jnz 1b
  CHAIN mov, mov, 0, %rdi, \regs
  SUBTRACT_P_IF_ABOVE \regs
  STORE 0, %rdi, \regs
  FINISH

  BEGIN reduce2, \limbs, 1
  REDUCE 0, %rdi, 0, %rsi, \regs
  REDUCE SIZE, %rdi, (2*SIZE), %rsi, \regs
  FINISH

  BEGIN multiply_complex2, \limbs, 4
  PRODUCT2 1, 0, %rdi, \regs
  FINISH

  BEGIN square_complex2, \limbs, 4
  SQUARE2 0, %rdi, \regs
  FINISH

  // The caller passes -i^2 in r8.
  BEGIN multiply_wide2, \limbs, 5
  mov %r8, (4*SIZE)(%rsp)
  PRODUCT2 0, 0, %rdi, \regs
  FINISH
.endm

.irp limbs, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  CODE_SECTION char3_adx\limbs
  WITH_LIMBS \limbs, FIELD, \limbs
.endr
