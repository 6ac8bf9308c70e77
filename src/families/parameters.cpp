// Derives and checks a curve's parameters.
#include "families/parameters.hpp"

#include <char3/families/curve.hpp>

#include <numeric>
#include <sstream>

#include "families/lattice.hpp"
#include "families/orders.hpp"
#include "families/searches.hpp"

namespace char3::families::internal {
namespace {

constexpr long highest_k = 64;

/// The number of points that Φ_k of the Frobenius map π kills: the norm of Φ_k(π) = uπ + v.
ZZ order_of_kernel(const Parameters& curve) {
  const ZZX rest = cyclotomic_polynomial(curve.k) % curve.frobenius_polynomial();
  const ZZ& u = coeff(rest, 1);
  const ZZ& v = coeff(rest, 0);
  return sqr(u) * curve.p + u * v * curve.t + sqr(v);
}

/// Each step reads or derives some parameters, and relies on the checks of the steps before it.
class Derivation : SectionValues {
 public:
  Derivation(const Section& section, bool is_built_in, Progress progress)
      : SectionValues(section), is_built_in_(is_built_in), progress_(std::move(progress)) {}

  Parameters run() {
    c_.name = section().name;
    if (has("construction")) c_.construction = section().entries.at("construction").value;
    if (has("level")) c_.level = small_integer("level", 0, 1 << 20);
    settle_names();
    if (!has("k") && !has("p") && !has_family()) fail_for_lack_of("k", "; give it, or a family");
    if (has("k")) c_.k = small_integer("k", 2, highest_k);
    if (has("d")) read_discriminant();
    find_sizes();
    if (has_equation()) read_equation();
    find_orders(*this, c_, progress_);
    check_order();
    refuse_long_searches();
    find_equation();
    find_modulus();
    find_vectors();
    c_.g2_from_g1 = has("g2_from_g1") && small_integer("g2_from_g1", 0, 1) == 1;
    require(!c_.g2_from_g1 || c_.is_symmetric(), "g2_from_g1",
            "g2_from_g1 needs a symmetric curve: y^2 = x^3 + x, with p = 3 mod 4");
    return c_;
  }

 private:
  [[nodiscard]] bool has_family() const { return has("p(x)") || has("r(x)") || has("t(x)"); }
  [[nodiscard]] bool has_equation() const { return has("a") || has("b"); }

  /// Sources differ on what modulus, p, q and t stand for. find_orders() takes a q that is left.
  void settle_names() {
    if (!has("p") && has("modulus") && deg(polynomial("modulus").numerator) == 0) read_as("modulus", "p");
    if (has_family()) {
      if (!has("x0") && has("t")) take_t_as_seed();
      return;
    }
    require(!has("x0"), "x0", "x0 needs a family, or p(x), r(x) and t(x)");
    if (!has("q")) return;
    // Such a q cannot divide the number of points over F_p.
    if (has("p") && !has("r") && integer("q") > integer("p") &&
        !is_within_hasse_bound(integer("q"), integer("p"))) {
      read_as("p", "r");
    }
    if (!has("p")) read_as("q", "p");
  }

  /// The IRTF's draft "Pairing-friendly curves" calls the seed t. Only p can show that a file does.
  void take_t_as_seed() {
    const std::string field = has("p") ? "p" : "q";
    const ZZ t = integer("t");
    if (!has(field) || NumBits(t) > most_bits_of_p || polynomial("p(x)").at(t) != integer(field))
      fail_for_lack_of("x0", "; t is the trace, so if yours is the seed, call it x0");
    read_as("t", "x0");
  }

  /// Some write the discriminant of the CM field, which is -3 for D = 3 and -4 for D = 1.
  void read_discriminant() {
    constexpr long largest = std::numeric_limits<int>::max();
    const long d = small_integer("d", -largest, largest);
    c_.discriminant = d == -4 ? 1 : std::abs(d);
  }

