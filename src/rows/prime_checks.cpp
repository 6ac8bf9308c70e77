// Checks a row over a prime field, and finds its twist and its generators.
#include <NTL/ZZ_pEXFactoring.h>

#include <char3/prime/family.hpp>

#include <optional>
#include <sstream>

#include "rows/row.hpp"
#include "rows/seed.hpp"

namespace {

using NTL::ZZ;
using NTL::ZZ_p;
using NTL::ZZ_pE;
using NTL::ZZ_pX;

template <class... Parts>
std::string joined(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// What a family and a seed decide.
struct Numbers {
  ZZ p, r, trace;
  long twist_degree;  // of the field of the twist
  char3::prime::PointFlags flags;
};

template <class Family>
Numbers numbers_of(const ZZ& seed) {
  using Integer = char3::detail::Natural<32>;
  if (NumBits(seed) > 170) throw std::runtime_error("p is above the limit of 640 bits");
  const Integer u = Integer::from_decimal(joined(abs(seed))) * sign(seed);
  const auto converted = [](const Integer& n) {
    ZZ value;
    for (std::size_t i = n.limbs.size(); i-- > 0;)
      value = (value << 64) + NTL::conv<ZZ>(n.magnitude().limbs[i]);
    return n.is_negative() ? -value : value;
  };
  return {converted(Family::characteristic(u)), converted(Family::order(u)), converted(Family::trace(u)),
          Family::embedding_degree / 6, Family::flags};
}

Numbers checked_numbers(const std::string& family, const ZZ& seed) {
  using namespace char3::prime;
  if (family != "bn" && seed % 3 != 1)
    throw std::runtime_error(
        joined("x0 must be 1 modulo 3 in this family", -seed % 3 == 1 ? "; check its sign" : ""));
  const auto of = family == "bn"      ? numbers_of<Bn>
                  : family == "bls12" ? numbers_of<Bls<12>>
                                      : numbers_of<Bls<24>>;
  Numbers numbers = of(seed);
  if (NumBits(numbers.p) > 640)
    throw std::runtime_error(joined("p has ", NumBits(numbers.p), " bits, above the limit of 640"));
  const auto are_prime = [](const Numbers& n) {
    return n.p > 3 && ProbPrime(n.p) != 0 && ProbPrime(n.r) != 0;
  };
  if (are_prime(numbers)) return numbers;
  throw std::runtime_error(joined(ProbPrime(numbers.p) != 0 && numbers.p > 3 ? "the order r" : "p",
                                  " is not prime for x0 = ", seed,
                                  family == "bn" && are_prime(of(-seed)) ? "; check its sign" : ""));
}

/// Whether c0 + c1 i is neither a square nor a cube in F_{p^2}, as its norm is in F_p.
bool is_sextic_non_residue(long c0, long c1, long i_squared) {
  const ZZ_p norm(c0 * c0 - i_squared * c1 * c1);
  return !IsZero(norm) && power(norm, (ZZ_p::modulus() - 1) / 2) != 1 &&
         power(norm, (ZZ_p::modulus() - 1) / 3) != 1;
}

std::string advice_on_xi(long i_squared) {
  for (long c1 = 1; c1 < 256; ++c1) {
    for (long c0 = 0; c0 < 256; ++c0) {
      if (is_sextic_non_residue(c0, c1, i_squared)) return joined("c0 = ", c0, " and c1 = ", c1);
    }
  }
  return "another x0";
}

void check_non_residues(const PrimeRow& row) {
  const auto is_non_square = [](long n) { return Jacobi(rep(ZZ_p(n)), ZZ_p::modulus()) == -1; };
  if (!is_non_square(row.i_squared)) {
    long other = -1;
    while (!is_non_square(other)) --other;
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

std::string generator_of_g1(const PrimeRow& row, const Numbers& numbers) {
  const Group group(row, numbers, 1, numbers.p + 1 - numbers.trace);
  if (const auto generator = group.generator(ZZ_pE(row.b))) return *generator;
  long other = 1;
  while (other < 1000 && !group.generator(ZZ_pE(other))) ++other;
  throw std::runtime_error(joined("with b = ", row.b, " the curve has no group of order r; try b = ", other));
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
