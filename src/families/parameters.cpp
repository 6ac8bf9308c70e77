// Derives and checks a curve's parameters.
#include "families/parameters.hpp"

#include <NTL/ZZ_pXFactoring.h>

#include <char3/families/curve.hpp>

#include <boost/algorithm/string.hpp>
#include <numeric>

#include "families/lattice.hpp"
#include "families/points.hpp"
#include "families/powers.hpp"

namespace char3::families::internal {
namespace {

constexpr long most_bits_of_p = 4096;
constexpr long highest_k = 64;
constexpr long search_limit = 1000;  // for a constant of the equation or the modulus, or a point

bool is_irreducible(const ZZX& f, const ZZ& p) {
  const NTL::ZZ_pPush callers_modulus(p);
  return IterIrredTest(NTL::conv<NTL::ZZ_pX>(f)) != 0;
}

/// Whether some X^k - c is irreducible.
bool has_binomial(const ZZ& p, long k) {
  const auto primes = prime_factors(k);
  return std::all_of(primes.begin(), primes.end(), [&](long q) { return p % q == 1; }) &&
         (k % 4 != 0 || p % 4 == 1);
}

/// Whether `order` kills the first `count` points that are finite after multiplying by `cofactor`.
bool kills_points(const Equation& curve, const ZZ& cofactor, const ZZ& order, int count) {
  bool all_die = true;
  first_point(curve, curve.a.field()(0), 1, search_limit, [&](const CurvePoint& point) {
    const CurvePoint multiple = raised(point, cofactor);
    all_die &= raised(multiple, order).is_infinite();
    count -= multiple.is_infinite() ? 0 : 1;
    return !all_die || count == 0 ? point : point.one();
  });
  return all_die && count == 0;
}

/// Each step reads or derives some parameters, and relies on the checks of the steps before it.
class Derivation {
 public:
  Derivation(const Section& section, bool is_built_in) : section_(section), is_built_in_(is_built_in) {}

  Parameters run() {
    c_.name = section_.name;
    if (has("construction")) c_.construction = section_.entries.at("construction").value;
    if (has("level")) c_.level = small_integer("level", 0, 1 << 20);
    require(has("k"), "k", "k is missing; give it, or a family");
    c_.k = small_integer("k", 2, highest_k);
    require(!has("d") || integer("d") >= 0, "d",
            "D is that of 4p - t^2 = D y^2, so write it without its minus sign");
    if (has("d")) c_.discriminant = small_integer("d", 0, std::numeric_limits<int>::max());
    find_sizes();
    check_order();
    find_modulus();
    find_equation();
    find_vectors();
    return c_;
  }

 private:
  void require(bool holds, std::string_view key, const std::string& problem) const {
    if (!holds) section_.fail(key, problem);
  }

  [[nodiscard]] bool has(std::string_view key) const { return section_.entries.contains(key); }

  /// Lower-case, with spaces for separators.
  [[nodiscard]] std::string text_of(const std::string& key) const {
    require(has(key), key, key + " is missing");
    std::string text = boost::to_lower_copy(section_.entries.at(key).value, std::locale::classic());
    std::replace_if(text.begin(), text.end(), boost::is_any_of(",;[]"), ' ');
    require(text.find_first_not_of(' ') != std::string::npos, key, key + " has no value");
    return text;
  }

  [[nodiscard]] RationalPolynomial polynomial(const std::string& key) const {
    std::string text;
    std::istringstream words(text_of(key));
    for (std::string word; words >> word; text += word) {
      const bool splits_a_number = !text.empty() && std::isalnum(static_cast<unsigned char>(text.back())) &&
                                   std::isxdigit(static_cast<unsigned char>(word[0]));
      require(!splits_a_number, key, key + ": a space or a comma inside a number; write it as one word");
    }
    try {
      return RationalPolynomial::parse(text);
    } catch (const CurveError& error) {
      section_.fail(key, key + ": " + error.what());
    }
  }

  [[nodiscard]] ZZ integer(const std::string& key) const {
    const auto [numerator, denominator] = polynomial(key);
    require(deg(numerator) <= 0 && IsOne(denominator), key, key + " must be an integer");
    return ConstTerm(numerator);
  }

  [[nodiscard]] long small_integer(const std::string& key, long least, long most) const {
    const ZZ n = integer(key);
    require(n >= least && n <= most, key,
            key + " must be from " + std::to_string(least) + " to " + std::to_string(most));
    return to_long(n);
  }