  /// f(x0) / divisor, which must be what the section says of it, if anything.
  [[nodiscard]] ZZ value_at_x0(const std::string& key, const RationalPolynomial& f, const ZZ& divisor) const {
    const auto value = f.at(c_.family.value().x0);
    if (!value) section().fail("x0", key + "(x0) is not an integer");
    require(divide(*value, divisor) != 0, "r_cofactor", "r_cofactor does not divide r(x0)");
    require(!has(key) || integer(key) * divisor == *value, key,
            key + " is not " + key + "(x0)" + (key == "r" ? " / r_cofactor" : ""));
    return *value / divisor;
  }

  void find_sizes() {
    if (has_family()) {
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
    }
    require(NumBits(c_.p) <= most_bits_of_p, "p",
            "p has " + std::to_string(NumBits(c_.p)) + " bits, above the limit of 4,096");
    progress_("testing that p is prime");
    require(c_.p > 3 && (is_built_in_ || is_prime(c_.p)), has("p") ? "p" : "x0",
            std::string(has("p") ? "p" : "p(x0)") + " is not a prime above 3");
  }

  void read_equation() {
    c_.a = has("a") ? integer("a") : ZZ(0);
    c_.b = has("b") ? integer("b") : ZZ(0);
    require(!IsZero((4 * power(c_.a, 3) + 27 * sqr(c_.b)) % c_.p), "b", "the curve is singular");
  }

  /// Also sets k, if it is not given.
  void check_order() {
    const auto& [p, r, t] = std::tie(c_.p, c_.r, c_.t);
    require(is_within_hasse_bound(p + 1 - t, p), "t", "wrong order: t is outside Hasse's bound, t^2 < 4p");
    require(r > 2 && divide(p + 1 - t, r) != 0, "r",
            "wrong order: r does not divide the number of points, p + 1 - t");
    progress_("testing that r is prime");
    require(is_built_in_ || is_prime(r), "r",
            "r is not prime" + std::string(c_.family ? "; r_cofactor takes out small factors" : ""));
    long degree = 1;
    while (degree <= highest_k && !IsOne(PowerMod(p % r, degree, r))) ++degree;
    if (!has("k") && degree >= 2 && degree <= highest_k) c_.k = degree;
    require(degree == c_.k, "k",
            "the embedding degree is " + (degree > highest_k ? "over 64" : std::to_string(degree)) +
                (has("k") ? ", not k = " + std::to_string(c_.k) : ", and k must be from 2 to 64"));
    require(c_.fits_discriminant(), "d", "4p - t^2 is not D times a square");
    if (is_built_in_) return;
    for (const ZZ& order : {p + 1 - t, order_of_kernel(c_), power(p, c_.k) - 1}) {
      require(divide(order, sqr(r)) == 0, "r", "r^2 divides the order of a group that holds G1, G2 or GT");
    }
  }

  /// Modulo r(x0), not r, the lattice of the optimal ate pairing keeps the sparse vector of the family.
  [[nodiscard]] ZZ multiple_of_r() const { return c_.r * (c_.family ? c_.family->r_cofactor : ZZ(1)); }

  void refuse_long_searches() const {
    const auto refuse = [&](const std::string& key) {
      section().fail(key, "at this size, the search for the " + key + " is likely to take minutes; give `" +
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
    if (!found) section().fail("modulus", "no small binomial or trinomial is irreducible; give a modulus");
    c_.modulus = *found;
  }

  // y^2 = x^3 + c for D = 3, or x^3 + cx for D = 1, with the least c > 0.
  void find_equation() {
    if (has_equation()) {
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
      if (!found) section().fail(key, "every short " + key + " is degenerate");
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

  bool is_built_in_;
  Progress progress_;
  Parameters c_;
};

}  // namespace

Parameters Parameters::from(const Section& section, bool is_built_in, const Progress& progress) {
  const KeptRandomStream stream;
  return Derivation(
             section, is_built_in, progress ? progress : [](std::string_view /*step*/) {})
      .run();
}

}  // namespace char3::families::internal
