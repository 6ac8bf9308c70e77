// The checks of a ternary row that need NTL.
#include <NTL/ZZ.h>
#include <NTL/lzz_pXFactoring.h>

#include <sstream>
#include <stdexcept>
#include <string>

#include "rows/row.hpp"

namespace {

using NTL::ZZ;

bool is_irreducible(long m, long k) {
  NTL::zz_pX trinomial(2);
  SetCoeff(trinomial, k);
  SetCoeff(trinomial, m);
  return IterIrredTest(trinomial) != 0;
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

// The cofactor that leaves the largest prime factor, if trial division finds all the others; else 0.
ZZ cofactor_of(const ZZ& count) {
  ZZ rest = count;
  NTL::PrimeSeq primes;
  for (long q = primes.next(); q < 1 << 24 && q < rest; q = primes.next()) {
    while (rest > q && divide(rest, q) != 0) rest /= q;
  }
  return ProbPrime(rest) != 0 && !is_degenerate(rest, count / rest) ? count / rest : ZZ(0);
}

std::string advice_on_cofactor(long m, long b) {
  std::ostringstream advice;
  if (const ZZ own = cofactor_of(point_count(m, b)); own > 0) {
    advice << "try the cofactor " << own;
  } else if (const ZZ other = cofactor_of(point_count(m, -b)); other > 0) {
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

void check_arithmetic(const TernaryRow& row) {
  NTL::zz_p::init(3);
  const std::string reason = fault(row.m, row.k, row.b, NTL::conv<ZZ>(row.cofactor.c_str()));
  if (!reason.empty()) throw std::runtime_error(reason);
}
