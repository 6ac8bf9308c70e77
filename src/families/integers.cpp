#include "families/integers.hpp"

#include <char3/detail/backend.hpp>
#include <char3/families/curve.hpp>

#include <algorithm>
#include <sstream>

namespace char3::families::internal {
namespace {

/// Sums, products, powers and brackets over integers and x, with division by constants.
class PolynomialReader {
 public:
  PolynomialReader(std::string_view text, ExpansionBudget& budget) : rest_(text), budget_(budget) {}

  RationalPolynomial read() {
    RationalPolynomial value = sum(0);
    if (!rest_.empty()) fail("expected an operator");
    return value;
  }

 private:
  static constexpr long highest_degree = 256;
  static constexpr long most_bits = 1 << 15;
  static constexpr int deepest = 16;

  bool take(std::string_view token) {
    const bool is_next = rest_.starts_with(token);
    if (is_next) rest_.remove_prefix(token.size());
    return is_next;
  }

  [[noreturn]] void fail(const std::string& problem) const {
    if (rest_.empty()) throw CurveError(problem + " at the end");
    const bool may_be_hex = rest_[0] >= 'a' && rest_[0] <= 'f';
    throw CurveError(problem + " at '" + std::string(rest_.substr(0, 12)) + "'" +
                     (may_be_hex ? "; put 0x before hex" : ""));
  }

  /// The result of one operation, whose cost is about its size in words, and more with a common factor to
  /// find.
  RationalPolynomial within_limits(ZZX numerator, ZZ denominator) {
    const long bits = std::max(MaxBits(numerator), NumBits(denominator));
    if (deg(numerator) > highest_degree) throw CurveError("the degree is above the limit of 256");
    if (bits > most_bits) throw CurveError("a number has over 32,768 bits");
    const bool is_integral = IsOne(denominator);
    budget_.words -= 4 + (deg(numerator) + 1) * (bits / 64 + 1) * (is_integral ? 1 : 8);
    if (budget_.words < 0)
      throw CurveError("the expressions take too long to expand; write out their values");
    return is_integral ? RationalPolynomial{std::move(numerator), std::move(denominator)}
                       : RationalPolynomial::in_lowest_terms(numerator, denominator);
  }

  RationalPolynomial times(const RationalPolynomial& a, const RationalPolynomial& b) {
    return within_limits(a.numerator * b.numerator, a.denominator * b.denominator);
  }

  RationalPolynomial sum(int depth) {
    RationalPolynomial total;
    do {
      const long sign = take("-") ? -1 : 1;
      if (sign > 0) take("+");
      const auto [numerator, denominator] = product(depth);
      if (!IsOne(denominator)) total.numerator *= denominator;
      const ZZX term = IsOne(total.denominator) ? numerator : numerator * total.denominator;
      total = within_limits(sign > 0 ? total.numerator + term : total.numerator - term,
                            total.denominator * denominator);
    } while (rest_.starts_with('+') || rest_.starts_with('-'));
    return total;
  }

  RationalPolynomial product(int depth) {
    RationalPolynomial total = factor(depth);
    while (true) {
      if (take("/")) {
        const auto [numerator, denominator] = factor(depth);
        if (deg(numerator) != 0) throw CurveError("a divisor must be a number other than 0");
        total = within_limits(total.numerator * denominator, total.denominator * numerator[0]);
      } else if (take("*") || rest_.starts_with('x') || rest_.starts_with('(')) {
        total = times(total, factor(depth));
      } else {
        return total;
      }
    }
  }

  RationalPolynomial factor(int depth) {
    RationalPolynomial base{ZZX(NTL::INIT_MONO, 1)};
    if (take("(")) {
      if (depth == deepest) fail("too many brackets");
      base = sum(depth + 1);
      if (!take(")")) fail("expected )");
    } else if (!take("x")) {
      base = {ZZX(integer())};
    }
    if (!take("^") && !take("**")) return base;
    const ZZ exponent = integer();
    RationalPolynomial power{ZZX(1)};
    for (long i = NumBits(exponent); i-- > 0;) {
      power = times(power, power);
      if (bit(exponent, i) != 0) power = times(power, base);
    }
    return power;
  }

  ZZ integer() {
    const bool is_hex = rest_.starts_with("0x");
    const auto digits =
        rest_.substr(0, rest_.find_first_not_of(is_hex ? "0123456789abcdef" : "0123456789", is_hex ? 2 : 0));
    const auto value = parse_integer(digits);
    if (!value) fail(digits.empty() ? "expected a number, x or (" : std::string(describe(value.reason())));
    rest_.remove_prefix(digits.size());
    return *value;
  }

