// The heart of the square root of Tonelli and Shanks: a logarithm in a group of order 2^s. Halving the range
// of bits takes about s log2(s) products in place of s^2/2, and the same ones for every input.
#pragma once

#include <char3/detail/standard.hpp>

#include <cstddef>

namespace char3::detail {

/// For g of order 2^s and an `error` in its group, finds the bits of the k with error g^k = 1. A Search has
///   size()                     s
///   record(j, e)               bit j is set if e, which is 1 or -1, is -1
///   multiply_if(j, e, power)   e *= g^(2^power) if bit j is set
/// Call it with low = 0 and high = s. Inside, `error` has been cancelled below bit `low` and raised to the
/// power 2^(s - high).
template <class T, class Search>
void cancel_error(T error, std::size_t low, std::size_t high, Search& search) {
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    T lower = error;
    for (std::size_t j = middle; j < high; ++j) lower = lower.square();
    cancel_error(lower, low, middle, search);
    for (; low < middle; ++low) search.multiply_if(low, error, low + search.size() - high);
  }
  search.record(low, error);
}

}  // namespace char3::detail
