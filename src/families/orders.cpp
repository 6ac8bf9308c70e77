#include "families/orders.hpp"

#include <set>

#include "families/keys.hpp"
#include "families/searches.hpp"

namespace char3::families::internal {
namespace {

/// Every t for which 4p - t^2 is D times a square, and 0, which a supersingular curve has whatever its j.
/// Cohen, "A course in computational algebraic number theory", algorithm 1.5.3.
std::set<ZZ> traces_for_discriminant(const ZZ& p, long discriminant) {
  const ZZ d = ZZ(discriminant) * (discriminant % 4 == 0 || discriminant % 4 == 3 ? 1 : 4);
  std::set<ZZ> traces{ZZ(0)};
  if (Jacobi(-d % p, p) != 1) return traces;
  ZZ t = SqrRootMod(-d % p, p);
  if (IsOdd(t) != IsOdd(d)) t = p - t;
  for (ZZ before = 2 * p; sqr(t) > 4 * p; swap(before, t)) before %= t;
  const ZZ y = SqrRoot((4 * p - sqr(t)) / d);
  if (sqr(t) + d * sqr(y) != 4 * p) return traces;
  traces.insert({t, -t});
  if (d == 4) traces.insert({2 * y, -2 * y});
  if (d == 3) traces.insert({(t + 3 * y) / 2, (t - 3 * y) / 2, (-t + 3 * y) / 2, (-t - 3 * y) / 2});
  return traces;
}

/// Every t within Hasse's bound for which r divides p + 1 - t; nothing if they are too many to try in
/// seconds.
std::optional<std::set<ZZ>> traces_for_subgroup(const ZZ& p, const ZZ& r) {
  const ZZ bound = SqrRoot(4 * p);
  if (2 * bound / r > std::max(16L, (1L << 22) / NumBits(p) / NumBits(p))) return std::nullopt;
  std::set<ZZ> traces;
  for (ZZ t = (p + 1 + bound) % r - bound; t <= bound; t += r) traces.insert(t);
  return traces;
}

/// Collects r and the number of points. Each key either supplies one of them or must agree with it.
class OrderFinder {
 public:
  OrderFinder(SectionValues& given, Parameters& curve, const Progress& progress)
      : given_(given), c_(curve), progress_(progress) {}

  void run() {
    if (c_.family || given_.has("r")) r_ = c_.family ? c_.r : given_.integer("r");
    if (c_.family || given_.has("t")) points_ = c_.p + 1 - (c_.family ? c_.t : given_.integer("t"));
    if (given_.has("points")) take_points("points", "points", given_.integer("points"));
    if (given_.has("q") && given_.integer("q") != c_.p) take_either_order("q");
    for (const char* key : order_keys) {
      if (given_.has(key)) take_either_order(key);
    }
    if (given_.has("h")) take_cofactor();
    c_.r = r_ ? *r_ : only_subgroup_order();
    c_.t = points_ ? c_.p + 1 - *points_ : only_trace();
  }

 private:
  /// This spares the test for numbers that are far too large.
  [[nodiscard]] bool may_be_r(const ZZ& n) const { return n > 2 && n < 2 * c_.p && is_prime(n); }

  void take_points(const std::string& key, const std::string& what, const ZZ& n) {
    given_.require(is_within_hasse_bound(n, c_.p), key,
                   "wrong order: " + what + " is outside Hasse's bound for the number of points");
    given_.require(points_.value_or(n) == n, key,
                   "wrong order: " + what + " is not the number of points that the other keys give");
    points_ = n;
  }

  /// A number of points that is prime is also r, so a prime is r in either reading.
  void take_either_order(const std::string& key) {
    const ZZ n = given_.integer(key);
    if (r_ == n) return;
    if (!r_ && may_be_r(n)) {
      r_ = n;
      given_.read_as(key, "r");
      return;
    }
    const bool fits =
        is_within_hasse_bound(n, c_.p) && points_.value_or(n) == n && (points_ || !r_ || divide(n, *r_) != 0);
    given_.require(fits, key,
                   "wrong order: " + key + " is neither " + (key == "q" ? "p, " : "") +
                       (r_ ? "r" : "a prime order r") + " nor the number of points");
    points_ = n;
  }

  void take_cofactor() {
    const ZZ h = given_.integer("h");
    given_.require(h > 0, "h", "the cofactor h must be positive");
    if (r_) {
      take_points("h", "h times r", h * *r_);
    } else if (points_) {
      given_.require(divide(*points_, h) != 0, "h", "wrong order: h does not divide the number of points");
      r_ = *points_ / h;
    }
  }

  /// The primes of embedding degree k are those that divide Φ_k(p) and not k.
  [[nodiscard]] ZZ only_subgroup_order() const {
    if (!points_) given_.fail_for_lack_of("r");
    ZZ r = *points_;
    if (c_.k != 0) r = GCD(r, evaluate(cyclotomic_polynomial(c_.k), c_.p));
    for (const long q : prime_factors(c_.k)) {
      while (divide(r, q) != 0) r /= q;
    }
    if (!may_be_r(r))
      given_.fail_for_lack_of("r", ", and the number of points does not settle it; give r or the cofactor h");
    return r;
  }

  [[nodiscard]] ZZ only_trace() const {
    const std::string advice = "; give t, the number of points, or the cofactor h";
    given_.require(may_be_r(c_.r), "r", "r is not a prime that can divide the number of points");
    const bool has_equation = given_.has("a") || given_.has("b");
    long discriminant = c_.discriminant;
    if (has_equation && IsZero(c_.a * c_.b % c_.p)) discriminant = IsZero(c_.a % c_.p) ? 3 : 1;
    const auto possible = discriminant != 0 ? std::optional(traces_for_discriminant(c_.p, discriminant))
                                            : traces_for_subgroup(c_.p, c_.r);

    progress_("searching for t");
    std::vector<ZZ> fitting;
    Parameters trial = c_;
    for (const ZZ& t : possible.value_or(std::set{ZZ(0)})) {
      trial.t = t;
      if (divide(c_.p + 1 - t, c_.r) == 0) continue;
      if (has_equation && has_its_order(trial)) return t;
      if (!has_equation && trial.fits_discriminant()) fitting.push_back(t);
    }
    if (!possible || fitting.size() > 1) given_.fail_for_lack_of("t", ", and r leaves a choice" + advice);
    given_.require(!fitting.empty(), "r",
                   std::string("wrong order: r does not divide the number of points") +
                       (given_.has("d") ? ", or D is wrong" : ""));
    return fitting[0];
  }

  SectionValues& given_;
  Parameters& c_;
  const Progress& progress_;
  std::optional<ZZ> r_;
  std::optional<ZZ> points_;
};

}  // namespace

bool is_within_hasse_bound(const ZZ& n, const ZZ& p) { return sqr(p + 1 - n) < 4 * p; }

void find_orders(SectionValues& given, Parameters& curve, const Progress& progress) {
  OrderFinder(given, curve, progress).run();
}

}  // namespace char3::families::internal
