#include "algo/exponents.hpp"

#include <algorithm>

#include "core/room.hpp"

namespace char3::algo {

Exponent::Exponent(const Order& order, const void* scalar) : order_(&order) {
  order.write_limbs(scalar, limbs_.data());
}

SignedExponent::SignedExponent(const Exponent& k) : Exponent(*k.order_) {
  const std::span magnitude(limbs_.data(), k.limbs().size());
  std::ranges::copy(k.limbs(), magnitude.begin());
  is_negative = take_absolute(magnitude, order_->limbs);
  bits = bit_length(magnitude);
}

std::size_t Exponents::longest() const {
  std::size_t longest = 0;
  for (std::size_t i = 0; i < size() && 8 * longest <= 7 * order.bits; ++i)
    longest = std::max(longest, SignedExponent((*this)[i]).bits);
  return 8 * longest > 7 * order.bits ? order.bits : longest;
}

std::size_t Exponents::total_bits() const {
  std::size_t total = 0;
  for (std::size_t i = 0; i < size(); ++i) total += SignedExponent((*this)[i]).bits;
  return total;
}

void Splitting::to_trits(const Exponent& k, std::span<Digit> out) const {
  const SignedExponent n(k);
  const std::size_t half = length - 1;
  const auto room = CHAR3_ROOM(sizeof(Digit), 2 * half);
  const auto trits = room.as<Digit>();
  algo::to_trits(n.limbs(), trits);
  if (n.is_negative) negate(trits);
  std::ranges::fill(out, Digit{0});
  for (std::size_t i = 0; i < half; ++i) {
    const int high = sign_of_half * trits[half + i];
    out[i] = static_cast<Digit>(trits[i] + high);
    out[trits_of_part() + i] = static_cast<Digit>(high);
  }
}

Windows Windows::whole(const Splitting& splitting, std::size_t bits) {
  return {&splitting, 1, 1, splitting.radix == 2 ? bits + 1 : bits * 631 / 1000 + 2};
}

std::size_t Windows::largest_in(std::size_t window) const {
  const std::size_t rest = length - window * width;
  return rest < width ? static_cast<std::size_t>(integer_power(splitting->radix, rest) + 1) / 2 : largest();
}

namespace {

/// The digits of these parts in two's complement, end to end.
void recode_limbs(const Windows& windows, const core::Row& parts, std::span<Digit> out) {
  const std::size_t count = windows.count();
  for (std::size_t i = 0; i < parts.size; ++i)
    to_booth_windows(parts.part(i, 1).as<std::uint64_t>(), windows.width, out.subspan(i * count, count));
}

void recode_whole(const Windows& windows, const SignedExponent& n, std::span<Digit> out) {
  if (windows.splitting->radix == 3) {
    const auto trits = CHAR3_ROOM(sizeof(Digit), trits_for(n.bits));
    to_trits(n.limbs(), trits.as<Digit>());
    to_signed_windows(trits.as<Digit>(), windows.width, out);
  } else {
    to_booth_windows(n.limbs(), windows.width, out);  // it is below half the order, so its top bit is 0
  }
  if (n.is_negative) negate(out);
}

}  // namespace

void Windows::recode(const Exponent& k, std::span<Digit> out) const {
  if (parts != splitting->parts) return recode_whole(*this, SignedExponent(k), out.first(count()));
  if (splitting->radix == 3) {
    const auto split = CHAR3_ROOM(splitting->trits_of_part() * sizeof(Digit), parts);
    splitting->to_trits(k, split.as<Digit>());
    for (std::size_t i = 0; i < parts; ++i)
      to_signed_windows(split.part(i, 1).as<Digit>(), width, out.subspan(i * count(), count()));
  } else {
    const auto split = CHAR3_ROOM(8 * splitting->limbs_of_part(), parts);
    splitting->to_limbs(k.limbs().data(), split.as<std::uint64_t>().data());
    recode_limbs(*this, split, out);
  }
}

bool Windows::recode_short(const Exponent& k, std::span<Digit> out) const {
  const auto halves = CHAR3_ROOM(8 * splitting->limbs_of_part(), 2);
  if (splitting->to_short_limbs == nullptr ||
      !splitting->to_short_limbs(k.limbs().data(), halves.as<std::uint64_t>().data()))
    return false;
  recode_limbs(*this, halves, out);
  return true;
}

void Windows::recode_in_lanes(const Exponents& ks, std::size_t lanes, std::span<Digit> out) const {
  const auto room = CHAR3_ROOM(sizeof(Digit), places());
  const auto digits = room.as<Digit>();
  std::ranges::fill(out, Digit{0});
  for (std::size_t lane = 0; lane < ks.size(); ++lane) {
    recode(ks[lane], digits);
    for (std::size_t place = 0; place < digits.size(); ++place) out[place * lanes + lane] = digits[place];
  }
}

}  // namespace char3::algo
