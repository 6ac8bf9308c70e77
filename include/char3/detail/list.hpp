// The parameter type of a call that reads many values.
#pragma once

#include <char3/detail/standard.hpp>

#include <initializer_list>
#include <span>

#pragma GCC visibility push(default)

namespace char3::detail {

/// A view of an array, a vector, a span or a braced list. A braced list lasts only until its call returns, so
/// use this type for parameters alone.
template <class T>
class List : public std::span<const T> {
 public:
  using std::span<const T>::span;
  /// No values.
  List() = default;
  /// The same values.
  List(std::span<const T> values) : std::span<const T>(values) {}
  /// A braced list.
  List(std::initializer_list<T> values) : std::span<const T>(values.begin(), values.size()) {}
};

}  // namespace char3::detail

#pragma GCC visibility pop
