/// \file
/// Ethereum's precompiled contracts on alt_bn128 (EIP-196 and EIP-197) and on BLS12-381 (EIP-2537). Their
/// inputs are public, so they do not run in constant time. A coordinate that is not below p, or a point off
/// the curve or outside its group, is an error; flag bits are never interpreted. Each `try_` function has a
/// twin that throws DecodeError.
#pragma once

#include <char3/bytes.hpp>
#include <char3/options.hpp>

#include <array>

#pragma GCC visibility push(default)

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

/// x and y of a point on BLS12-381, each padded on the left to 64 bytes; all zeros at infinity.
using Bls12G1Bytes = std::array<std::uint8_t, 128>;
/// The same on its twist, with the coefficient of 1 before that of i.
using Bls12G2Bytes = std::array<std::uint8_t, 256>;

/// The sum of two points of the curve, which may lie outside G1: 256 bytes.
Decoded<Bls12G1Bytes> try_bls12_g1add(Bytes input, const Options& options = {});
/// The same on the twist: 512 bytes.
Decoded<Bls12G2Bytes> try_bls12_g2add(Bytes input, const Options& options = {});
/// The sum of one or more points of G1, each times any 256-bit scalar: 160 bytes a term.
Decoded<Bls12G1Bytes> try_bls12_g1msm(Bytes input, const Options& options = {});
/// The same in G2: 288 bytes a term.
Decoded<Bls12G2Bytes> try_bls12_g2msm(Bytes input, const Options& options = {});
/// 1 if the product of one or more pairings is 1, else 0: 384 bytes a pair.
Decoded<Word> try_bls12_pairing(Bytes input, const Options& options = {});
/// map_to_curve() and then clear_cofactor() of an element of F_p: 64 bytes.
Decoded<Bls12G1Bytes> try_bls12_map_g1(Bytes input, const Options& options = {});
/// The same of an element of F_{p^2}: 128 bytes.
Decoded<Bls12G2Bytes> try_bls12_map_g2(Bytes input, const Options& options = {});

///@{
/// The twins that throw.
Bls12G1Bytes bls12_g1add(Bytes input, const Options& options = {});
Bls12G2Bytes bls12_g2add(Bytes input, const Options& options = {});
Bls12G1Bytes bls12_g1msm(Bytes input, const Options& options = {});
Bls12G2Bytes bls12_g2msm(Bytes input, const Options& options = {});
Word bls12_pairing(Bytes input, const Options& options = {});
Bls12G1Bytes bls12_map_g1(Bytes input, const Options& options = {});
Bls12G2Bytes bls12_map_g2(Bytes input, const Options& options = {});
///@}

}  // namespace char3::evm

#pragma GCC visibility pop
