#include "core/modular_inverse.hpp"

namespace char3::core {
namespace {

// `count` <= 31 steps, so that each row (u, v) of the matrix fits one word as u + 2^32 v.
CHAR3_INLINE Transition few_steps(std::uint64_t& zeta, std::uint64_t& f, std::uint64_t& g, int count) {
  std::uint64_t f_row = 1;
  std::uint64_t g_row = std::uint64_t{1} << 32;
  for (int i = 0; i < count; ++i) {
    const std::uint64_t positive = mask_of(zeta >> 63);
    const std::uint64_t odd = mask_of(g & 1);
    const std::uint64_t swap = positive & odd;
    // An odd g becomes g - f if delta > 0, and f then takes its old value; else it becomes g + f.
    const std::uint64_t next_g = g + (((f ^ positive) - positive) & odd);
    const std::uint64_t next_g_row = g_row + (((f_row ^ positive) - positive) & odd);
    f ^= (f ^ g) & swap;
    f_row = (f_row ^ ((f_row ^ g_row) & swap)) << 1;
    g = next_g >> 1;
    g_row = next_g_row;
    zeta = (zeta ^ swap) - 1;
  }

  // An entry lies in (-2^count, 2^count]; this offset makes both halves of a row non-negative.
  constexpr std::int64_t bias = (std::int64_t{1} << 31) - 1;
  const auto entry = [](std::uint64_t row, int half) {
    return static_cast<std::int64_t>((row + bias + (bias << 32)) >> (32 * half) & 0xffffffff) - bias;
  };
  return {entry(f_row, 0), entry(f_row, 1), entry(g_row, 0), entry(g_row, 1)};
}

}  // namespace

Transition division_steps(std::uint64_t& zeta, std::uint64_t f, std::uint64_t g) {
  const Transition a = few_steps(zeta, f, g, 31);
  const Transition b = few_steps(zeta, f, g, 31);
  return {b.u * a.u + b.v * a.q, b.u * a.v + b.v * a.r, b.q * a.u + b.r * a.q, b.q * a.v + b.r * a.r};
}

}  // namespace char3::core
