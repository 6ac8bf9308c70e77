/// \file
/// Which pairing to compute on a family's curve, and how; see docs/families.md.
#pragma once

#include <char3/detail/standard.hpp>

#include <array>
#include <cstdint>
#include <string_view>

#pragma GCC visibility push(default)

namespace char3::families {

/// Each of these is a different function.
enum class Pairing : std::uint8_t {
  optimal_ate,          ///< the default
  tate,                 ///< the reduced Tate pairing
  weil,                 ///< it has no final exponentiation
  ate,                  ///< a loop over t - 1 in G2
  twisted_ate,          ///< a loop over (t - 1)^e in G1, where e is k over the degree of the twist
  optimal_twisted_ate,  ///< only with a twist of degree above 2
};

/// How a Miller function is evaluated.
enum class MillerLoop : std::uint8_t {
  automatic,   ///< `naf` where denominators are eliminated, else `boxall_naf`
  binary,      ///< double and add
  naf,         ///< with the non-adjacent form
  boxall,      ///< the variant of Boxall, El Mrabet, Laguillaumie and Le, which has no vertical lines
  boxall_naf,  ///< the same with the non-adjacent form
};

/// The coordinates of the point that the loop moves.
enum class Coordinates : std::uint8_t {
  automatic,   ///< the fastest
  affine,      ///< (x, y)
  projective,  ///< (X/Z, Y/Z)
  jacobian,    ///< (X/Z^2, Y/Z^3)
};

/// What becomes of the factors that the final exponentiation takes to 1.
enum class Denominators : std::uint8_t {
  automatic,   ///< dropped wherever that is valid
  kept,        ///< so miller_loop() is exactly the function that defines the pairing
  eliminated,  ///< no vertical lines: only for even k, and not for the Weil pairing
};

/// How the power (p^k - 1)/r is computed. All but `naive` take its easy part by Frobenius maps.
enum class FinalExponentiation : std::uint8_t {
  automatic,          ///< `scott` where it applies, else `interleaving`
  naive,              ///< windows over the whole exponent
  hard_naive,         ///< windows over the hard part
  interleaving,       ///< the digits of the hard part in base p share their squarings
  avanzi_mihailescu,  ///< one table, and a Frobenius map for each product
  nogami_kato,        ///< columns of bits that the digits have in common
  scott,              ///< `scott_power`, then the root that makes it exact
  scott_power,        ///< Scott et al., from the family's polynomials: **the power Curve::scott_power()**
};

/// The optional last argument of pairings, as in `pair(p, q, {.pairing = Pairing::tate})`. Only `pairing` and
/// FinalExponentiation::scott_power change a reduced value.
struct Variant {
  Pairing pairing = Pairing::optimal_ate;                                     ///< which function
  MillerLoop miller = MillerLoop::automatic;                                  ///< the loop
  Coordinates coordinates = Coordinates::automatic;                           ///< its point
  Denominators denominators = Denominators::automatic;                        ///< its vertical lines
  FinalExponentiation final_exponentiation = FinalExponentiation::automatic;  ///< what follows it
};

///@{
/// Every choice but `automatic`.
inline constexpr std::array pairings{Pairing::tate,        Pairing::weil,
                                     Pairing::ate,         Pairing::twisted_ate,
                                     Pairing::optimal_ate, Pairing::optimal_twisted_ate};
inline constexpr std::array miller_loops{MillerLoop::binary, MillerLoop::naf, MillerLoop::boxall,
                                         MillerLoop::boxall_naf};
inline constexpr std::array coordinate_systems{Coordinates::affine, Coordinates::projective,
                                               Coordinates::jacobian};
inline constexpr std::array denominator_choices{Denominators::kept, Denominators::eliminated};
inline constexpr std::array final_exponentiations{
    FinalExponentiation::naive,        FinalExponentiation::hard_naive,
    FinalExponentiation::interleaving, FinalExponentiation::avanzi_mihailescu,
    FinalExponentiation::nogami_kato,  FinalExponentiation::scott,
    FinalExponentiation::scott_power};
///@}

///@{
/// The name of a choice, as the command spells it.
std::string_view name(Pairing pairing);
std::string_view name(MillerLoop loop);
std::string_view name(Coordinates coordinates);
std::string_view name(Denominators denominators);
std::string_view name(FinalExponentiation method);
///@}

}  // namespace char3::families

#pragma GCC visibility pop
