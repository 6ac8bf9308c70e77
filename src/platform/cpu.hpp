// The sets of instructions that a kernel may need.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace char3::platform {

/// Named as in the compilers' flags -m..., with _ for a dot.
enum class Feature : std::uint8_t {
  adx,
  avx2,
  avx512bw,
  avx512dq,
  avx512f,
  avx512ifma,
  avx512vbmi,
  avx512vbmi2,
  avx512vl,
  bmi,
  bmi2,
  fma,
  gfni,
  sse4_2,
};

/// How many registers hold vectors of 128 bits.
#if defined(__aarch64__)
inline constexpr std::size_t vector_registers = 32;
#else
inline constexpr std::size_t vector_registers = 16;
#endif

/// A bit for each Feature.
using Features = std::uint64_t;

consteval Features set_of(std::initializer_list<Feature> features) {
  Features set = 0;
  for (const Feature feature : features) set |= Features{1} << static_cast<unsigned>(feature);
  return set;
}

/// Those that this CPU has, and whose registers the system saves. Each call asks the CPU, which is slow.
Features features_of_cpu();

}  // namespace char3::platform
