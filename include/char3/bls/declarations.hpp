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

struct Bls24_509Parameters : prime::Defaults {
  using Family = prime::Bls<24>;
  static constexpr std::string_view name = "bls24_509";
  static constexpr prime::Seed u =
      -prime::Seed::power_of_two(51) - prime::Seed::power_of_two(28) + prime::Seed::power_of_two(11) - 1;
  static constexpr int b = 1;
  static constexpr int i_squared = -1;
  static constexpr std::array non_residues{prime::NonResidue{1, 1}, prime::NonResidue{0, 1}};
  static constexpr prime::Twist twist = prime::Twist::d_type;
  static constexpr Security security{false, 192, "about 192 bits"};
  static constexpr std::string_view g1 =
      "b18f08cec4c82dcaa9c240b50ec60aaff53da181abb24f4f1bb96c09c696da1ffb1794746cf9a0582e5ed2ecb5689c3d"
      "57a6140ee29d099619c455279c82e2d3";
  static constexpr std::string_view g2 =
      "a86c71f1c9a51ae6aeec302981522c554f80479568fbd94cc88f13507a9dfb996eedbb728f17104aa0b8bdc129ef769a"
      "644f991180ed0ea144b6b335ea6c48a503de8a4c14160d408a6bea37ba5d3444acd95078eca5a76ca38efaf845f41385"
      "40b701bb015b5a69ce63d0c815b94d4a566e0860e776b2910be8fc05926fd0f60f97c7e528532cf37f3b8a21fdc07f53"
      "f2260d16bb6fa7aecfbce145377167600553784fe96252efecbb3720d2f07bc6f33dfd5aa25dbffd4510405463ffc9f3"
      "123cc561d1499dae80798048d9f46fdbfcbcd51c4508d60a0c46179bcbff78f80d597747c6b5b97953e9d62586992e2c"
      "2a1fc5462c47ae295c72638e85273f8f";
};

struct Bls48_581Parameters : prime::Defaults {
  using Family = prime::Bls<48>;
  static constexpr std::string_view name = "bls48_581";
  static constexpr prime::Seed u = -prime::Seed::power_of_two(32) - prime::Seed::power_of_two(30) -
                                   prime::Seed::power_of_two(10) + prime::Seed::power_of_two(7) - 1;
  static constexpr int b = 1;
  static constexpr int i_squared = -1;
  static constexpr std::array non_residues{prime::NonResidue{-1, -1}, prime::NonResidue{0, -1},
                                           prime::NonResidue{0, -1}};
  static constexpr prime::Twist twist = prime::Twist::d_type;
  static constexpr Security security{false, 256, "about 256 bits"};
  static constexpr std::string_view g1 =
      "a2af59b7ac340f2baf2b73df1e93f860de3f257e0e86868cf61abdbaedffb9f7544550546a9df6f9645847665d859236"
      "ebdbc57db368b11786cb74da5d3a1e6d8c3bce8732315af640";
  static constexpr std::string_view g2 =
      "8827d5c22fb2bdec5282624c4f4aaa2b1e5d7a9defaf47b5211cf741719728a7f9f8cfca93f29cff364a7190b7e2b0d4"
      "585479bd6aebf9fc44e56af2fc9e97c3f84e19da00fbc6ae340b9b7951c6061ee3f0197a498908aee660dea41b39d138"
      "52b6db908ba2c0b7a449cef11f293b13ced0fd0caa5efcf3432aad1cbe4324c22d63334b5b0e205c3354e41607e60750"
      "e0570c96c7797eb0738603f1311e4ecda088f7b8f35dcef0977a3d1a58677bb037418181df63835d28997eb57b40b9c0"
      "b15dd7595a9f177612f097fc7960910fce3370f2004d914a3c093a038b91c600b35913a3c598e4caa9dd63007c675d0b"
      "1642b5675ff0e7c5805386699981f9e48199d5ac10b2ef492ae589274fad55fc1889aa80c65b5f746c9d4cbb739c3a1c"
      "53f8cce50be2218c25ceb6185c78d8012954d4bfe8f5985ac62f3e5821b7b92a393f8be0cc218a95f63e1c776e6ec143"
      "b1b279b9468c31c5257c200ca52310b8cb4e80bc3f09a7033cbb7feafe01fccc70198f1334e1b2ea1853ad83bc73a8a6"
      "ca9ae237ca7a6d6957ccbab5ab6860161c1dbd19242ffae766f0d2a6d55f028cbdfbb879d5fea8ef4cded6b3f0b46488"
      "156ca55a3e6a07c4973ece2258512069b0e86abc07e8b22bb6d980e1623e9526f6da12307f4e1c3943a00abfedf16214"
      "a76affa62504f0c3c7630d979630ffd75556a01afa143f1669b36676b47c5705d615d9a7871e4a38237fa45a2775deba"
      "bbefc70344dbccb7de64db3a2ef156c46ff79baad1a8c42281a63ca0612f400503004d80491f510317b79766322154de"
      "c34fd0b4ace8bfab";
};
/// \endcond

/// BLS12-381 as Zcash, Ethereum, drand and blst have it: the curve to choose for secrets.
using Bls12_381 = BlsCurve<Bls12_381Parameters>;
/// For the 192-bit level: embedding degree 24, with RELIC's seed.
using Bls24_509 = BlsCurve<Bls24_509Parameters>;
/// The CFRG draft's curve for the 256-bit level: embedding degree 48.
using Bls48_581 = BlsCurve<Bls48_581Parameters>;

}  // namespace char3

#pragma GCC visibility pop
