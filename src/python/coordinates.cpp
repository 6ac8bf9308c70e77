#include "python/coordinates.hpp"

namespace char3::python {
namespace {

std::string decimal_of(const Items& numbers) {
  std::string text;
  for (const nb::int_& number : numbers.converted(integer_of)) {
    // Beyond any field, and Python would refuse to write it.
    if (nb::cast<std::size_t>(number.attr("bit_length")()) > 8192)
      throw DecodeError(DecodeFailure::not_reduced);
    text.append(nb::repr(number).c_str()).append(" ");
  }
  return text;
}

Items coefficients_of(nb::handle coordinate, std::string_view what) {
  return is_integer(coordinate) ? Items(nb::make_tuple(coordinate), what) : Items(coordinate, what);
}

}  // namespace

nb::tuple coefficients_in(std::string_view decimal) {
  nb::list numbers;
  for (const nb::handle word : nb::cast(decimal).attr("split")()) numbers.append(nb::int_(word));
  return nb::tuple(numbers);
}

nb::tuple coordinates_in(std::string_view decimal) {
  nb::tuple numbers = coefficients_in(decimal);
  const std::size_t half = numbers.size() / 2;
  if (half == 1) return numbers;
  const nb::handle both = numbers;
  return nb::make_tuple(both[nb::slice(half)], both[nb::slice(half, numbers.size())]);
}

std::string decimal_of_coefficients(nb::handle coefficients) {
  return decimal_of(Items(coefficients, "coefficients"));
}

std::string decimal_of_coordinates(nb::handle x, nb::handle y) {
  const Items of_x = coefficients_of(x, "x");
  const Items of_y = coefficients_of(y, "y");
  if (of_x.size() != of_y.size())
    throw DecodeError(DecodeFailure::wrong_count, 0, "x and y have different numbers of coefficients");
  return decimal_of(of_x) + decimal_of(of_y);
}

}  // namespace char3::python
