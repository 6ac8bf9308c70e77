// Derives and checks a curve's parameters.
#include "families/parameters.hpp"

#include <char3/families/curve.hpp>

#include <boost/algorithm/string.hpp>
#include <numeric>

#include "families/lattice.hpp"
#include "families/searches.hpp"

namespace char3::families::internal {
namespace {

constexpr long most_bits_of_p = 4096;
constexpr long highest_k = 64;

/// The number of points that Φ_k of the Frobenius map π kills: the norm of Φ_k(π) = uπ + v.
ZZ order_of_kernel(const Parameters& curve) {
  const ZZX rest = cyclotomic_polynomial(curve.k) % curve.frobenius_polynomial();
  const ZZ& u = coeff(rest, 1);
  const ZZ& v = coeff(rest, 0);
  return sqr(u) * curve.p + u * v * curve.t + sqr(v);
}

/// Each step reads or derives some parameters, and relies on the checks of the steps before it.
class Derivation {
 public:
  Derivation(const Section& section, bool is_built_in, Progress progress)
      : section_(section), is_built_in_(is_built_in), progress_(std::move(progress)) {}

  Parameters run() {
    c_.name = section_.name;
    if (has("construction")) c_.construction = section_.entries.at("construction").value;
    if (has("level")) c_.level = small_integer("level", 0, 1 << 20);
    if (!has("k")) fail_for_lack_of("k", "; give it, or a family");
    c_.k = small_integer("k", 2, highest_k);
    require(!has("d") || integer("d") >= 0, "d",
            "D is that of 4p - t^2 = D y^2, so write it without its minus sign");
    if (has("d")) c_.discriminant = small_integer("d", 0, std::numeric_limits<int>::max());
    find_sizes();
    check_order();
    refuse_long_searches();
    find_equation();
    find_modulus();
    find_vectors();
    return c_;
  }

 private:
  void require(bool holds, std::string_view key, const std::string& problem) const {
    if (!holds) section_.fail(key, problem);
  }

  [[nodiscard]] bool has(std::string_view key) const { return section_.entries.contains(key); }

  [[noreturn]] void fail_for_lack_of(const std::string& key, const std::string& advice = "") const {
    const bool may_be_in_label = c_.construction.find('=') != std::string::npos;
    section_.fail(key, key + " is missing" +
                           (may_be_in_label ? "; a construction takes the rest of its line" : advice));
  }

  /// Lower-case, with spaces for separators.
  [[nodiscard]] std::string text_of(const std::string& key) const {
    if (!has(key)) fail_for_lack_of(key);
    std::string text = folded(section_.entries.at(key).value);
    std::replace_if(text.begin(), text.end(), boost::is_any_of(",;[]"), ' ');
    require(text.find_first_not_of(' ') != std::string::npos, key, key + " has no value");
    return text;
  }

