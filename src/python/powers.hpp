// Multiples of points and powers in GT under one name, and their operators.
#pragma once

#include "python/classes.hpp"

namespace char3::python {

/// Whether a call is the `_vartime` one.
enum class Timing : std::uint8_t { promised, variable };

template <class Base>
AnyCurve curve_of(const Base& base) {
  if constexpr (is_table<Base>) {
    return base.base().curve();
  } else {
    return base.curve();
  }
}

/// Of an element, a Compressed or a table, without the lock.
template <class Base>
auto power_of(const Base& base, nb::handle exponent, const Options& options = {},
              Timing timing = Timing::promised) {
  const AnyScalar k = scalar_of(curve_of(base), exponent, "k");
  return unlocked([&] {
    if constexpr (AnyPointBase<Base>) {
      return timing == Timing::promised ? mul(base, k, options) : mul_vartime(base, k, options);
    } else {
      return timing == Timing::promised ? pow(base, k, options) : pow_vartime(base, k, options);
    }
  });
}

/// The same for `*` or `**`.
template <class Base>
nb::object power_operator(const Base& base, nb::handle exponent) {
  if (!is_scalar(exponent)) return nb::not_implemented();
  return nb::cast(power_of(base, exponent));
}

}  // namespace char3::python
