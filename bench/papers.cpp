// The timed tables of the three papers on the ternary and BN curves.
#include <deque>

#include "parts.hpp"

namespace char3::bench {
namespace {

void time_granger_page_stam(const Session& session) {
  Contest contest(session, "granger-page-stam", 15);
  std::deque<Workloads> inputs;
  for (const AnyCurve& curve : built_in_curves(true)) {
    if (!curve.is_symmetric()) continue;
    add_algorithms(contest, inputs.emplace_back(curve), curve.kernel_in_use());
    add_methods(contest, inputs.back(), curve.kernel_in_use());
  }
  add_ternary_fields(contest);
  contest.run();
}

void time_bn_papers(const Session& session) {
  Contest contest(session, "bn-papers", 21);
  std::deque<Workloads> inputs;
  for (const char* curve : {"bn254_nogami", "bn257"}) {
    Workloads& work = inputs.emplace_back(AnyCurve::named(curve));
    for (const Kernel kernel : kernels_of(work.curve)) add_algorithms(contest, work, kernel);
  }
  add_quadratic_fields(contest);
  contest.run();
}

}  // namespace

void time_papers(Session& session) {
  session.attempt("Granger, Page and Stam", [&] { time_granger_page_stam(session); });
  session.attempt("the BN papers", [&] { time_bn_papers(session); });
}

}  // namespace char3::bench
