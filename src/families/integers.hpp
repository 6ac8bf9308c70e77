// Integers and polynomials over them. NTL's ZZ and ZZX have no modulus to set, so curves and threads never
// disturb one another or the caller.
#pragma once

#include <NTL/ZZX.h>

#include <char3/bytes.hpp>

#include <optional>

#include "platform/process_lock.hpp"

namespace char3::families::internal {

using NTL::ZZ;
using NTL::ZZX;

/// Every public call that computes holds one. An NTL that was built without threads keeps its scratch numbers
/// in statics, so there the calls take turns. Copying, comparing and freeing numbers need no turn.
#if defined(NTL_THREADS)
struct [[maybe_unused]] NtlTurn {};
#else
using NtlTurn = platform::ProcessLock<ZZ>;
#endif

/// Puts the caller's NTL random stream back when it ends. NTL draws from that stream to test primes, and so
/// in any product, quotient or resultant of ZZX that needs a new prime for its transforms.
using KeptRandomStream = NTL::RandomStreamPush;

std::string decimal(const ZZ& n);
ZZ from_big_endian(Bytes bytes);
/// Appends `size` big-endian bytes.
void append_big_endian(const ZZ& n, std::size_t size, std::vector<std::uint8_t>& out);
std::size_t byte_length(const ZZ& n);
/// A decimal or 0x integer, with or without a sign.
Decoded<ZZ> parse_integer(std::string_view text);

/// The nearest integer to a / b.
ZZ rounded_quotient(const ZZ& a, const ZZ& b);
/// The residue of least absolute value.
ZZ balanced(const ZZ& a, const ZZ& modulus);
/// 1/a, or 0 if there is none.
ZZ inverse_or_zero(const ZZ& a, const ZZ& modulus);
bool is_prime(const ZZ& n);
/// Ascending, each once.
std::vector<long> prime_factors(long n);

ZZ evaluate(const ZZX& f, const ZZ& x);
ZZX cyclotomic_polynomial(long k);
/// X^k - 1 over that.
ZZX cyclotomic_cofactor(long k);
/// The digits of n >= 0, as the coefficients of a polynomial.
ZZX digits_in_base(ZZ n, const ZZ& base);

/// What is left of the arithmetic that the expressions of one curve may ask for: under a second's worth.
struct ExpansionBudget {
  long words = 3'000'000;
};

/// In lowest terms, with a positive denominator.
struct RationalPolynomial {
  ZZX numerator;
  ZZ denominator{1};

  /// Text such as "(x-1)^2*(x^2+1)/3+x" or "-(2^62+1)", with no spaces. Throws CurveError.
  static RationalPolynomial parse(std::string_view text, ExpansionBudget& budget);
  static RationalPolynomial in_lowest_terms(const ZZX& numerator, const ZZ& denominator);

  [[nodiscard]] std::string to_string(char variable) const;
  /// Nothing if the value is not an integer.
  [[nodiscard]] std::optional<ZZ> at(const ZZ& x) const;
  /// The quotient and the remainder.
  [[nodiscard]] std::pair<RationalPolynomial, RationalPolynomial> divided_by(
      const RationalPolynomial& b) const;
};

/// f(g(x)).
RationalPolynomial compose(const ZZX& f, const RationalPolynomial& g);

}  // namespace char3::families::internal
