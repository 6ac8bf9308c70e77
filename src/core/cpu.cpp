#include <char3/options.hpp>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace char3 {
namespace {

struct Features {
  bool avx2 = false;
  bool avx512 = false;
  bool adx = false;
};

#if defined(__x86_64__)
/// The registers that the operating system saves, as bits of XCR0.
[[gnu::target("xsave")]] unsigned saved_state() { return static_cast<unsigned>(__builtin_ia32_xgetbv(0)); }

// From cpuid itself: GCC 12's __builtin_cpu_supports reports nothing on a CPU of a vendor that it does not
// know, such as Hygon or Zhaoxin.
Features from_cpuid() {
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

  Features cpu;
  cpu.adx = has(extended.ebx, bit_BMI | bit_BMI2 | bit_ADX);
  cpu.avx2 = has(state, ymm_state) && has(extended.ebx, bit_BMI | bit_BMI2 | bit_AVX2);
  cpu.avx512 = cpu.avx2 && cpu.adx && has(state, zmm_state) &&
               has(extended.ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ | bit_AVX512IFMA) &&
               has(extended.ecx, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_GFNI);
  return cpu;
}
#endif

Features detect() {
  Features cpu;
#if defined(__x86_64__)
  cpu = from_cpuid();
#endif
#if defined(CHAR3_WITHOUT_AVX512)
  cpu.avx512 = false;
#elif defined(CHAR3_EMULATE_AVX512)
  cpu.avx512 = cpu.avx2 && cpu.adx;
#endif
  return cpu;
}

}  // namespace

bool is_available(Kernel kernel) {
  static const Features cpu = detect();
  switch (kernel) {
    case Kernel::avx2:
      return cpu.avx2;
    case Kernel::avx512:
      return cpu.avx512;
    case Kernel::adx:
      return cpu.adx;
    default:
      return true;
  }
}

}  // namespace char3
