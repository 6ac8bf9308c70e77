// Checks a row over a prime field, and finds its twist and its generators.
#include <NTL/ZZ_pEXFactoring.h>

#include <sstream>
#include <vector>

#include "rows/arithmetic.hpp"
#include "rows/seed.hpp"

namespace char3::rows {
namespace {

using NTL::ZZ_p;
using NTL::ZZ_pE;
using NTL::ZZ_pX;

template <class... Parts>
std::string joined(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// As the polynomials of a family ask of their argument.
struct Integer : ZZ {
  Integer(const ZZ& value) : ZZ(value) {}
  [[nodiscard]] ZZ pow(long exponent) const { return power(*this, exponent); }
};

template <class Family>
Numbers numbers_in_family(const Integer& u) {
  return {Family::characteristic(u), Family::order(u), Family::trace(u), Family::embedding_degree / 6,
          Family::flags};
}

bool takes_seed(const std::string& family, const ZZ& seed) { return family == "bn" || seed % 3 == 1; }

Numbers checked_numbers(const std::string& family, const ZZ& seed) {
  if (!takes_seed(family, seed))
    throw std::runtime_error(
        joined("x0 must be 1 modulo 3 in this family", -seed % 3 == 1 ? "; check its sign" : ""));
  if (NumBits(seed) > 170)
    throw std::runtime_error(joined("p is above the limit of ", most_bits_of_p, " bits"));
  Numbers numbers = numbers_of(family, seed);
  if (NumBits(numbers.p) > most_bits_of_p)
    throw std::runtime_error(
        joined("p has ", NumBits(numbers.p), " bits, above the limit of ", most_bits_of_p));
  if (gives_a_curve(family, seed, numbers)) return numbers;
  throw std::runtime_error(joined(
      ProbPrime(numbers.p) != 0 && numbers.p > 3 ? "the order r" : "p", " is not prime for x0 = ", seed,
      gives_a_curve(family, -seed, numbers_of(family, -seed)) ? "; check its sign" : ""));
}

bool is_non_square(long n) { return Jacobi(rep(ZZ_p(n)), ZZ_p::modulus()) == -1; }

long least_i_squared() {
  long i_squared = -1;
  while (!is_non_square(i_squared)) --i_squared;
  return i_squared;
}

/// Whether c0 + c1 i is neither a square nor a cube in F_{p^2}, as its norm is in F_p.
bool is_sextic_non_residue(long c0, long c1, long i_squared) {
  const ZZ_p norm(c0 * c0 - i_squared * c1 * c1);
  return !IsZero(norm) && power(norm, (ZZ_p::modulus() - 1) / 2) != 1 &&
         power(norm, (ZZ_p::modulus() - 1) / 3) != 1;
}

std::optional<prime::NonResidue> least_xi(long i_squared) {
  for (int c1 = 1; c1 < 256; ++c1) {
    for (int c0 = 0; c0 < 256; ++c0) {
      if (is_sextic_non_residue(c0, c1, i_squared)) return prime::NonResidue{c0, c1};
    }
  }
  return std::nullopt;
}

std::string advice_on_xi(long i_squared) {
  const auto xi = least_xi(i_squared);
  return xi ? joined("c0 = ", xi->c0, " and c1 = ", xi->c1) : "another x0";
}

void check_non_residues(const PrimeRow& row) {
  if (!is_non_square(row.i_squared)) {
    const long other = least_i_squared();
    throw std::runtime_error(joined("i^2 = ", row.i_squared, " is a square modulo p; try i^2 = ", other,
                                    " with ", advice_on_xi(other)));
  }
  if (!is_sextic_non_residue(row.c0, row.c1, row.i_squared)) {
    throw std::runtime_error(joined("c0 + c1 i = ", row.c0, " + ", row.c1,
                                    "i is a square or a cube in F_{p^2}; try ", advice_on_xi(row.i_squared)));
  }
}

// Points on y^2 = x^3 + b over the field that ZZ_pE stands for. Nothing is the point at infinity.
struct Finite {
  ZZ_pE x, y;
};
using Point = std::optional<Finite>;

Point sum(const Point& p, const Point& q) {
  if (!p || !q) return p ? p : q;
  if (p->x == q->x && p->y == -q->y) return std::nullopt;
  const ZZ_pE slope = p->x == q->x ? 3 * sqr(p->x) / (2 * p->y) : (q->y - p->y) / (q->x - p->x);
  const ZZ_pE x = sqr(slope) - p->x - q->x;
  return Finite{x, slope * (p->x - x) - p->y};
}

Point multiple(const ZZ& k, const Point& p) {
  Point result;
  for (long i = NumBits(k); i-- > 0;) result = sum(sum(result, result), bit(k, i) != 0 ? p : std::nullopt);
  return result;
}

/// One of the groups, in the field F_p[X]/(modulus).
class Group {
 public:
  /// In G2, X is ξ.
  Group(const PrimeRow& row, const Numbers& numbers, long degree, ZZ points)
      : row_(row), numbers_(numbers), degree_(degree), points_(std::move(points)) {
    const ZZ_pX x(NTL::INIT_MONO, std::max(degree / 2, 1L));
    ZZ_pE::init(degree == 1 ? x : sqr(x - row.c0) - row.i_squared * row.c1 * row.c1);
  }

  /// The short form of the generator, if the curve with this b has the group. It is the cofactor times the
  /// point with the least positive integer x that the cofactor does not kill, and the smaller y.
  [[nodiscard]] std::optional<std::string> generator(const ZZ_pE& b) const {
    for (long x = 1; !IsZero(b) && x < 200 && x <= numbers_.p; ++x) {
      const ZZ_pE square = x * x * x + b;
      if (Jacobi(rep(norm(square)), numbers_.p) != 1) continue;
      const ZZ_pE y = FindRoot(NTL::ZZ_pEX(NTL::INIT_MONO, 2) - square);
      const Point g = multiple(points_ / numbers_.r, Finite{ZZ_pE(x), is_larger(y) ? -y : y});
      if (!g) continue;
      if (multiple(numbers_.r, g)) break;
      return encoded(*g);
    }
    return std::nullopt;
  }

 private:
  /// The coefficients in the tower, highest first.
  [[nodiscard]] std::vector<ZZ> numbers_in(const ZZ_pE& a) const {
    if (degree_ == 1) return {rep(ConstTerm(rep(a)))};
    std::vector<ZZ> numbers;
    for (long n = degree_ / 2; n-- > 0;) {
      const ZZ_p high = coeff(rep(a), n + degree_ / 2);
      numbers.insert(numbers.end(), {rep(high * row_.c1), rep(coeff(rep(a), n) + high * row_.c0)});
    }
    return numbers;
  }

  [[nodiscard]] bool is_larger(const ZZ_pE& y) const { return numbers_in(-y) < numbers_in(y); }

  [[nodiscard]] std::string encoded(const Finite& p) const {
    const long bits = (NumBits(numbers_.p) + std::popcount(numbers_.flags.mask) + 7) / 8 * 8;
    ZZ all;
    for (const ZZ& number : numbers_in(p.x)) all = (all << bits) + number;
    all += ZZ(is_larger(p.y) ? numbers_.flags.larger : numbers_.flags.smaller) << (degree_ * bits - 8);
    std::string hex;
    for (; !IsZero(all); all >>= 4) hex.insert(hex.begin(), NTL::IntValToChar(all % 16));
    return hex;
  }

  const PrimeRow& row_;
  const Numbers& numbers_;
  long degree_;
  ZZ points_;
};

Group g1_of(const PrimeRow& row, const Numbers& numbers) {
  return {row, numbers, 1, numbers.p + 1 - numbers.trace};
}

long least_b(const Group& g1) {
  long b = 1;
  while (b < 1000 && !g1.generator(ZZ_pE(b))) ++b;
  return b;
}

std::string generator_of_g1(const PrimeRow& row, const Numbers& numbers) {
  const Group group = g1_of(row, numbers);
  if (const auto generator = group.generator(ZZ_pE(row.b))) return *generator;
  throw std::runtime_error(
      joined("with b = ", row.b, " the curve has no group of order r; try b = ", least_b(group)));
}

/// Of the sextic twist whose order r divides. Hess, Smart and Vercauteren, "The Eta pairing revisited",
/// section 4.
ZZ points_on_twist(const Numbers& numbers) {
  ZZ q = numbers.p;
  ZZ trace = numbers.trace;
  for (long degree = 1; degree < numbers.twist_degree; degree *= 2) {
    trace = sqr(trace) - 2 * q;
    q = sqr(q);
  }
  const ZZ f = SqrRoot((4 * q - sqr(trace)) / 3);
  const ZZ one = q + 1 - (trace + 3 * f) / 2;
  return divide(one, numbers.r) != 0 ? one : one + 3 * f;
}

}  // namespace

Numbers numbers_of(const std::string& family, const ZZ& seed) {
  return family == "bn"      ? numbers_in_family<prime::Bn>(seed)
         : family == "bls12" ? numbers_in_family<prime::Bls<12>>(seed)
                             : numbers_in_family<prime::Bls<24>>(seed);
}

bool gives_a_curve(const std::string& family, const ZZ& seed, const Numbers& numbers) {
  return takes_seed(family, seed) && numbers.p > 3 && ProbPrime(numbers.r) != 0 && ProbPrime(numbers.p) != 0;
}

std::optional<PrimeRow> least_row(const std::string& family, const std::string& seed,
                                  const Numbers& numbers) try {
  ZZ_p::init(numbers.p);
  PrimeRow row{.family = family, .seed = seed, .i_squared = least_i_squared()};
  const auto xi = least_xi(row.i_squared);
  if (!xi || row.i_squared < -255) return std::nullopt;
  row.c0 = xi->c0;
  row.c1 = xi->c1;
  row.b = least_b(g1_of(row, numbers));
  facts_of(row);
  return row;
} catch (const std::runtime_error&) {  // a tiny curve may lack a generator
  return std::nullopt;
}

PrimeFacts facts_of(const PrimeRow& row) {
  const ZZ seed = SeedReader(row.seed).read();
  const Numbers numbers = checked_numbers(row.family, seed);
  ZZ_p::init(numbers.p);
  check_non_residues(row);
  const std::string g1 = generator_of_g1(row, numbers);

  const Group twist(row, numbers, numbers.twist_degree, points_on_twist(numbers));
  const auto xi = NTL::conv<ZZ_pE>(ZZ_pX(NTL::INIT_MONO, 1));
  for (const bool is_d_type : {true, false}) {
    if (const auto g2 = twist.generator(is_d_type ? row.b / xi : row.b * xi))
      return {joined(seed), NumBits(numbers.p), NumBits(numbers.r), is_d_type, g1, *g2};
  }
  throw std::runtime_error("neither twist has a generator with an integer x; try another c0");
}

}  // namespace char3::rows
