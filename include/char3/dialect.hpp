/// \file
/// The ways in which other libraries write points and pairing values; see docs/dialects.md.
#pragma once

#include <char3/detail/standard.hpp>

#include <array>
#include <cstdint>
#include <string_view>

#pragma GCC visibility push(default)

namespace char3 {

/// Whose layout an encoding has. It is never guessed: one string can be valid in two, with different values.
enum class Dialect : std::uint8_t {
  char3,     ///< the formats of docs/formats.md, which are also gnark-crypto's
  arkworks,  ///< its CanonicalSerialize
  mcl,       ///< its default serialize()
  mcl_text,  ///< `mcl-text`: its getStr(10)
  blst,      ///< GT only: blst_bendian_from_fp12()
  blstrs,    ///< GT only: its compressed form, as in SnarkPack's proofs
  snarkjs,   ///< a JSON array of decimal strings
  decimal,   ///< on every curve: the coefficients as integers, lowest first
  noble,     ///< GT only: Fp12.toBytes() of noble-curves
};

/// Every dialect, in the order of the declaration.
inline constexpr std::array all_dialects{Dialect::char3,    Dialect::arkworks, Dialect::mcl,
                                         Dialect::mcl_text, Dialect::blst,     Dialect::blstrs,
                                         Dialect::snarkjs,  Dialect::decimal,  Dialect::noble};

/// Its name, as the command spells it.
std::string_view name(Dialect dialect);

/// Whether it writes a line of ASCII text, and not bytes.
constexpr bool is_text(Dialect dialect) {
  return dialect == Dialect::mcl_text || dialect == Dialect::snarkjs || dialect == Dialect::decimal;
}

}  // namespace char3

#pragma GCC visibility pop
