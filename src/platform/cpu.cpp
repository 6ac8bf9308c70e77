#include <char3/detail/once.hpp>

#include "core/kernels.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace char3 {
namespace {

#if defined(__x86_64__)
/// The registers that the operating system saves, as bits of XCR0.
[[gnu::target("xsave")]] unsigned saved_state() { return static_cast<unsigned>(__builtin_ia32_xgetbv(0)); }

// From cpuid itself: GCC 12's __builtin_cpu_supports reports nothing on a CPU of a vendor that it does not
// know, such as Hygon or Zhaoxin.
unsigned instructions_of_cpu() {
  struct Leaf {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;  // they stay zero if the CPU has no such leaf
    explicit Leaf(unsigned number) { __get_cpuid_count(number, 0, &eax, &ebx, &ecx, &edx); }
  };
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  const Leaf basic(1);
  const Leaf extended(7);
  constexpr unsigned ymm_state = 0x06;
  constexpr unsigned zmm_state = 0xe6;
  const unsigned state = has(basic.ecx, bit_OSXSAVE | bit_AVX) ? saved_state() : 0;

  const bool adx = has(extended.ebx, bit_BMI | bit_BMI2 | bit_ADX);
  const bool avx2 = has(state, ymm_state) && has(extended.ebx, bit_BMI | bit_BMI2 | bit_AVX2);
  const bool avx512 =
      has(state, zmm_state) &&
      has(extended.ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ | bit_AVX512IFMA) &&
      has(extended.ecx, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_GFNI);
  return (adx ? core::needs_adx : 0) | (avx2 ? core::needs_avx2 : 0) | (avx512 ? core::needs_avx512 : 0);
}
#else
unsigned instructions_of_cpu() { return 0; }
#endif

#if defined(CHAR3_EMULATE_AVX512)
constexpr unsigned emulated_instructions = core::needs_avx512;
#else
constexpr unsigned emulated_instructions = 0;
#endif

}  // namespace

bool is_available(Kernel kernel) {
  const unsigned present =
      detail::computed_once([] { return instructions_of_cpu() | emulated_instructions; });
  return core::is_built(kernel) && (core::row_of(kernel).needs & ~present) == 0;
}

}  // namespace char3
