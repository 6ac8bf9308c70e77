// A BLS curve beside a build of RELIC. That has one curve, and CHAR3_RELIC_CURVE is the nearest of ours.
#include <gmp.h>

#include "versus.hpp"

// Last, since it defines macros with short names.
extern "C" {
#include <relic/relic.h>
}

namespace char3::bench {
namespace {

/// RELIC's types are arrays, which cannot be copied on their own.
struct RelicScalar {
  bn_t value;
};

RelicScalar random_in_relic() {
  RelicScalar order{};
  RelicScalar k{};
  bn_new(order.value);
  bn_new(k.value);
  pc_get_ord(order.value);
  bn_rand_mod(k.value, order.value);
  return k;
}

void time_relic(Session& session) {
  const auto names = AnyCurve::names();
  if (std::ranges::count(names, CHAR3_RELIC_CURVE) == 0) return;  // this build leaves it out
  if (core_init() != RLC_OK || pc_param_set_any() != RLC_OK) throw std::runtime_error("RELIC has no pairing");
  runtime::Inputs<RelicScalar> k(64, random_in_relic);
  g1_t p, kp;
  g2_t q, kq;
  gt_t e, f, g;
  g1_rand(p);
  g2_rand(q);
  pc_map(e, p, q);

  const RelicScalar& one_k = k();
  g1_mul(kp, p, one_k.value);
  pc_map(f, kp, q);
  gt_exp(g, e, one_k.value);
  if (gt_cmp(f, g) != RLC_EQ || gt_is_unity(f)) throw std::logic_error("RELIC's pairing is not bilinear");

  constexpr auto variable_time = detail::Timing::variable;
  Versus versus(session, "RELIC", CHAR3_RELIC_CURVE, 21);
  versus.add_pairings({[&] { pc_map(f, p, q); }});
  versus.add_power(GroupId::g1, constant_time, {[&] { g1_mul_sec(kp, p, k().value); }});
  versus.add_power(GroupId::g1, variable_time, {[&] { g1_mul(kp, p, k().value); }});
  versus.add_power(GroupId::g2, constant_time, {[&] { g2_mul_sec(kq, q, k().value); }});
  versus.add_power(GroupId::g2, variable_time, {[&] { g2_mul(kq, q, k().value); }});
  versus.add_power(GroupId::gt, constant_time, {[&] { gt_exp_sec(f, e, k().value); }});
  versus.add_power(GroupId::gt, variable_time, {[&] { gt_exp(f, e, k().value); }});
  versus.run();
  core_clean();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) { return char3::bench::run_session(argc, argv, char3::bench::time_relic); }
