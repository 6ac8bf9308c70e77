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

Features detect() {
  Features cpu;
#if defined(__x86_64__)
  __builtin_cpu_init();
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx);  // Clang's __builtin_cpu_supports does not know ADX
  const bool bmi2 = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  cpu.adx = bmi2 && (ebx & bit_ADX) != 0;
  cpu.avx2 = bmi2 && __builtin_cpu_supports("avx2");
  cpu.avx512 = cpu.avx2 && cpu.adx && __builtin_cpu_supports("avx512f") &&
               __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi") &&
               __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512ifma") &&
               __builtin_cpu_supports("gfni");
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
