/// \file
/// The Barreto-Lynn-Scott curves, declared in the terms of <char3/prime/family.hpp>.
#pragma once

#include <char3/bls/curve.hpp>

#pragma GCC visibility push(default)

namespace char3 {

/// \cond
struct Bls12_381Parameters : prime::Defaults {
  using Family = prime::Bls<12>;
  static constexpr std::string_view name = "bls12_381";
  static constexpr prime::Seed u = -prime::Seed(detail::Limbs<8>{0xd201000000010000});
  static constexpr int b = 4;
  static constexpr int i_squared = -1;
  static constexpr std::array non_residues{prime::NonResidue{1, 1}};
  static constexpr prime::Twist twist = prime::Twist::m_type;
  static constexpr prime::Map map = prime::Map::sswu;
  static constexpr Security security{false, 126, "about 126 bits"};
  static constexpr std::string_view g1 =
      "97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb";
  static constexpr std::string_view g2 =
      "93e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"
      "024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8";
};
/// \endcond

/// BLS12-381 as Zcash, Ethereum, drand and blst have it: the curve to choose for secrets.
using Bls12_381 = BlsCurve<Bls12_381Parameters>;

}  // namespace char3

#pragma GCC visibility pop
