// Products of many powers, by Straus's method or by Pippenger's buckets, in bounded memory. Not
// constant-time.
#pragma once

#include "algo/straus.hpp"

namespace char3::algo {

/// The products that the buckets take for exponents of at most this many bits.
std::size_t cost_of_buckets(const Law& law, const Exponents& ks, std::size_t bits);

/// `result`, which must be empty, becomes the product, by the cheapest method.
void product_of_powers(const Straus& straus, const Bases& bases, const Exponents& ks, Product& result);

}  // namespace char3::algo
