#include "ternary/curve/nonary_digits.hpp"

#include <char3/detail/once.hpp>

#include <cassert>

#include "ternary/curve/eisenstein.hpp"

namespace char3::ternary {
namespace {

std::size_t cell_modulo_nine(Eisenstein z) {
  const auto residue = [](int x) { return static_cast<unsigned>(x + 90) % 9; };
  return 9 * residue(z.a) + residue(z.b);
}

}  // namespace

NonaryDigits::NonaryDigits() {
  std::array<Eisenstein, orbits> representatives;
  std::size_t count = 0;
  const auto step_to = [&](Eisenstein z) -> Step {
    for (std::size_t from = 0; from < count; ++from) {
      if (representatives[from] + representatives[from] + representatives[from] == z) return {from, true, 0};
    }
    for (std::size_t from = count; from-- > 0;) {
      Eisenstein unit{1, 0};
      for (int turns = 0; turns < 6; ++turns, unit = unit.times_zeta()) {
        if (representatives[from] + unit == z) return {from, false, turns};
      }
    }
    assert(count == 0);
    return {};
  };

  // Every orbit meets the sector a > 0, b >= 0, and a least residue has norm at most 27.
  for (int norm = 1; norm <= 27; ++norm) {
    for (int i = 0; i < 36; ++i) {
      Eisenstein z{1 + i / 6, i % 6};
      if (z.norm() != norm || residues_[cell_modulo_nine(z)].digit.orbit >= 0) continue;
      steps_[count] = step_to(z);
      representatives[count] = z;
      for (int unit = 0; unit < 6; ++unit, z = z.times_zeta()) {
        residues_[cell_modulo_nine(z)] = {{static_cast<std::int8_t>(count), static_cast<std::int8_t>(unit)},
                                          static_cast<std::int8_t>(z.a),
                                          static_cast<std::int8_t>(z.b)};
      }
      ++count;
    }
  }
  assert(count == orbits);
}

const NonaryDigits& NonaryDigits::table() {
  return detail::computed_once([] { return NonaryDigits(); });
}

auto NonaryDigits::step(std::size_t orbit) const -> const Step& { return steps_[orbit]; }

void NonaryDigits::recode(algo::Digits k0, algo::Digits k1, std::span<UnitDigit> out) const {
  const auto window = [](algo::Digits k, std::size_t i) {
    return (2 * i < k.size() ? k[2 * i] : 0) + 3 * (2 * i + 1 < k.size() ? k[2 * i + 1] : 0);
  };
  Eisenstein rest;
  for (std::size_t i = 0; i < out.size(); ++i) {
    rest = rest + Eisenstein{window(k0, i), window(k1, i)};
    const Residue& residue = residues_[cell_modulo_nine(rest)];
    out[i] = residue.digit;
    rest = {(rest.a - residue.a) / 9, (rest.b - residue.b) / 9};
  }
  assert(rest == Eisenstein());
}

}  // namespace char3::ternary