  [[nodiscard]] RationalPolynomial polynomial(const std::string& key) const {
    if (const auto found = expanded_.find(key); found != expanded_.end()) return found->second;
    std::string text;
    std::istringstream words(text_of(key));
    for (std::string word; words >> word; text += word) {
      const bool splits_a_number = !text.empty() && std::isalnum(static_cast<unsigned char>(text.back())) &&
                                   std::isxdigit(static_cast<unsigned char>(word[0]));
      if (splits_a_number)
        section_.fail(key, key + ": a space or a comma inside a number; write it as one word");
    }
    try {
      return expanded_[key] = RationalPolynomial::parse(text, budget_);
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
    const auto value = f.at(c_.family.value().x0);
    if (!value) section_.fail("x0", key + "(x0) is not an integer");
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
    progress_("testing that p is prime");
    require(c_.p > 3 && (is_built_in_ || is_prime(c_.p)), has("p") ? "p" : "x0",
            std::string(has("p") ? "p" : "p(x0)") + " is not a prime above 3");
  }

  void check_order() const {
    const auto& [p, r, t] = std::tie(c_.p, c_.r, c_.t);
    const ZZ gap = 4 * p - sqr(t);
    require(gap > 0, "t", "wrong order: t is outside Hasse's bound, t^2 < 4p");
    require(r > 2 && divide(p + 1 - t, r) != 0, "r",
            "wrong order: r does not divide the number of points, p + 1 - t");
    progress_("testing that r is prime");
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
    for (const ZZ& order : {p + 1 - t, order_of_kernel(c_), power(p, c_.k) - 1}) {
      require(divide(order, sqr(r)) == 0, "r", "r^2 divides the order of a group that holds G1, G2 or GT");
    }
  }

  /// Modulo r(x0), not r, the lattice of the optimal ate pairing keeps the sparse vector of the family.
  [[nodiscard]] ZZ multiple_of_r() const { return c_.r * (c_.family ? c_.family->r_cofactor : ZZ(1)); }

  void refuse_long_searches() const {
    const auto refuse = [&](const std::string& key) {
      section_.fail(key, "at this size, the search for the " + key + " is likely to take minutes; give `" +
                             key + " = ...`");
    };
    if (!has("modulus") && modulus_takes_minutes(c_.p, c_.k)) refuse("modulus");
    if (!has("optimal_ate_vector") &&
        relation_takes_minutes(c_.t - 1, deg(cyclotomic_polynomial(c_.k)), multiple_of_r()))
      refuse("optimal_ate_vector");
  }

  void find_modulus() {
    if (has("modulus")) {
      const auto [f, denominator] = polynomial("modulus");
      require(deg(f) == c_.k && IsOne(LeadCoeff(f)) && IsOne(denominator), "modulus",
              "the modulus must be monic of degree k, with integer coefficients");
      progress_("testing that the modulus is irreducible");
      require(is_built_in_ || is_irreducible(f, c_.p), "modulus", "the modulus is reducible over F_p");
      c_.modulus = f;
      return;
    }
    const auto found = first_modulus(c_.p, c_.k, progress_);
    if (!found) section_.fail("modulus", "no small binomial or trinomial is irreducible; give a modulus");
    c_.modulus = *found;
  }

  // y^2 = x^3 + c for D = 3, or x^3 + cx for D = 1, with the least c > 0.
  void find_equation() {
    if (has("a") || has("b")) {
      c_.a = has("a") ? integer("a") : ZZ(0);
      c_.b = has("b") ? integer("b") : ZZ(0);
      require(!IsZero((4 * power(c_.a, 3) + 27 * sqr(c_.b)) % c_.p), "b", "the curve is singular");
      progress_("checking the number of points");
      require(is_built_in_ || has_its_order(c_), "b",
              "wrong order: y^2 = x^3 + ax + b does not have p + 1 - t points");
    } else {
      require(c_.discriminant == 1 || c_.discriminant == 3, "d",
              "a and b are missing; they can be found only for D = 1 or 3");
      require(find_coefficient(c_, progress_), "t",
              "no twist with a coefficient up to 1,000 has p + 1 - t points; check t, or give a and b");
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
      progress_("searching for the " + key);
      const auto found = short_relation(z, n, deg(cyclotomic_polynomial(n)), c_.r, multiple);
      if (!found) section_.fail(key, "every short " + key + " is degenerate");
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
    c_.ate_vector = relation("optimal_ate_vector", c_.t - 1, c_.k, c_.k, multiple_of_r());
    const std::string twisted = "optimal_twisted_ate_vector";
    require(c_.twist_degree > 2 || !has(twisted), twisted, twisted + " needs a twist of degree above 2");
    if (c_.twist_degree > 2)
      c_.twisted_vector = relation(twisted, c_.twisted_loop(), c_.twist_degree, 2, c_.r);
  }

  const Section& section_;
  bool is_built_in_;
  Progress progress_;
  Parameters c_;
  mutable ExpansionBudget budget_;
  mutable std::map<std::string, RationalPolynomial> expanded_;
};

}  // namespace

Parameters Parameters::from(const Section& section, bool is_built_in, const Progress& progress) {
  const KeptRandomStream stream;
  return Derivation(
             section, is_built_in, progress ? progress : [](std::string_view /*step*/) {})
      .run();
}

}  // namespace char3::families::internal
