#include "core/modular_inverse.hpp"

namespace char3::core {
namespace {

// `count` <= 31 steps, so that each row (u, v) of the matrix fits one word as u + 2^32 v. After each it calls
// watch() with f and its row, as they were and as they are.
template <class Watch>
CHAR3_INLINE Transition few_steps(std::uint64_t& zeta, std::uint64_t& f, std::uint64_t& g, int count,
                                  const Watch& watch) {
  std::uint64_t f_row = 1;
  std::uint64_t g_row = std::uint64_t{1} << 32;
  for (int i = 0; i < count; ++i) {
    const std::uint64_t positive = mask_of(zeta >> 63);
    const std::uint64_t odd = mask_of(g & 1);
    const std::uint64_t swap = positive & odd;
    // An odd g becomes g - f if delta > 0, and f then takes its old value; else it becomes g + f.
    const std::uint64_t next_g = g + (((f ^ positive) - positive) & odd);
    const std::uint64_t next_g_row = g_row + (((f_row ^ positive) - positive) & odd);
    const std::uint64_t next_f = f ^ ((f ^ g) & swap);
    const std::uint64_t next_f_row = f_row ^ ((f_row ^ g_row) & swap);
    watch(f, next_f, f_row, next_f_row);
    f = next_f;
    f_row = next_f_row << 1;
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
  const auto ignore = [](auto... /*words*/) {};
  const Transition a = few_steps(zeta, f, g, 31, ignore);
  const Transition b = few_steps(zeta, f, g, 31, ignore);
  return {b.u * a.u + b.v * a.q, b.u * a.v + b.v * a.r, b.q * a.u + b.r * a.q, b.q * a.v + b.r * a.r};
}

// Each halving multiplies the symbol by (2 / |f|), which is -1 if bits 1 and 2 of f differ. By reciprocity a
// swap does so if bit 1 of f goes from 0 to 1, and again if f goes from positive to negative.
Transition SymbolSteps::take(std::uint64_t f, std::uint64_t g) {
  std::uint64_t halvings = 0;
  std::uint64_t swaps = 0;
  std::uint64_t falls = 0;
  const auto [u, v, q, r] =
      few_steps(zeta_, f, g, count, [&](auto old, auto next, auto old_row, auto next_row) {
        halvings ^= next;
        swaps ^= next & ~old;
        falls ^= next_row & ~old_row;
      });
  flips_ ^= (halvings ^ halvings >> 1 ^ swaps) >> 1;
  half_turns_ = 2 * (falls >> 63) - (static_cast<std::uint64_t>(u + v * (std::int64_t{1} << 32)) >> 63);
  constexpr std::int64_t scale = std::int64_t{1} << (62 - count);
  return {u * scale, v * scale, q * scale, r * scale};
}

// The low words do not show the sign of f. But every step has a positive determinant, so the row of f turns
// one way, and the changes of its sign alternate with those of f's: these are as many, or one more.
void SymbolSteps::settle(std::uint64_t was_negative, std::uint64_t is_negative) {
  const std::uint64_t changes = half_turns_ + ((half_turns_ ^ was_negative ^ is_negative) & 1);
  flips_ ^= (changes + (~was_negative & 1)) >> 1;
}

}  // namespace char3::core