  std::string_view rest_;
  ExpansionBudget& budget_;
};

}  // namespace

std::string decimal(const ZZ& n) {
  std::ostringstream text;
  text << n;
  return text.str();
}

ZZ from_big_endian(Bytes bytes) {
  const std::vector<std::uint8_t> reversed(bytes.rbegin(), bytes.rend());
  return NTL::ZZFromBytes(reversed.data(), std::ssize(reversed));
}

void append_big_endian(const ZZ& n, std::size_t size, std::vector<std::uint8_t>& out) {
  out.resize(out.size() + size);
  const auto added = std::span(out).last(size);
  BytesFromZZ(added.data(), n, std::ssize(added));
  std::reverse(added.begin(), added.end());
}

std::size_t byte_length(const ZZ& n) { return static_cast<std::size_t>(NumBytes(n)); }

Decoded<ZZ> parse_integer(std::string_view text) {
  const auto integer = detail::parse_integer(text);
  if (!integer) return integer.reason();
  return from_big_endian(integer->magnitude) * (integer->is_negative ? -1 : 1);
}

ZZ rounded_quotient(const ZZ& a, const ZZ& b) { return (2 * a + b) / (2 * b); }

ZZ balanced(const ZZ& a, const ZZ& modulus) { return a - modulus * rounded_quotient(a, modulus); }

ZZ inverse_or_zero(const ZZ& a, const ZZ& modulus) {
  ZZ inverse;
  return InvModStatus(inverse, a % modulus, modulus) == 0 ? inverse : ZZ(0);
}

bool is_prime(const ZZ& n) { return ProbPrime(n, 16) != 0; }

std::vector<long> prime_factors(long n) {
  std::vector<long> primes;
  for (long q = 2; n > 1; ++q) {
    if (n % q == 0) primes.push_back(q);
    while (n % q == 0) n /= q;
  }
  return primes;
}

ZZ evaluate(const ZZX& f, const ZZ& x) {
  ZZ value;
  for (long i = deg(f); i >= 0; --i) value = value * x + f[i];
  return value;
}

ZZX cyclotomic_polynomial(long k) {
  const KeptRandomStream stream;
  return (ZZX(NTL::INIT_MONO, k) - 1) / cyclotomic_cofactor(k);
}

ZZX cyclotomic_cofactor(long k) {
  const KeptRandomStream stream;
  ZZX f(1);
  for (long d = 1; d < k; ++d) {
    if (k % d == 0) f *= cyclotomic_polynomial(d);
  }
  return f;
}

ZZX digits_in_base(ZZ n, const ZZ& base) {
  ZZX digits;
  for (long i = 0; !IsZero(n); ++i, n /= base) SetCoeff(digits, i, n % base);
  return digits;
}

RationalPolynomial RationalPolynomial::parse(std::string_view text, ExpansionBudget& budget) {
  return PolynomialReader(text, budget).read();
}

RationalPolynomial RationalPolynomial::in_lowest_terms(const ZZX& numerator, const ZZ& denominator) {
  const ZZ common = GCD(content(numerator), denominator) * sign(denominator);
  return {numerator / common, denominator / common};
}

std::string RationalPolynomial::to_string(char variable) const {
  std::string text;
  for (long i = deg(numerator); i >= 0; --i) {
    const ZZ& c = numerator[i];
    if (IsZero(c)) continue;
    text += text.empty() ? (c < 0 ? "-" : "") : (c < 0 ? " - " : " + ");
    if (i == 0 || abs(c) != 1) text += decimal(abs(c)) + (i == 0 ? "" : "*");
    if (i > 0) text += variable;
    if (i > 1) text += "^" + std::to_string(i);
  }
  if (text.empty()) return "0";
  return IsOne(denominator) ? text : "(" + text + ")/" + decimal(denominator);
}

std::optional<ZZ> RationalPolynomial::at(const ZZ& x) const {
  ZZ value;
  return divide(value, evaluate(numerator, x), denominator) != 0 ? std::optional(value) : std::nullopt;
}

std::pair<RationalPolynomial, RationalPolynomial> RationalPolynomial::divided_by(
    const RationalPolynomial& b) const {
  ZZX quotient;
  ZZX remainder;
  PlainPseudoDivRem(quotient, remainder, numerator, b.numerator);
  const ZZ scale =
      denominator * power(LeadCoeff(b.numerator), std::max(deg(numerator) - deg(b.numerator) + 1, 0L));
  return {in_lowest_terms(quotient * b.denominator, scale), in_lowest_terms(remainder, scale)};
}

RationalPolynomial compose(const ZZX& f, const RationalPolynomial& g) {
  ZZX sum;
  for (long i = deg(f); i >= 0; --i) sum = sum * g.numerator + f[i] * power(g.denominator, deg(f) - i);
  return RationalPolynomial::in_lowest_terms(sum, power(g.denominator, deg(f)));
}

}  // namespace char3::families::internal
