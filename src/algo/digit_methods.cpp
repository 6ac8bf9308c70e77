#include "algo/digit_methods.hpp"

#include <cstdlib>

namespace char3::algo {
namespace {

/// The absolute values of the digits are at most `largest`.
void power_by_trits(Product& g, Digits digits, std::size_t largest) {
  const Law& law = g.law;
  const auto powers = CHAR3_ROOM(law.elements.size, largest);
  const auto table = CHAR3_ROOM(law.entries.size, largest);
  powers.assign(0, g.value());
  consecutive_powers(law, powers);
  core::for_each_block(largest, 13, [&](std::size_t begin, std::size_t size) {  // short batches need no heap
    to_entries(law, table.part(begin, size), powers.part(begin, size));
  });

  const auto cube_in_radix_two = [&](void* out, const void* in) {
    law.square(powers[0], in);
    law.elements.multiply(out, powers[0], in);
  };
  g.clear();
  for (std::size_t i = digits.size(); i-- > 0;) {
    law.splitting.radix == 3 ? g.raise(1) : g.apply(cube_in_radix_two);
    if (digits[i] != 0)
      g.multiply(law.entries, table[static_cast<std::size_t>(std::abs(digits[i])) - 1], digits[i] < 0);
  }
}

}  // namespace

void power_by_digits(Product& g, std::span<const std::uint64_t> k, Method method) {
  const auto room = CHAR3_ROOM(sizeof(Digit), trits_for(64 * k.size()));
  const auto trits = room.as<Digit>();
  to_trits(k, trits);
  if (method == Method::window) {
    to_sliding_windows(trits, 3);
    return power_by_trits(g, trits, 26);
  }
  const bool nonary = method == Method::nonary;
  to_generalized_naf(trits, nonary ? 2 : 1);
  power_by_trits(g, trits, nonary ? 8 : 2);
}

}  // namespace char3::algo
