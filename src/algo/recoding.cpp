#include "algo/recoding.hpp"

#include <char3/detail/natural.hpp>

#include <algorithm>
#include <cassert>

namespace char3::algo {
namespace {

// The value of `width` digits from `first` on; digits past the end are zero.
int window(Digits digits, std::size_t first, std::size_t width, int radix) {
  int value = 0;
  for (std::size_t i = std::min(first + width, digits.size()); i > first; --i)
    value = value * radix + digits[i - 1];
  return value;
}

void replace_window(std::span<Digit> digits, std::size_t first, std::size_t width, int value) {
  std::fill_n(&digits[first], std::min(width, digits.size() - first), Digit{0});
  digits[first] = static_cast<Digit>(value);
}

int floor_divide(int a, int b) { return a / b - (a % b < 0 ? 1 : 0); }

}  // namespace

std::size_t bit_length(std::span<const std::uint64_t> limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs = limbs.first(limbs.size() - 1);
  return limbs.empty() ? 0 : 64 * limbs.size() - static_cast<std::size_t>(std::countl_zero(limbs.back()));
}

bool take_absolute(std::span<std::uint64_t> limbs, std::span<const std::uint64_t> order) {
  // The order is odd, so the negative numbers are those above its half, rounded down.
  const auto half = [&](std::size_t i) {
    return order[i] >> 1 | (i + 1 < order.size() ? order[i + 1] << 63 : 0);
  };
  std::size_t top = limbs.size() - 1;
  while (top > 0 && limbs[top] == half(top)) --top;
  if (limbs[top] <= half(top)) return false;

  detail::DoubleLimb borrow = 0;
  for (std::size_t i = 0; i < limbs.size(); ++i) {
    const detail::DoubleLimb difference = detail::DoubleLimb{order[i]} - limbs[i] - borrow;
    limbs[i] = static_cast<std::uint64_t>(difference);
    borrow = difference >> 127;
  }
  return true;
}

void negate(std::span<Digit> digits) {
  for (Digit& digit : digits) digit = static_cast<Digit>(-digit);
}

void negate(std::span<std::uint64_t> limbs) {
  bool carry = true;
  for (std::uint64_t& limb : limbs) {
    limb = ~limb + (carry ? 1 : 0);
    carry = carry && limb == 0;
  }
}

void to_bits(std::span<const std::uint64_t> limbs, std::span<Digit> out) {
  for (std::size_t i = 0; i < out.size(); ++i)
    out[i] = static_cast<Digit>(i / 64 < limbs.size() ? limbs[i / 64] >> i % 64 & 1 : 0);
  out.back() = static_cast<Digit>(-out.back());
}

bool is_zero(Digits digits) {
  return std::ranges::all_of(digits, [](Digit digit) { return digit == 0; });
}

void to_trits(std::span<const std::uint64_t> number, std::span<Digit> out) {
  std::array<std::uint64_t, most_limbs> quotient;
  assert(number.size() <= most_limbs);
  std::span limbs(quotient.begin(), std::ranges::copy(number, quotient.begin()).out);
  constexpr std::size_t chunk = 40;
  constexpr std::uint64_t divisor = 12157665459056928801U;  // 3^40
  for (std::size_t first = 0; first < out.size(); first += chunk) {
    while (!limbs.empty() && limbs.back() == 0) limbs = limbs.first(limbs.size() - 1);
    std::uint64_t rest = 0;
    for (std::size_t i = limbs.size(); i-- > 0;) {
      const detail::DoubleLimb both = detail::DoubleLimb{rest} << 64 | limbs[i];
      limbs[i] = static_cast<std::uint64_t>(both / divisor);
      rest = static_cast<std::uint64_t>(both) - limbs[i] * divisor;
    }
    for (std::size_t i = first; i < std::min(first + chunk, out.size()); ++i, rest /= 3) {
      out[i] = static_cast<Digit>(rest % 3);
    }
  }
}

// With r the base, digit i is digit i + 1 of (r + 1) k less digit i + 1 of k. A negative k is recoded as -k.
void to_generalized_naf(std::span<Digit> trits, std::size_t width) {
  int carry = 0;
  const auto normalize = [&](int sign) {
    carry = 0;
    for (Digit& trit : trits) {
      const int value = sign * trit + carry;
      carry = floor_divide(value, 3);
      trit = static_cast<Digit>(value - 3 * carry);
    }
  };
  normalize(1);
  const int sign = carry < 0 ? -1 : 1;
  if (sign < 0) normalize(-1);

  const int base = integer_power(3, width);
  carry = 0;
  for (std::size_t i = 0; i < trits.size(); i += width) {
    const int above = window(trits, i + width, width, 3);
    const int sum = window(trits, i, width, 3) + above + carry;
    carry = sum / base;
    replace_window(trits, i, width, sign * (sum % base - above));
  }
  assert(carry == 0);
}

void to_sliding_windows(std::span<Digit> trits, std::size_t width) {
  for (std::size_t i = 0; i < trits.size(); ++i) {
    if (trits[i] != 0) replace_window(trits, i, width, window(trits, i, width, 3));
  }
}

void to_binary_naf(Digits in, std::size_t width, std::span<Digit> out) {
  std::fill(out.begin(), out.end(), Digit{0});
  int carry = 0;
  for (std::size_t i = 0; i < out.size();) {
    if (const int low = carry + window(in, i, 1, 2); low % 2 == 0) {
      carry = low / 2;
      ++i;
      continue;
    }
    const int value = carry + window(in, i, width, 2);
    carry = (value + (1 << (width - 1))) >> width;
    out[i] = static_cast<Digit>(value - carry * (1 << width));
    i += width;
  }
  assert(carry == 0);
}

void to_signed_windows(Digits trits, std::size_t width, std::span<Digit> out) {
  const int base = integer_power(3, width);
  int carry = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const int value = carry + window(trits, i * width, width, 3);
    carry = floor_divide(value + base / 2, base);
    out[i] = static_cast<Digit>(i + 1 < out.size() ? value - carry * base : value);
  }
}

// A digit is the bits of its window as a signed number, plus the bit below them.
void to_booth_windows(std::span<const std::uint64_t> limbs, std::size_t width, std::span<Digit> out) {
  const auto sign = static_cast<std::uint64_t>(static_cast<std::int64_t>(limbs.back()) >> 63);
  const auto limb = [&](std::size_t i) { return i < limbs.size() ? limbs[i] : sign; };
  std::int64_t below = 0;
  for (std::size_t i = 0, at = 0; i < out.size(); ++i, at += width) {
    const auto bits =
        static_cast<std::uint64_t>((detail::DoubleLimb{limb(at / 64 + 1)} << 64 | limb(at / 64)) >> at % 64);
    const std::int64_t value = static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width);
    out[i] = static_cast<Digit>(value - below);
    below = value >> 63;
  }
}

}  // namespace char3::algo
