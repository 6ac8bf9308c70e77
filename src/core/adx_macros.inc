// What the x86-64 assembly for fields and for scalars shares: rows of products, and frames.
// rcx points to a core::Modulus.
//
// The macros take each operand as `offset, base`, and a list of N limbs. They clobber rax and the flags. A limb is a
// register. Above eight limbs, those that do not fit are slots above the frame, and r15 is kept free for them.
#include "platform/assembly.inc"

.macro TEST_FOR_SLOT limb
  .set is_slot, 0
  .if N > 8
    .irp slot, FRAME(%rsp), FRAME+8(%rsp), FRAME+16(%rsp), FRAME+24(%rsp)
      .ifc \limb,\slot
        .set is_slot, 1
      .endif
    .endr
  .endif
.endm

// `operation source, limb`, where the source is in memory.
.macro APPLY operation, source, limb
  TEST_FOR_SLOT \limb
  .if is_slot
    .ifnc \operation,mov
      mov \limb, %rax
    .endif
    \operation \source, %rax
    mov %rax, \limb
  .else
    \operation \source, \limb
  .endif
.endm

// Calls a macro that leaves a value in the register that it is given first, and makes that the limb.
.macro PRODUCE limb, step, arguments:vararg
  TEST_FOR_SLOT \limb
  .if is_slot
    \step %r15, \arguments
    mov %r15, \limb
  .else
    \step \limb, \arguments
  .endif
.endm

// Applies `first` to the lowest limb in memory and its register, and `rest` to the others.
.macro CHAIN first, rest, offset, base, regs:vararg
  .set at, \offset
  .irp reg, \regs
    .if at == \offset
      APPLY \first, at(\base), \reg
    .else
      APPLY \rest, at(\base), \reg
    .endif
    .set at, at + 8
  .endr
.endm

.macro STORE offset, base, regs:vararg
  .set at, \offset
  .irp reg, \regs
    TEST_FOR_SLOT \reg
    .if is_slot
      mov \reg, %rax
      mov %rax, at(\base)
    .else
      mov \reg, at(\base)
    .endif
    .set at, at + 8
  .endr
.endm

// (regs, top) = rdx * a. The lowest limb and `top` are registers.
.macro FIRST_ROW a, abase, top, regs:vararg
  .set at, \a
  .irp reg, \regs
    TEST_FOR_SLOT \reg
    .if at == \a
      xor %eax, %eax
      mulx at(\abase), \reg, \top
    .elseif is_slot
      mov \top, \reg
      mulx at(\abase), %rax, \top
      adc \reg, %rax
      mov %rax, \reg
    .else
      mulx at(\abase), \reg, %rax
      adc \top, \reg
      mov %rax, \top
    .endif
    .set at, at + 8
  .endr
  adc $0, \top
.endm

// (regs, top) = regs + rdx * a: the low halves carry through OF, the high halves through CF.
.macro ROW a, abase, top, regs:vararg
  TEST_FOR_SLOT \top
  .set top_is_slot, is_slot
  .if top_is_slot
    ROW_THROUGH %r15, \a, \abase, \regs
    mov %r15, \top
  .else
    ROW_THROUGH \top, \a, \abase, \regs
  .endif
.endm

.macro ROW_STEP reg, top, a, abase
  .if at != \a
    adcx \top, \reg
  .endif
  mulx at(\abase), %rax, \top
  adox %rax, \reg
.endm

.macro ROW_THROUGH top, a, abase, regs:vararg
  xor %eax, %eax
  .set at, \a
  .irp reg, \regs
    TEST_FOR_SLOT \reg
    .if is_slot && top_is_slot
      .if at != \a
        adcx \reg, \top
        mov \top, \reg
      .endif
      mulx at(\abase), %rax, \top
      adox \reg, %rax
      mov %rax, \reg
    .elseif is_slot
      mov \reg, %r15
      ROW_STEP %r15, \top, \a, \abase
      mov %r15, \reg
    .else
      ROW_STEP \reg, \top, \a, \abase
    .endif
    .set at, at + 8
  .endr
  mov $0, %eax
  adox %rax, \top
  adcx %rax, \top
.endm

// Adds the multiple of p that clears `low`, and leaves the limb above the others in `top`.
.macro MONTGOMERY_ROW top, low, others:vararg
  mov \low, %rdx
  imul SIZE(%rcx), %rdx
  ROW 0, %rcx, \top, \low, \others
.endm

// The callee-saved registers among the N that the macros work in.
.macro SAVED_LIMBS action
  .if N > 4
    \action %r12
  .endif
  .if N > 5
    \action %r13
  .endif
  .if N > 6
    \action %r14
    \action %r15
  .endif
.endm

// With a frame (in units of SIZE), a routine also gets rbp, and b in rbx.
.macro BEGIN name, limbs, frame=0
  BEGIN_ROUTINE char3_adx\limbs\()_\name
  .set FRAME, \frame * SIZE
  .set RESERVED, FRAME
  .if N > 8
    .set RESERVED, FRAME + 32
  .endif
  SAVED_LIMBS PUSH_SAVED
  .if FRAME
    PUSH_SAVED %rbx
    PUSH_SAVED %rbp
  .endif
  RESERVE RESERVED
  END_PROLOGUE
  .if FRAME
    mov %rdx, %rbx
  .endif
.endm

.macro FINISH
  RELEASE RESERVED
  .if FRAME
    POP_SAVED %rbp
    POP_SAVED %rbx
  .endif
  .if N > 6
    POP_SAVED %r15
    POP_SAVED %r14
  .endif
  .if N > 5
    POP_SAVED %r13
  .endif
  .if N > 4
    POP_SAVED %r12
  .endif
  END_ROUTINE
.endm

// Calls a macro with its label and `limbs` limbs.
.macro WITH_LIMBS limbs, routines, label
  .set N, \limbs
  .set SIZE, 8 * \limbs
  .if N == 2
    \routines \label, %r8, %r9
  .elseif N == 3
    \routines \label, %r8, %r9, %r10
  .elseif N == 4
    \routines \label, %r8, %r9, %r10, %r11
  .elseif N == 5
    \routines \label, %r8, %r9, %r10, %r11, %r12
  .elseif N == 6
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13
  .elseif N == 7
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13, %r14
  .elseif N == 8
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15
  .elseif N == 9
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13, %r14, FRAME(%rsp), FRAME+8(%rsp)
  .elseif N == 10
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13, %r14, FRAME(%rsp), FRAME+8(%rsp), FRAME+16(%rsp)
  .elseif N == 11
    \routines \label, %r8, %r9, %r10, %r11, %r12, %r13, %r14, FRAME(%rsp), FRAME+8(%rsp), FRAME+16(%rsp), FRAME+24(%rsp)
  .else
    .error "an element must take 2 to 11 limbs"
  .endif
.endm
