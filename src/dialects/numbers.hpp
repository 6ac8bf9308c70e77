// A value as a list of integers: the coefficients of x and then of y, or those of an element of GT, each
// lowest first. Infinity is all zeros. On a ternary curve an integer is a whole element of F_q, in base 3.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "dialects/catalogue.hpp"

namespace char3::dialects {

using Number =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using Numbers = std::vector<Number>;

/// How many a value has.
std::size_t number_count(const Expected& group);
/// No reduced number has more decimal digits.
std::size_t most_digits(const Expected& group);

Numbers numbers_of(const Slot& slot);
/// The reverse, from number_count() of them, with every check.
DecodeFailure read_numbers(Slot& slot, const Numbers& numbers);

/// The same from the `long` or `full` bytes of a curve over a prime field, but with no flags: infinity is all
/// zeros, and a flag bit makes a number too large.
DecodeFailure read_unflagged(Slot& slot, Bytes bytes);

///@{
/// A list as big-endian numbers of `width` bytes, highest first. Each number must fit.
Numbers split_numbers(Bytes bytes, std::size_t width);
ByteString joined_numbers(std::span<const Number> numbers, std::size_t width);
///@}

/// Whether all of a list of bytes or numbers are zero.
template <class Range>
bool is_all_zeros(const Range& range) {
  return std::ranges::all_of(range, [](const auto& each) { return each == 0; });
}

}  // namespace char3::dialects
