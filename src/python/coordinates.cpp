#include "python/coordinates.hpp"

#include <numeric>

namespace char3::python {
namespace {

/// Throws a TypeError for a number that only int() converts, such as a Scalar, since int() may also round.
void refuse_inexact(nb::handle number, std::string_view what) {
  PyObject* const object = number.ptr();
  if (PyIndex_Check(object) != 0 || PySequence_Check(object) != 0 || PyNumber_Check(object) == 0) return;
  throw nb::type_error((std::string(what) + " must be int, not " + type_name_of(number) +
                        ", which has no __index__; if it is an integer, convert it with int()")
                           .c_str());
}

std::string decimal_of(nb::handle coefficient, std::string_view what) {
  refuse_inexact(coefficient, what);
  const nb::int_ number = integer_of(coefficient, what);
  if (number < nb::int_(0)) {
    throw DecodeError(DecodeFailure::not_reduced, 0,
                      std::string(what) + " must not be negative; reduce it first");
  }
  // Beyond any field, and Python would refuse to write it.
  if (bit_length_of(number) > 8192) throw DecodeError(DecodeFailure::not_reduced);
  return std::string(nb::repr(number).c_str()) + " ";
}

std::vector<std::string> decimals_of(nb::handle coordinate, std::string_view what) {
  refuse_inexact(coordinate, what);
  if (is_integer(coordinate)) return {decimal_of(coordinate, what)};
  if (!is_sequence(coordinate)) refuse_type(what, {"int", "a sequence of ints"}, coordinate);
  return Items(coordinate, what).converted(decimal_of);
}

std::string joined(const std::vector<std::string>& decimals) {
  return std::accumulate(decimals.begin(), decimals.end(), std::string());
}

}  // namespace

nb::tuple coefficients_in(std::string_view decimal) {
  nb::list numbers;
  for (const nb::handle word : nb::cast(decimal).attr("split")()) numbers.append(nb::int_(word));
  return nb::tuple(numbers);
}

nb::object coordinate_in(std::string_view decimal) {
  const nb::tuple numbers = coefficients_in(decimal);
  return numbers.size() == 1 ? nb::object(numbers[0]) : nb::object(numbers);
}

nb::tuple coordinates_in(std::string_view decimal) {
  nb::tuple numbers = coefficients_in(decimal);
  const std::size_t half = numbers.size() / 2;
  if (half == 1) return numbers;
  const nb::handle both = numbers;
  return nb::make_tuple(both[nb::slice(half)], both[nb::slice(half, numbers.size())]);
}

std::string decimal_of_coefficients(nb::handle coefficients) {
  return joined(Items(coefficients, "coefficients").converted(decimal_of));
}

std::string decimal_of_coordinate(nb::handle coordinate, std::string_view what) {
  return joined(decimals_of(coordinate, what));
}

std::string decimal_of_coordinates(nb::handle x, nb::handle y) {
  const auto of_x = decimals_of(x, "x");
  const auto of_y = decimals_of(y, "y");
  if (of_x.size() != of_y.size())
    throw DecodeError(DecodeFailure::wrong_count, 0, "x and y have different numbers of coefficients");
  return joined(of_x) + joined(of_y);
}

}  // namespace char3::python
