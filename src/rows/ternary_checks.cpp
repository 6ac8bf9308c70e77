// The checks of a ternary row that need NTL.
#include <NTL/ZZ.h>
#include <NTL/lzz_pXFactoring.h>

#include <climits>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

#include "rows/arithmetic.hpp"

namespace char3::rows {
namespace {

/// Whether the trinomial has a factor whose degree divides d. In F_{3^d} the exponents count modulo 3^d - 1.
bool has_root_in_degree(long m, long k, long d) {
  const long units = NTL::power_long(3, d) - 1;
  const auto power = [](long exponent) { return NTL::zz_pX(NTL::INIT_MONO, exponent); };
  return deg(GCD(power(m % units) + power(k % units) + 2, power(units) - 1)) != 0;
}

// Tables that write the trinomial from its other end give m - k, so that is tried first.
std::string advice_on_k(long m, long k) {
  for (long i = 0; i < m; ++i) {
    const long other = i == 0 ? m - k : i;
    if (is_irreducible(m, other)) return "try k = " + std::to_string(other);
  }
  return "no k makes it irreducible for this m";
}

ZZ point_count(long m, long b) {
  const long epsilon = m % 12 == 1 || m % 12 == 11 ? b : -b;
  return NTL::power_ZZ(3, m) + 1 + epsilon * NTL::power_ZZ(3, (m + 1) / 2);
}

bool is_degenerate(const ZZ& order, const ZZ& cofactor) {
  return order <= 13 || divide(cofactor, order) != 0;
}

std::string advice_on_cofactor(long m, long b) {
  std::ostringstream advice;
  if (const ZZ own = cofactor_of(m, b); own > 0) {
    advice << "try the cofactor " << own;
  } else if (const ZZ other = cofactor_of(m, -b); other > 0) {
    advice << "no small cofactor leaves a prime; try b = " << (b > 0 ? "-1" : "+1") << " with the cofactor "
           << other;
  } else {
    advice << "no small cofactor leaves a prime, for either b";
  }
  return advice.str();
}

// Empty for a good row.
std::string fault(long m, long k, long b, const ZZ& cofactor) {
  std::ostringstream reason;
  if (!is_irreducible(m, k)) {
    reason << "the trinomial t^" << m << " + t^" << k << " + 2 is reducible over F_3; " << advice_on_k(m, k);
    return reason.str();
  }
  const ZZ count = point_count(m, b);
  const ZZ order = count / cofactor;
  if (order * cofactor != count) {
    reason << cofactor << " does not divide the number of points";
  } else if (ProbPrime(order) == 0) {
    reason << "the number of points divided by " << cofactor << " is not prime";
  } else if (is_degenerate(order, cofactor)) {
    reason << "it leaves the order " << order << ", on which the pairing is degenerate";
  } else {
    return "";
  }
  return "wrong cofactor: " + reason.str() + "; " + advice_on_cofactor(m, b);
}

}  // namespace

bool is_irreducible(long m, long k) {
  NTL::zz_p::init(3);
  for (long d = 1; d <= 6 && d < m; ++d) {
    if (has_root_in_degree(m, k, d)) return false;
  }
  NTL::zz_pX trinomial(2);
  SetCoeff(trinomial, k);
  SetCoeff(trinomial, m);
  return IterIrredTest(trinomial) != 0;
}

// A prime q that divides the number of points divides 3^(6m) - 1. So it is 7 or 13, or q - 1 shares a factor
// with m.
ZZ cofactor_of(long m, long b, long bits) {
  const ZZ count = point_count(m, b);
  const long last = NumBits(count) > 2 * bits ? LONG_MAX : to_long(SqrRoot(count));
  std::set<long> factors;
  const auto try_factor = [&](long q) {
    if (divide(count, q) != 0 && NTL::ProbPrime(q) != 0) factors.insert(q);
  };
  try_factor(7);
  try_factor(13);
  for (long prime = 5; prime <= m; ++prime) {
    if (m % prime != 0 || NTL::ProbPrime(prime) == 0) continue;
    for (long q = 2 * prime + 1; q < 1L << bits && q <= last; q += 2 * prime) try_factor(q);
  }
  ZZ rest = count;
  for (const long q : factors) {
    while (rest > q && divide(rest, q) != 0) rest /= q;
  }
  return ProbPrime(rest) != 0 && !is_degenerate(rest, count / rest) ? count / rest : ZZ(0);
}

void check_arithmetic(const TernaryRow& row) {
  const std::string reason = fault(row.m, row.k, row.b, NTL::conv<ZZ>(row.cofactor.c_str()));
  if (!reason.empty()) throw std::runtime_error(reason);
}

}  // namespace char3::rows
