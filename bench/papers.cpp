// The timed tables of the three papers on the ternary and BN curves.
#include "parts.hpp"

namespace char3::bench {
namespace {

void register_granger_page_stam(Session& session) {
  Contest contest(session, "granger-page-stam", 15);
  for (const AnyCurve& curve : tuned_curves()) {
    if (!curve.is_symmetric()) continue;
    add_algorithms(contest, curve, curve.kernel_in_use());
    add_methods(contest, curve, curve.kernel_in_use());
  }
  add_ternary_fields(contest);
  contest.register_rounds();
}

void register_bn_papers(Session& session) {
  Contest contest(session, "bn-papers", 21);
  for (const AnyCurve& curve : tuned_curves()) {
    if (curve.name() != "bn254_nogami" && curve.name() != "bn257") continue;
    for (const Kernel kernel : kernels_of(curve)) add_algorithms(contest, curve, kernel);
  }
  add_quadratic_fields(contest);
  contest.register_rounds();
}

}  // namespace

void register_papers(Session& session) {
  register_granger_page_stam(session);
  register_bn_papers(session);
}

}  // namespace char3::bench
