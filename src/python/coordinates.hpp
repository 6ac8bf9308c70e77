// Group elements as Python's integers, by way of the dialect `decimal`.
#pragma once

#include "python/results.hpp"

namespace char3::python {

/// A tuple of the numbers in a text of that dialect.
nb::tuple coefficients_in(std::string_view decimal);
/// The same, but an int if there is one number.
nb::object coordinate_in(std::string_view decimal);
/// The same as (x, y). Each is an int if it has one coefficient, and else a tuple.
nb::tuple coordinates_in(std::string_view decimal);

///@{
/// The reverse. A negative number is refused, and the decoder is left to check the rest.
std::string decimal_of_coefficients(nb::handle coefficients);
std::string decimal_of_coordinate(nb::handle coordinate, std::string_view what);
std::string decimal_of_coordinates(nb::handle x, nb::handle y);
///@}

}  // namespace char3::python
