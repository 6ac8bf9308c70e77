/// \file
/// The Barreto-Naehrig curves, declared in the terms of <char3/prime/family.hpp>.
#pragma once

#include <char3/bn/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
struct Bn254NogamiParameters : bn::Declaration<1> {
  static constexpr std::string_view name = "bn254_nogami";
  static constexpr prime::Seed u = -(prime::Seed(2).pow(62) + prime::Seed(2).pow(55) + 1);
  static constexpr int b = 2;
  static constexpr int i_squared = -1;
  static constexpr Security security{false, 100, "about 100 bits"};
  static constexpr std::string_view g1 = "8000000000000000000000000000000000000000000000000000000000000002";
  static constexpr std::string_view g2 =
      "d23c5302deeafafd1f78b63f1680ac575dfc296d486b928e9da47c2954340f2a"
      "13a5c054c431c51995a7c6cae975b965c2b9cff38842816a9af020c523125abc";
};

struct AltBn128Parameters : bn::Declaration<9> {
  static constexpr std::string_view name = "alt_bn128";
  static constexpr prime::Seed u = 4965661367192848881;
  static constexpr int b = 3;
  static constexpr int i_squared = -1;
  static constexpr Security security{false, 100, "about 100 bits"};
  static constexpr std::string_view g1 = "8000000000000000000000000000000000000000000000000000000000000001";
  static constexpr std::string_view g2 =
      "998e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2"
      "1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed";
};

struct Bn257Parameters : bn::Declaration<6> {
  static constexpr std::string_view name = "bn257";
  static constexpr int v = 1966080;  // u is a cube, as the float kernel needs
  static constexpr prime::Seed u = prime::Seed(v).pow(3);
  static constexpr int b = 17;
  static constexpr int i_squared = -7;
  static constexpr int small_factor = 13 * 1429;
  static constexpr std::array kernels = detail::bn257_kernels;
  static constexpr Security security{
      true, 0, "broken: its order is composite, so logarithms leak modulo its small factors"};
  static constexpr std::string_view g1 = "800000000000000000000000000000000000000000000000000000000000000001";
  static constexpr std::string_view g2 =
      "80e2e706ae25ef50634d89412f314ab99014e95a09627d02fb94d611f73d3e0686"
      "0100c0b3d3b950c9f57707a98b1b88981a6c848e172dca112e7b1d2dce4d08f34e";
};

struct Bn462Parameters : bn::Declaration<2> {
  static constexpr std::string_view name = "bn462";
  static constexpr prime::Seed u =
      prime::Seed(2).pow(114) + prime::Seed(2).pow(101) - prime::Seed(2).pow(14) - 1;
  static constexpr int b = 5;
  static constexpr int i_squared = -1;
  static constexpr Security security{false, 134, "about 134 bits"};
  static constexpr std::string_view g1 =
      "a1a6d67ef250191fadba34a0a30160b9ac9264b6f95f63b3edbec3cf4b"
      "2e689db1bbb4e69a416a0b1e79239c0372e5cd70113c98d91f36b6980d";
  static constexpr std::string_view g2 =
      "9d2e4343e8599102af8edca849566ba3c98e2a354730cbed9176884058"
      "b18134dd86bae555b783718f50af8b59bf7e850e9b73108ba6aa8cd283"
      "0257ccc85b58dda0dfb38e3a8cbdc5482e0337e7c1cd96ed61c9138204"
      "08208f9ad2699bad92e0032ae1f0aa6a8b48807695468e3d934ae1e4df";
};
/// \endcond

/// The curve of Aranha et al.; "BN254" in mcl and RELIC.
using Bn254Nogami = BnCurve<Bn254NogamiParameters>;
/// Ethereum's curve; "bn254" in gnark-crypto and arkworks.
using AltBn128 = BnCurve<AltBn128Parameters>;
/// The curve of Naehrig, Niederhagen and Schwabe. Its order is 13 * 1429 times a prime, so it is broken:
/// never use it for secrets.
using Bn257 = BnCurve<Bn257Parameters>;
/// The CFRG draft's curve for the 128-bit level.
using Bn462 = BnCurve<Bn462Parameters>;

}  // namespace char3

#pragma GCC visibility pop
