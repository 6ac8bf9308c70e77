#include "platform/cpu.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace char3::platform {

#if defined(__x86_64__)
namespace {

/// The registers that the operating system saves, as bits of XCR0.
[[gnu::target("xsave")]] unsigned saved_state() { return static_cast<unsigned>(__builtin_ia32_xgetbv(0)); }

}  // namespace

// From cpuid itself: GCC 12's __builtin_cpu_supports reports nothing on a CPU of a vendor that it does not
// know, such as Hygon or Zhaoxin.
Features features_of_cpu() {
  struct Leaf {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;  // they stay zero if the CPU has no such leaf
    explicit Leaf(unsigned number) { __get_cpuid_count(number, 0, &eax, &ebx, &ecx, &edx); }
  };
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  const Leaf basic(1);
  const Leaf extended(7);
  const unsigned state = has(basic.ecx, bit_OSXSAVE | bit_AVX) ? saved_state() : 0;
  const bool saves_ymm = has(state, 0x06);
  const bool saves_zmm = has(state, 0xe6);

  Features found = 0;
  const auto add = [&](Feature feature, bool is_there) {
    found |= Features{is_there} << static_cast<unsigned>(feature);
  };
  add(Feature::adx, has(extended.ebx, bit_ADX));
  add(Feature::avx2, saves_ymm && has(extended.ebx, bit_AVX2));
  add(Feature::avx512bw, saves_zmm && has(extended.ebx, bit_AVX512BW));
  add(Feature::avx512dq, saves_zmm && has(extended.ebx, bit_AVX512DQ));
  add(Feature::avx512f, saves_zmm && has(extended.ebx, bit_AVX512F));
  add(Feature::avx512ifma, saves_zmm && has(extended.ebx, bit_AVX512IFMA));
  add(Feature::avx512vbmi, saves_zmm && has(extended.ecx, bit_AVX512VBMI));
  add(Feature::avx512vbmi2, saves_zmm && has(extended.ecx, bit_AVX512VBMI2));
  add(Feature::avx512vl, saves_zmm && has(extended.ebx, bit_AVX512VL));
  add(Feature::bmi, has(extended.ebx, bit_BMI));
  add(Feature::bmi2, has(extended.ebx, bit_BMI2));
  add(Feature::fma, saves_ymm && has(basic.ecx, bit_FMA));
  add(Feature::gfni, has(extended.ecx, bit_GFNI));
  add(Feature::sse4_2, has(basic.ecx, bit_SSE4_2));
  return found;
}
#else
Features features_of_cpu() { return 0; }
#endif

}  // namespace char3::platform
