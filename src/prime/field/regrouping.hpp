// The limbs of a number in another width.
#pragma once

#include <array>
#include <cstdint>

#include "core/attributes.hpp"

namespace char3::prime {

/// Limb i, of To bits, of the number whose N limbs of From bits are `a`.
template <std::size_t To, std::size_t From, class Limb, std::size_t N>
CHAR3_INLINE constexpr Limb regrouped(const std::array<Limb, N>& a, std::size_t i) {
  Limb limb{};
  for (std::size_t j = To * i / From; j < N && From * j < To * (i + 1); ++j) {
    limb |= From * j < To * i ? a[j] >> (To * i - From * j) : a[j] << (From * j - To * i);
  }
  return limb & (~std::uint64_t{0} >> (64 - To));
}

}  // namespace char3::prime
