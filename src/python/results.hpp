// From the library's values to Python's objects.
#pragma once

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "python/arguments.hpp"
#include "python/unlocked.hpp"

namespace char3::python {

inline nb::bytes to_bytes(Bytes bytes) { return nb::bytes(bytes.data(), bytes.size()); }

/// From decimal.
inline nb::int_ to_int(std::string_view digits) { return nb::int_(nb::cast(digits)); }

/// The least non-negative representative.
inline nb::int_ to_int(const AnyScalar& k) {
  const nb::handle int_type = nb::int_(0).type();
  return nb::int_(int_type.attr("from_bytes")(to_bytes(*Secret(k.encode())), "big"));
}

template <class T>
nb::list to_list(std::vector<T> values) {
  nb::list all;
  for (T& value : values) all.append(std::move(value));
  return all;
}

/// The list that fill(out) writes into `count` values, without the lock.
template <class T, class Fill>
nb::list filled(std::size_t count, const Fill& fill) {
  return to_list(unlocked([&] {
    std::vector<T> out(count);
    fill(out);
    return out;
  }));
}

/// A tuple of the names of these forms, dialects or options.
template <class Choices>
nb::tuple to_names(const Choices& choices) {
  nb::list all;
  for (const auto choice : choices) all.append(name(choice));
  return nb::tuple(all);
}

}  // namespace char3::python
