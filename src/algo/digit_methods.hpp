// Methods 1 to 3 of Granger, Page and Stam, section 4: powers from the base-3 digits of the whole exponent.
// They serve any group, and do not run in constant time.
#pragma once

#include "algo/law.hpp"

namespace char3::algo {

constexpr bool is_digit_method(Method method) {
  return method == Method::ternary || method == Method::nonary || method == Method::window;
}

/// Raises g to the power k by one of those methods. k need not be reduced, nor g of prime order.
void power_by_digits(Product& g, std::span<const std::uint64_t> k, Method method);

}  // namespace char3::algo
