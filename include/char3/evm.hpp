/// \file
/// Ethereum's precompiled contracts on alt_bn128 (EIP-196 and EIP-197). Their inputs are public, so they do
/// not run in constant time. A coordinate that is not below p, or a point off the curve or outside G2, is an
/// error; flag bits are never interpreted. Each `try_` function has a twin that throws DecodeError.
#pragma once

#include <char3/bytes.hpp>
#include <char3/options.hpp>

#include <array>

namespace char3::evm {

/// x and y of a point of G1.
using PointBytes = std::array<std::uint8_t, 64>;
/// A big-endian number.
using Word = std::array<std::uint8_t, 32>;

/// The sum of two points. Short input is padded with zeros, and surplus is ignored.
Decoded<PointBytes> try_add(Bytes input, const Options& options = {});
/// A point times any 256-bit scalar. Short input is padded with zeros, and surplus is ignored.
Decoded<PointBytes> try_mul(Bytes input, const Options& options = {});
/// 1 if the product of the pairings is 1, else 0. The input is any number of pairs of 192 bytes, even none.
Decoded<Word> try_pairing(Bytes input, const Options& options = {});

///@{
/// The twins that throw.
inline PointBytes add(Bytes input, const Options& options = {}) { return try_add(input, options).value(); }
inline PointBytes mul(Bytes input, const Options& options = {}) { return try_mul(input, options).value(); }
Word pairing(Bytes input, const Options& options = {});
///@}

}  // namespace char3::evm
