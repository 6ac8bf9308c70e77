// The one table of kernels. cmake/Curves.cmake has their compiler flags.
#pragma once

#include <char3/options.hpp>

#include <array>

namespace char3::core {

/// Sets of instructions, as bits.
inline constexpr unsigned needs_adx = 1;     // with BMI2
inline constexpr unsigned needs_avx2 = 2;    // with BMI2
inline constexpr unsigned needs_avx512 = 4;  // with VL, BW, DQ, VBMI2, IFMA and GFNI

#if defined(CHAR3_PORTABLE_ONLY)
constexpr unsigned built_instructions = 0;
#elif defined(CHAR3_WITHOUT_AVX512)
constexpr unsigned built_instructions = needs_adx | needs_avx2;
#else
constexpr unsigned built_instructions = needs_adx | needs_avx2 | needs_avx512;
#endif

struct KernelRow {
  std::string_view name;
  unsigned needs = 0;
  bool has_lanes = false;
};

/// In the order of Kernel.
inline constexpr std::array kernel_table{KernelRow{"auto"},
                                         KernelRow{"portable"},
                                         KernelRow{"avx2", needs_avx2, true},
                                         KernelRow{"avx512", needs_adx | needs_avx2 | needs_avx512, true},
                                         KernelRow{"adx", needs_adx},
                                         KernelRow{"float"}};

constexpr const KernelRow& row_of(Kernel kernel) { return kernel_table.at(static_cast<std::size_t>(kernel)); }

/// Whether the build has object files for this kernel.
static constexpr bool is_built(Kernel kernel) { return (row_of(kernel).needs & ~built_instructions) == 0; }

}  // namespace char3::core