  /// f(x0) / divisor, which must be what the section says of it, if anything.
  [[nodiscard]] ZZ value_at_x0(const std::string& key, const RationalPolynomial& f, const ZZ& divisor) const {
    const auto value = f.at(c_.family->x0);
    require(value.has_value(), "x0", key + "(x0) is not an integer");
    require(divide(*value, divisor) != 0, "r_cofactor", "r_cofactor does not divide r(x0)");
    require(!has(key) || integer(key) * divisor == *value, key,
            key + " is not " + key + "(x0)" + (key == "r" ? " / r_cofactor" : ""));
    return *value / divisor;
  }

  void find_sizes() {
    if (has("x0") || has("p(x)") || has("r(x)") || has("t(x)")) {
      c_.family = {polynomial("p(x)"), polynomial("r(x)"), polynomial("t(x)"), integer("x0"),
                   has("r_cofactor") ? integer("r_cofactor") : ZZ(1)};
      require(NumBits(c_.family->x0) <= most_bits_of_p, "x0", "x0 has over 4,096 bits");
      require(c_.family->r_cofactor > 0, "r_cofactor", "r_cofactor must be positive");
      c_.p = value_at_x0("p", c_.family->p, ZZ(1));
      c_.r = value_at_x0("r", c_.family->r, c_.family->r_cofactor);
      c_.t = value_at_x0("t", c_.family->t, ZZ(1));
    } else {
      require(!has("r_cofactor") || integer("r_cofactor") == 1, "r_cofactor", "r_cofactor needs r(x) and x0");
      c_.p = integer("p");
      c_.r = integer("r");
      c_.t = integer("t");
    }
    require(NumBits(c_.p) <= most_bits_of_p, "p",
            "p has " + std::to_string(NumBits(c_.p)) + " bits, above the limit of 4,096");
    require(c_.p > 3 && (is_built_in_ || is_prime(c_.p)), has("p") ? "p" : "x0",
            std::string(has("p") ? "p" : "p(x0)") + " is not a prime above 3");
  }

  void check_order() const {
    const auto& [p, r, t] = std::tie(c_.p, c_.r, c_.t);
    const ZZ gap = 4 * p - sqr(t);
    require(gap > 0, "t", "wrong order: t is outside Hasse's bound, t^2 < 4p");
    require(r > 2 && divide(p + 1 - t, r) != 0, "r",
            "wrong order: r does not divide the number of points, p + 1 - t");
    require(is_built_in_ || is_prime(r), "r",
            "r is not prime" + std::string(c_.family ? "; r_cofactor takes out small factors" : ""));
    long degree = 1;
    while (degree <= highest_k && !IsOne(PowerMod(p % r, degree, r))) ++degree;
    require(degree == c_.k, "k",
            "the embedding degree is " + (degree > highest_k ? "over 64" : std::to_string(degree)) +
                ", not k = " + std::to_string(c_.k));
    require(c_.discriminant == 0 || sqr(SqrRoot(gap / c_.discriminant)) * c_.discriminant == gap, "d",
            "4p - t^2 is not D times a square");
    if (is_built_in_) return;
    const ZZ twist_order = Splitter(c_.frobenius_polynomial(), c_.k).norm();
    for (const ZZ& order : {p + 1 - t, twist_order, power(p, c_.k) - 1}) {
      require(divide(order, sqr(r)) == 0, "r", "r^2 divides the order of a group that holds G1, G2 or GT");
    }
  }

  // The first irreducible X^k - c if there is one, else X^k + X + c, for c = 1, -1, 2, -2, ...
  void find_modulus() {
    if (has("modulus")) {
      const auto [f, denominator] = polynomial("modulus");
      require(deg(f) == c_.k && IsOne(LeadCoeff(f)) && IsOne(denominator), "modulus",
              "the modulus must be monic of degree k, with integer coefficients");
      require(is_built_in_ || is_irreducible(f, c_.p), "modulus", "the modulus is reducible over F_p");
      c_.modulus = f;
      return;
    }
    const bool is_binomial = has_binomial(c_.p, c_.k);
    for (long c = 1; c<search_limit; c = c> 0 ? -c : 1 - c) {
      c_.modulus = ZZX(NTL::INIT_MONO, c_.k) + (is_binomial ? ZZX(-c) : ZZX(NTL::INIT_MONO, 1) + c);
      if (is_irreducible(c_.modulus, c_.p)) return;
    }
    section_.fail("modulus", "no small binomial or trinomial is irreducible; give a modulus");
  }

