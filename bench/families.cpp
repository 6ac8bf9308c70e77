// The rows of Tables 4 to 7 of Enge and Milan, on every built-in curve that is not tuned.
#include <char3/families/pairing.hpp>

#include "parts.hpp"

namespace char3::bench {
namespace {

/// The contests of one curve. No verdict rests on the slow one, which has one round.
class FamilyTables {
 public:
  FamilyTables(Session& session, const families::Curve& curve)
      : curve_(curve),
        repeated_(session, label("enge-milan", curve.name()), 12),
        slow_(session, label("enge-milan-once", curve.name()), 1) {}

  void register_rounds() {
    add_family_fields(repeated_, curve_);
    add_loops();
    add_final_exponentiations();
    repeated_.register_rounds();  // first, since it also builds the curve's tables
    slow_.register_rounds();
  }

 private:
  template <class Choice>
  void add_loop(Contest& contest, Choice choice, const families::Variant& variant, Use use = Use::page) {
    if (curve_.objection(variant)) return;
    const auto make = [variant, curve = curve_] {
      return Work{[variant, p = families::G1::generator(curve), q = families::G2::generator(curve)] {
        miller_loop(p, q, variant);
      }};
    };
    contest.add(label(curve_.name(), "portable/miller_loop", variant.pairing, choice), make, use);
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
        } else {
          add_loop(slow_, loop, {pairing, loop}, Use::extra);
        }
      }
    }
    for (const families::Coordinates system : families::coordinate_systems)
      add_loop(repeated_, system, {.coordinates = system});
  }

  void add_final_exponentiations() {
    using enum families::FinalExponentiation;
    for (const families::FinalExponentiation method : families::final_exponentiations) {
      Contest& contest = method == naive || method == hard_naive ? slow_ : repeated_;
      contest.add(label(curve_.name(), "portable/final_exponentiation", method), [method, curve = curve_] {
        return Work{[method, f = families::FieldElement::hash(curve, "f", "benchmark")] {
          final_exponentiation(f, {.final_exponentiation = method});
        }};
      });
    }
  }

  families::Curve curve_;
  Contest repeated_;
  Contest slow_;
};

}  // namespace

void register_families(Session& session) {
  for (const families::Curve& curve : research_curves()) FamilyTables(session, curve).register_rounds();
}

}  // namespace char3::bench
