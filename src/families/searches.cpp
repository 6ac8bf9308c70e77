#include "families/searches.hpp"

#include <NTL/ZZ_pXFactoring.h>

#include <cmath>
#include <numeric>
#include <set>

#include "families/points.hpp"
#include "families/powers.hpp"

namespace char3::families::internal {
namespace {

constexpr long search_limit = 1000;  // for a constant of the equation or the modulus, or a point

/// c^((p - 1)/n) for small integers c, where n divides p - 1. Only a prime c costs a power.
class PowerResidues {
 public:
  PowerResidues(const ZZ& p, long n) : p_(p), exponent_((p - 1) / n) {}

  const ZZ& operator()(long c) {
    if (const auto found = known_.find(c); found != known_.end()) return found->second;
    const long factor = c < -1 ? -1 : c > 1 ? prime_factors(c)[0] : c;
    const ZZ value =
        factor == c ? PowerMod(ZZ(c) % p_, exponent_, p_) : (*this)(factor) * (*this)(c / factor) % p_;
    return known_.emplace(c, value).first->second;
  }

 private:
  ZZ p_;
  ZZ exponent_;
  std::map<long, ZZ> known_;
};

/// Whether `order` kills `count` random points that are finite after multiplying by `cofactor`: points of the
/// curve for a `character` of 1, and of its quadratic twist for -1. With d = x^3 + ax + b, the point (dx,
/// d^2) lies on the twist by d, so no square root is needed.
bool kills_points(const Equation& curve, long character, const ZZ& cofactor, const ZZ& order, long count) {
  const Field& field = curve.a.field();
  for (long tries = 0; count > 0 && tries < search_limit; ++tries) {
    const Fpk x = field(ZZX(RandomBnd(field.p)));
    const Fpk d = curve.right_side(x);
    if (Jacobi(ConstTerm(d.coefficients()), field.p) != character) continue;
    const Equation twist{curve.a * d.square(), curve.b * d.square() * d};
    const CurvePoint multiple = raised(CurvePoint(twist, d * x, d.square()), cofactor);
    if (!raised(multiple, order).is_infinite()) return false;
    count -= multiple.is_infinite() ? 0 : 1;
  }
  return count == 0;
}

/// Whether some X^k - c is irreducible.
bool has_binomial(const ZZ& p, long k) {
  const auto primes = prime_factors(k);
  return std::all_of(primes.begin(), primes.end(), [&](long q) { return p % q == 1; }) &&
         (k % 4 != 0 || p % 4 == 1);
}

/// The first of 1, -1, 2, -2, ... that is accepted.
template <class Accept>
std::optional<long> first_constant(const Accept& accept) {
  for (long size = 1; size < search_limit; ++size) {
    if (accept(size)) return size;
    if (accept(-size)) return -size;
  }
  return std::nullopt;
}

/// Where there is one, X^k - c is irreducible exactly when c is no q-th power for any prime q in k.
std::optional<ZZX> first_binomial(const ZZ& p, long k) {
  const auto primes = prime_factors(k);
  const long n = std::accumulate(primes.begin(), primes.end(), 1L, std::multiplies<>());
  PowerResidues residue(p, n);
  const auto c = first_constant([&](long candidate) {
    return std::all_of(primes.begin(), primes.end(),
                       [&](long q) { return PowerMod(residue(candidate), n / q, p) > 1; });
  });
  return c ? std::optional(ZZX(NTL::INIT_MONO, k) - *c) : std::nullopt;
}

/// Two cheap tests spare most full ones. For odd k, X -> -X takes the trinomial of -c to that of c. By
/// Stickelberger's theorem, the discriminant of an irreducible polynomial is a square exactly if k is odd.
std::optional<ZZX> first_trinomial(const ZZ& p, long k, const Progress& progress) {
  const auto trinomial = [&](long c) { return ZZX(NTL::INIT_MONO, k) + ZZX(NTL::INIT_MONO, 1) + c; };
  const auto c = first_constant([&](long candidate) {
    if (k % 2 != 0 && candidate < 0) return false;
    const ZZ discriminant =
        (NTL::power_ZZ(k, k) * NTL::power_ZZ(candidate, k - 1) + NTL::power_ZZ(1 - k, k - 1)) *
        (k / 2 % 2 == 0 ? 1 : -1);
    if (Jacobi(discriminant % p, p) != (k % 2 != 0 ? 1 : -1)) return false;
    progress("trying the modulus " + RationalPolynomial{trinomial(candidate)}.to_string('X'));
    return is_irreducible(trinomial(candidate), p);
  });
  return c ? std::optional(trinomial(*c)) : std::nullopt;
}

long euclid_steps(ZZ a, ZZ b) {
  long steps = 0;
  for (; !IsZero(b); ++steps) {
    a %= b;
    swap(a, b);
  }
  return steps;
}

}  // namespace

// For r > 4 sqrt(p), one point of order r proves the number of points. Otherwise they are counted, or points
// of the curve and of its quadratic twist are tested, after Mestre. One of those two groups is within
// 3 p^(1/4) of cyclic, so a wrong t passes a round with probability at most 16/p^(1/4), and at most 1/2.
bool has_its_order(const Parameters& curve) {
  const auto& [p, r, t] = std::tie(curve.p, curve.r, curve.t);
  const Field field(p, ZZX(NTL::INIT_MONO, 1));
  const Equation equation{field(ZZX(curve.a)), field(ZZX(curve.b))};
  if (p < search_limit) {
    long trace = 0;
    for (long x = 0; x < p; ++x) trace -= Jacobi(ConstTerm(equation.right_side(field(x)).coefficients()), p);
    return t == trace;
  }
  if (sqr(r) > 16 * p) return kills_points(equation, 1, (p + 1 - t) / r, r, 1);
  const long rounds = 1 + 64 / std::max((NumBits(p) - 1) / 4 - 4, 1L);
  return kills_points(equation, 1, ZZ(1), p + 1 - t, rounds) &&
         kills_points(equation, -1, ZZ(1), p + 1 + t, rounds);
}

// Two constants give the same twist if their quotient is a sixth power, or for D = 1 a fourth.
bool find_coefficient(Parameters& curve, const Progress& progress) {
  const bool is_b = curve.discriminant == 3;
  const long automorphisms = is_b ? 6 : 4;
  const long twists = std::gcd(automorphisms, (curve.p - 1) % automorphisms);
  PowerResidues residue(curve.p, twists);
  std::set<ZZ> tried;
  for (long c = 1; c <= search_limit && c < curve.p && std::ssize(tried) < twists; ++c) {
    if (!tried.insert(residue(c)).second) continue;
    progress((is_b ? "trying b = " : "trying a = ") + std::to_string(c));
    (is_b ? curve.b : curve.a) = c;
    if (has_its_order(curve)) return true;
  }
  return false;
}

bool is_irreducible(const ZZX& f, const ZZ& p) {
  const NTL::ZZ_pPush callers_modulus(p);
  return IterIrredTest(NTL::conv<NTL::ZZ_pX>(f)) != 0;
}

std::optional<ZZX> first_modulus(const ZZ& p, long k, const Progress& progress) {
  return has_binomial(p, k) ? first_binomial(p, k) : first_trinomial(p, k, progress);
}

// The seconds here and below are fitted to NTL 11.5 on a Xeon at 2.6 GHz.
bool modulus_takes_minutes(const ZZ& p, long k) {
  const double size = static_cast<double>(NumBits(p)) / 1024;
  const double seconds_a_test = 0.0074 * static_cast<double>(k) * std::pow(size, 2.25);
  return !has_binomial(p, k) && seconds_a_test * static_cast<double>(k) / 2 > 60;
}

// Like Euclid's algorithm, LLL takes few steps, however large the numbers, if they are short polynomials in
// one x0. So the steps on the lattice's entries measure its work. Random ones take 600 for each 1,024 bits.
bool relation_takes_minutes(const ZZ& z, long dimension, const ZZ& multiple) {
  long steps = 0;
  for (long i = 1; i < dimension; ++i)
    steps = std::max(steps, euclid_steps(multiple, PowerMod(z % multiple, i, multiple)));
  const double size = static_cast<double>(steps) / 600;
  return 0.155 * std::pow(static_cast<double>(dimension) / 16, 2.7) * std::pow(size, 2.45) > 100;
}

}  // namespace char3::families::internal
