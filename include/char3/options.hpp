/// \file
/// The choices that a call can take. None of them changes a result.
#pragma once

#include <char3/detail/standard.hpp>

#include <cstdint>
#include <string_view>

#pragma GCC visibility push(default)

namespace char3 {

/// The instruction set that does the arithmetic.
enum class Kernel : std::uint8_t {
  automatic,  ///< the fastest that this CPU can run
  portable,   ///< plain C++
  avx2,       ///< AVX2 with FMA
  avx512,     ///< AVX-512 with VBMI2, IFMA and GFNI
  adx,        ///< prime curves: x86-64 assembly with mulx, adcx and adox
  floating,   ///< `float`: pairings on bn257 in double-precision arithmetic, for comparison
  vec128,     ///< vectors of 128 bits: NEON on AArch64, and SSE4.2 on x86-64
};

/// How a pairing is computed.
enum class Algorithm : std::uint8_t {
  automatic,    ///< the fastest
  bkls,         ///< ternary: Miller's loop after Barreto, Kim, Lynn and Scott
  duursma_lee,  ///< ternary: Algorithm 2 of Granger, Page and Stam
  refined,      ///< ternary: their Algorithm 3, with a table of cube roots
  pebbled,      ///< ternary: Algorithm 3 with about 2 sqrt(m) stored roots in place of m
  eta_t,        ///< ternary: the half-length loop
  projective,   ///< prime curves: homogeneous projective coordinates
  affine,       ///< prime curves: affine coordinates and normalised lines
};

/// How a power or a multiple is computed. Methods 1 to 4 are those of Granger, Page and Stam.
enum class Method : std::uint8_t {
  automatic,  ///< the fastest that keeps the call's timing promise
  ternary,    ///< Method 1: signed ternary digits
  nonary,     ///< Method 2: signed nonary digits
  window,     ///< Method 3: a sliding window of three trits
  frobenius,  ///< Method 4: the exponent split along the Frobenius map (GLV and GLS on prime curves)
  always,     ///< the split exponent with a product at every step; constant-time on prime curves
  trace,      ///< GT only: the Lucas ladder of Scott and Barreto
  units,      ///< ternary curves: windows over the six free units
  tau,        ///< points of ternary curves: Koblitz's expansion, with windows
};

/// The group in which a power in GT is computed.
enum class Representation : std::uint8_t {
  automatic,  ///< the faster
  field,      ///< the subgroup of the full extension field
  torus,      ///< the quotient of the full field by the half-degree subfield
};

/// A wire format; see docs/formats.md.
enum class Form : std::uint8_t {
  full,         ///< GT: every coefficient
  t2,           ///< GT: half the size
  t6,           ///< GT: a third of the size
  x6,           ///< GT of ternary curves: a sixth of the size
  short_point,  ///< a point: x, and which y
  long_point,   ///< a point over a prime field: x and y
};

/// The optional last argument of most calls, as in `pair(p, q, {.kernel = Kernel::portable})`.
/// A call reads the members that concern it, and throws std::invalid_argument for a choice that the
/// curve or the CPU does not offer.
struct Options {
  Kernel kernel = Kernel::automatic;                          ///< every call
  Algorithm algorithm = Algorithm::automatic;                 ///< pairings
  Method method = Method::automatic;                          ///< single powers and multiples
  Representation representation = Representation::automatic;  ///< single powers in GT
  unsigned threads = 1;                                       ///< calls on spans; 0 means one a core
};

///@{
/// The name of a choice, as the command spells it.
std::string_view name(Kernel kernel);
std::string_view name(Algorithm algorithm);
std::string_view name(Method method);
std::string_view name(Representation representation);
std::string_view name(Form form);
///@}

/// Whether this build has the kernel and this CPU can run it.
bool is_available(Kernel kernel);

}  // namespace char3

#pragma GCC visibility pop
