// The names of the values of an enumeration.
#pragma once

#include <array>
#include <string_view>

namespace char3::core {

/// `names` are in the order of the declaration.
template <class Choice, class... Names>
std::string_view name_among(Choice choice, Names... names) {
  return std::array<std::string_view, sizeof...(Names)>{names...}.at(static_cast<std::size_t>(choice));
}

}  // namespace char3::core
