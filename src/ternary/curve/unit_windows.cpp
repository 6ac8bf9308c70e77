#include "ternary/curve/unit_windows.hpp"

#include <char3/detail/once.hpp>

#include <algorithm>
#include <cassert>

#include "ternary/curve/eisenstein.hpp"

namespace char3::ternary {

std::size_t UnitWindows::cell(Eisenstein z) {
  const auto residue = [](int x) { return static_cast<std::size_t>(x + 100 * period) % period; };
  return residue(z.a) * period + residue(z.b);
}

UnitWindows::UnitWindows(std::size_t width) {
  const auto is_multiple_of_base = [&](Eisenstein z) {
    for (std::size_t i = 0; i < width; ++i, z = z.times_theta().over_minus_three()) {
      if (z.is_prime_to_theta()) return false;
    }
    return true;
  };
  const auto for_each_cell = [](const auto& visit) {
    for (int i = 0; i < period * period; ++i) visit(Eisenstein{i / period, i % period});
  };

  std::array<Eisenstein, 6 * std::tuple_size_v<decltype(summands_)>> digits;  // by orbit, then unit
  std::size_t count = 0;
  const auto digit_number = [](std::size_t i) {
    return UnitDigit{static_cast<std::int8_t>(i / 6), static_cast<std::int8_t>(i % 6)};
  };
  const auto add_orbit = [&](Eisenstein z) {
    for (std::size_t i = 0; i < count * count; ++i) {
      if (digits[i / count] + digits[i % count] != z) continue;
      summands_[count / 6] = {digit_number(i / count), digit_number(i % count)};
      break;
    }
    assert(count == 0 || summands_[count / 6][0].orbit >= 0);
    for (int unit = 0; unit < 6; ++unit, z = z.times_zeta()) {
      const Residue residue{digit_number(count), static_cast<std::int8_t>(z.a),
                            static_cast<std::int8_t>(z.b)};
      for_each_cell([&](Eisenstein other) {
        if (is_multiple_of_base(other - z)) residues_[cell(other)] = residue;
      });
      digits[count++] = z;
    }
  };

  // Every orbit meets the sector a > 0, b >= 0, and a least residue has norm at most 3^(width - 1).
  for (int norm = 1; norm <= algo::integer_power(3, width - 1); ++norm) {
    for_each_cell([&](Eisenstein z) {
      if (z.a > 0 && z.norm() == norm && z.is_prime_to_theta() && residues_[cell(z)].digit.orbit < 0)
        add_orbit(z);
    });
  }
}

const UnitWindows& UnitWindows::of_width(std::size_t width) {
  const auto instance = []<std::size_t Width>() -> const UnitWindows& {
    return detail::computed_once([] { return UnitWindows(Width); });
  };
  if (width <= 3) return width == 2 ? instance.operator()<2>() : instance.operator()<3>();
  return width == 4 ? instance.operator()<4>() : instance.operator()<max_width>();
}

const std::array<UnitDigit, 2>& UnitWindows::summands(std::size_t orbit) const { return summands_[orbit]; }

// Two positions at a time, since θ^2 = -3. `rest` is what remains of the exponent, modulo the digits not yet
// read, which are too high to affect the next digit.
void UnitWindows::recode(algo::Digits k0, algo::Digits k1, std::span<UnitDigit> out) const {
  constexpr std::size_t lookahead = 3;
  const auto input = [&](std::size_t i, int scale) {
    const int signed_scale = i % 2 == 0 ? scale : -scale;
    return i < k0.size() ? Eisenstein{signed_scale * k0[i], signed_scale * k1[i]} : Eisenstein{};
  };
  Eisenstein rest;
  for (std::size_t i = 0; i < lookahead; ++i) rest = rest + input(i, algo::integer_power(-3, i));

  std::fill(out.begin(), out.end(), UnitDigit());
  for (std::size_t i = 0; 2 * i + 1 < out.size(); ++i) {
    rest = rest + input(i + lookahead, algo::integer_power(-3, lookahead));
    if (rest.is_prime_to_theta()) {
      const Residue& residue = residues_[cell(rest)];
      out[2 * i] = residue.digit;
      rest = rest - Eisenstein{residue.a, residue.b};
    } else if (rest.a % 3 != 0) {
      const Residue& residue = residues_[cell(rest.times_theta().over_minus_three())];
      out[2 * i + 1] = residue.digit;
      rest = rest - Eisenstein{residue.a, residue.b}.times_theta();
    }
    rest = rest.over_minus_three();
  }
  assert(rest == Eisenstein());
}

}  // namespace char3::ternary