  /// For r > 4 sqrt(p), one point of order r proves the number of points. Otherwise they are counted, or by
  /// Mestre's theorem it is enough to test points of the curve and of its quadratic twist.
  [[nodiscard]] bool has_the_order(const Field& field) const {
    const ZZ& p = c_.p;
    const Equation curve{field(ZZX(c_.a)), field(ZZX(c_.b))};
    if (p < search_limit) {
      long trace = 0;
      for (long x = 0; x < p; ++x) trace -= Jacobi(ConstTerm(curve.right_side(field(x)).coefficients()), p);
      return c_.t == trace;
    }
    if (sqr(c_.r) > 16 * p) return kills_points(curve, (p + 1 - c_.t) / c_.r, c_.r, 1);
    long d = 2;
    while (Jacobi(ZZ(d), p) >= 0) ++d;
    return kills_points(curve, ZZ(1), p + 1 - c_.t, 32) &&
           kills_points({curve.a * d * d, curve.b * d * d * d}, ZZ(1), p + 1 + c_.t, 32);
  }

  // y^2 = x^3 + c for D = 3, or x^3 + cx for D = 1, with the least c > 0.
  void find_equation() {
    const Field field(c_.p, c_.modulus);
    if (has("a") || has("b")) {
      c_.a = has("a") ? integer("a") : ZZ(0);
      c_.b = has("b") ? integer("b") : ZZ(0);
      require(!IsZero((4 * power(c_.a, 3) + 27 * sqr(c_.b)) % c_.p), "b", "the curve is singular");
      require(is_built_in_ || has_the_order(field), "b",
              "wrong order: y^2 = x^3 + ax + b does not have p + 1 - t points");
    } else {
      require(c_.discriminant == 1 || c_.discriminant == 3, "d",
              "a and b are missing; they can be found only for D = 1 or 3");
      ZZ& constant = c_.discriminant == 3 ? c_.b : c_.a;
      for (constant = 1; !has_the_order(field); ++constant) {
        require(constant < search_limit && constant + 1 < c_.p, "t",
                "wrong order: no twist has p + 1 - t points");
      }
    }
    // A supersingular curve has its other automorphisms only over F_{p^2}, and k = 2.
    c_.twist_degree = std::gcd(c_.k, IsZero(c_.a % c_.p) ? 6L : IsZero(c_.b % c_.p) ? 4L : 2L);
    require(!has("twist_degree") || integer("twist_degree") == c_.twist_degree, "twist_degree",
            "the twist's degree is " + std::to_string(c_.twist_degree));
  }

  /// A relation for z, which has order n modulo r.
  [[nodiscard]] ZZX relation(const std::string& key, const ZZ& z, long n, long most_terms,
                             const ZZ& multiple) const {
    if (!has(key)) {
      const auto found = short_relation(z, n, deg(cyclotomic_polynomial(n)), c_.r, multiple);
      require(found.has_value(), key, "every short " + key + " is degenerate");
      return *found;
    }
    ZZX f;
    std::istringstream words(text_of(key));
    long count = 0;
    for (std::string word; words >> word; ++count) {
      const auto c = parse_integer(word);
      require(c && NumBits(*c) <= n * NumBits(z) + NumBits(c_.r), key,
              key + " must be short integers, separated by spaces");
      require(count < most_terms, key, key + " has more than " + std::to_string(most_terms) + " terms");
      SetCoeff(f, count, *c);
    }
    require(IsZero(evaluate(f, z) % c_.r), key, key + " does not give a multiple of r");
    require(is_non_degenerate(f, z, n, c_.r), key, key + " gives a degenerate pairing");
    return f;
  }

  void find_vectors() {
    // Modulo r(x0), not r, the lattice keeps the sparse vector of the family.
    c_.ate_vector = relation("optimal_ate_vector", c_.t - 1, c_.k, c_.k,
                             c_.r * (c_.family ? c_.family->r_cofactor : ZZ(1)));
    const std::string twisted = "optimal_twisted_ate_vector";
    require(c_.twist_degree > 2 || !has(twisted), twisted, twisted + " needs a twist of degree above 2");
    if (c_.twist_degree > 2)
      c_.twisted_vector = relation(twisted, c_.twisted_loop(), c_.twist_degree, 2, c_.r);
  }

  const Section& section_;
  bool is_built_in_;
  Parameters c_;
};

}  // namespace

Parameters Parameters::from(const Section& section, bool is_built_in) {
  return Derivation(section, is_built_in).run();
}

}  // namespace char3::families::internal
