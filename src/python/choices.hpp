// Forms, dialects and options, which Python spells as the command does.
#pragma once

#include <char3/detail/kernels.hpp>

#include "python/arguments.hpp"

namespace char3::python {

///@{
/// The last value of each enumeration.
constexpr Kernel last(Kernel /*any*/) { return detail::last_kernel; }
constexpr Algorithm last(Algorithm /*any*/) { return Algorithm::affine; }
constexpr Method last(Method /*any*/) { return Method::tau; }
constexpr Representation last(Representation /*any*/) { return Representation::torus; }
constexpr Form last(Form /*any*/) { return Form::long_point; }
constexpr Dialect last(Dialect /*any*/) { return all_dialects.back(); }
///@}

/// The place of a str among `names`. Throws std::invalid_argument, which lists them.
std::size_t place_among(nb::handle word, std::string_view what, std::span<const std::string_view> names);

/// The choice that has this name.
template <class Choice>
Choice choice_of(nb::handle word, std::string_view what) {
  std::array<std::string_view, static_cast<std::size_t>(last(Choice())) + 1> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = name(static_cast<Choice>(i));
  return static_cast<Choice>(place_among(word, what, names));
}

inline Dialect dialect_of(nb::handle word) { return choice_of<Dialect>(word, "dialect"); }
/// Nothing for None.
std::optional<Form> form_of(nb::handle word);
/// From 0 to 1024, as in the command: each thread takes memory.
unsigned threads_of(nb::handle count, std::string_view what);
/// From the keywords kernel, algorithm, method, representation and threads. None stands for the default.
Options options_of(const nb::kwargs& keywords);

}  // namespace char3::python
