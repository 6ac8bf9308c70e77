// One contest among all the built-in curves, for the first table of the page and for the study of levels.
#include <char3/families/pairing.hpp>

#include "parts.hpp"

namespace char3::bench {
namespace {

void add_tuned_curve(Contest& contest, const AnyCurve& curve) {
  for (const Kernel kernel : kernels_of(curve))
    contest.add(label(curve.name(), kernel, "pair/auto"),
                lazily(curve, &Workloads::pairing, Options{.kernel = kernel}));
  const std::string best = label(curve.name(), curve.kernel_in_use());
  const auto add = [&](const std::string& operation, auto make, const Options& on = {}) {
    contest.add(label(best, operation), lazily(curve, make, on));
  };
  add("miller_loop/auto", &Workloads::miller_loop);
  add("final_exponentiation", &Workloads::final_exponentiation);
  if (!curve.is_symmetric()) {
    for (const Algorithm algorithm : curve.algorithms())
      add(label("miller_loop", algorithm), &Workloads::miller_loop, {.algorithm = algorithm});
    contest.add(best + "/pair_product", lazily(curve, pair_in_product));
  }
  add("pair_each", &Workloads::batch_pairing);
  for (const GroupId group : groups_of(curve))
    contest.add(label(best, name(group), "power/auto"), power_in(curve, group));
  add("gt/encode/t6", &Workloads::compress);
  add("gt/decode/t6", &Workloads::decompress);
}

/// The variant of Enge and Milan's Table 7, on the untuned code of char3::families.
void add_on_ntl(Contest& contest, std::string_view curve_name) {
  contest.add(label(curve_name, "ntl/pair/scott-power"), [curve_name] {
    const auto curve = families::Curve::named(curve_name);
    return Work{[p = families::G1::generator(curve), q = families::G2::generator(curve)] {
      pair(p, q, {.final_exponentiation = families::FinalExponentiation::scott_power});
    }};
  });
}

}  // namespace

void register_curves(Session& session) {
  constexpr std::string_view symmetric = "ss1536";
  Contest contest(session, "curves", 21);
  for (const AnyCurve& curve : tuned_curves()) add_tuned_curve(contest, curve);
  for (const std::string_view curve : families::Curve::names()) {
    if (curve != symmetric) add_on_ntl(contest, curve);
  }
  contest.add(label(symmetric, "portable/pair/auto"),
              lazily(AnyCurve::named(symmetric), &Workloads::pairing, Options()));
  contest.add(label(symmetric, "portable/gt/power/auto"),
              power_in(AnyCurve::named(symmetric), GroupId::gt, {}));
  contest.register_rounds();
}

}  // namespace char3::bench
