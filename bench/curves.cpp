// One contest among all the built-in curves, for the first table of the page and for the study of levels.
#include <char3/families/pairing.hpp>

#include <deque>

#include "parts.hpp"

namespace char3::bench {
namespace {

void add_tuned_curve(Contest& contest, Workloads& work) {
  const AnyCurve& curve = work.curve;
  for (const Kernel kernel : kernels_of(curve))
    contest.add(label(curve.name(), kernel, "pair/auto"), work.pairing({.kernel = kernel}));
  const std::string best = label(curve.name(), curve.kernel_in_use());
  contest.add(best + "/miller_loop/auto", work.miller_loop({}));
  contest.add(best + "/final_exponentiation", work.final_exponentiation({}));
  if (!curve.is_symmetric()) {
    for (const Algorithm algorithm : curve.algorithms())
      contest.add(label(best, "miller_loop", algorithm), work.miller_loop({.algorithm = algorithm}));
    contest.add(best + "/pair_product", pair_in_product(work));
  }
  contest.add(best + "/pair_each", work.batch_pairing({}));
  for (const GroupId group : groups_of(curve))
    contest.add(label(best, name(group), "power/auto"), work.power(group, {}));
  contest.add(best + "/gt/encode/t6", work.compress({}));
  contest.add(best + "/gt/decode/t6", work.decompress({}));
}

/// The variant of Enge and Milan's Table 7, on the untuned code of char3::families.
void add_on_ntl(Contest& contest, const AnyCurve& any) {
  const std::string operation = label(any.name(), "ntl/pair/scott-power");
  const auto curve = any.family_curve();
  const families::Variant variant{.final_exponentiation = families::FinalExponentiation::scott_power};
  if (!contest.wants(operation) || !curve || curve->objection(variant)) return;
  const Work work{[variant, p = families::G1::generator(*curve), q = families::G2::generator(*curve)] {
    pair(p, q, variant);
  }};
  work.run();  // which builds the curve's tables
  contest.add(operation, work);
}

}  // namespace

void time_curves(Session& session) {
  Contest contest(session, "curves", 21);
  std::deque<Workloads> inputs;
  for (const AnyCurve& curve : built_in_curves(true)) add_tuned_curve(contest, inputs.emplace_back(curve));
  for (const std::string_view curve : AnyCurve::names())
    session.attempt(curve, [&] { add_on_ntl(contest, AnyCurve::named(curve)); });
  contest.run();
}

}  // namespace char3::bench
