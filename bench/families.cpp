// The rows of Tables 4 to 7 of Enge and Milan, on every built-in curve that is not tuned.
#include <char3/families/pairing.hpp>

#include "families/curve_data.hpp"
#include "parts.hpp"

namespace char3::bench {
namespace {

/// The contests of one curve. No verdict rests on the slow one, which has one round.
class FamilyTables {
 public:
  FamilyTables(const Session& session, const families::Curve& curve)
      : curve_(curve),
        repeated_(session, label("enge-milan", curve.name()), 12),
        slow_(session, label("enge-milan-once", curve.name()), 1) {}

  void run() {
    add_fields();
    add_loops();
    add_final_exponentiations();
    repeated_.run();  // first, since it also builds the curve's tables
    slow_.run();
  }

 private:
  /// `make` gives the work, and is called only if that is wanted.
  template <class Make>
  void add(Contest& contest, const std::string& operation, Make make) {
    const std::string whole = label(curve_.name(), "portable", operation);
    if (contest.wants(whole)) contest.add(whole, {make()});
  }

  void add_fields() {
    using families::internal::Fpk;
    const auto add_in = [&](const std::string& field, const char* operation, auto apply) {
      add(repeated_, label(field, operation), [&] {
        const Fpk g = families::internal::Access::of(families::FieldElement::hash(curve_, "a", "benchmark"));
        const Fpk a = field == "fpk" ? g : g.field()(NTL::ZZX(ConstTerm(g.coefficients())));
        return [=, b = a.square()] { keep(apply(a, b)); };
      });
    };
    for (const char* field : {"fp", "fpk"}) {
      add_in(field, "product", [](const Fpk& a, const Fpk& b) { return a * b; });
      add_in(field, "inverse", [](const Fpk& a, const Fpk& /*b*/) { return a.inverse(); });
    }
    add_in("fpk", "frobenius", [](const Fpk& a, const Fpk& /*b*/) { return a.frobenius(1); });
  }

  template <class Choice>
  void add_loop(Contest& contest, Choice choice, const families::Variant& variant) {
    if (curve_.objection(variant)) return;
    add(contest, label("miller_loop", variant.pairing, choice), [&] {
      return [variant, p = families::G1::generator(curve_), q = families::G2::generator(curve_)] {
        miller_loop(p, q, variant);
      };
    });
  }

  void add_loops() {
    using enum families::Pairing;
    using enum families::MillerLoop;
    for (const families::Pairing pairing : families::pairings) {
      const bool is_judged = pairing == tate || pairing == optimal_ate;
      add_loop(is_judged || pairing == weil ? repeated_ : slow_, automatic, {pairing});
      for (const families::MillerLoop loop : families::miller_loops) {
        // For even k there are no vertical lines for the variant of Boxall et al. to save.
        const bool is_of_interest = loop == binary || loop == naf || curve_.embedding_degree() % 2 == 1;
        if (is_judged && is_of_interest) {
          add_loop(repeated_, loop, {pairing, loop});
        } else if (slow_.wants_extras()) {
          add_loop(slow_, loop, {pairing, loop});
        }
      }
    }
    for (const families::Coordinates system : families::coordinate_systems)
      add_loop(repeated_, system, {.coordinates = system});
  }

  void add_final_exponentiations() {
    using enum families::FinalExponentiation;
    for (const families::FinalExponentiation method : families::final_exponentiations) {
      add(method == naive || method == hard_naive ? slow_ : repeated_, label("final_exponentiation", method),
          [&] {
            return [method, f = families::FieldElement::hash(curve_, "f", "benchmark")] {
              final_exponentiation(f, {.final_exponentiation = method});
            };
          });
    }
  }

  families::Curve curve_;
  Contest repeated_;
  Contest slow_;
};

}  // namespace

void time_families(Session& session) {
  for (const AnyCurve& curve : built_in_curves(false))
    session.attempt(curve.name(), [&] { FamilyTables(session, curve.family_curve().value()).run(); });
}

}  // namespace char3::bench
