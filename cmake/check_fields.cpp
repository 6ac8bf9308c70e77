// Checks the arithmetic of the rows of a fields file. The arguments are line, m, k, b and cofactor for each.
// Prints "LINE: reason" and fails at the first bad row.
#include <NTL/ZZ.h>
#include <NTL/lzz_pXFactoring.h>

#include <iostream>
#include <sstream>
#include <string>

namespace {

// Empty for a good row.
std::string fault(long m, long k, long b, const NTL::ZZ& cofactor) {
  std::ostringstream reason;
  NTL::zz_pX trinomial(2);
  SetCoeff(trinomial, k);
  SetCoeff(trinomial, m);
  const long epsilon = m % 12 == 1 || m % 12 == 11 ? b : -b;
  const NTL::ZZ count = NTL::power_ZZ(3, m) + 1 + epsilon * NTL::power_ZZ(3, (m + 1) / 2);
  const NTL::ZZ order = count / cofactor;

  if (DetIrredTest(trinomial) == 0) {
    reason << "the trinomial t^" << m << " + t^" << k << " + 2 is reducible over F_3";
  } else if (order * cofactor != count) {
    reason << "wrong cofactor: " << cofactor << " does not divide the number of points, " << count;
  } else if (ProbPrime(order) == 0) {
    reason << "wrong cofactor: the number of points divided by " << cofactor << " is not prime: " << order;
  } else if (order <= 13 || divide(cofactor, order) != 0) {
    reason << "wrong cofactor: it leaves the order " << order << ", on which the pairing is degenerate";
  }
  return reason.str();
}

}  // namespace

int main(int argc, char** argv) {
  NTL::zz_p::init(3);
  for (int i = 1; i + 4 < argc; i += 5) {
    const std::string reason = fault(std::stol(argv[i + 1]), std::stol(argv[i + 2]), std::stol(argv[i + 3]),
                                     NTL::conv<NTL::ZZ>(static_cast<const char*>(argv[i + 4])));
    if (reason.empty()) continue;
    std::cout << argv[i] << ": " << reason << '\n';
    return 1;
  }
}
