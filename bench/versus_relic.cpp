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

/// Random operands, and room for the results.
struct RelicValues {
  RelicValues() {
    g1_rand(p);
    g2_rand(q);
    pc_map(e, p, q);

    const RelicScalar& one_k = k();
    gt_t g;
    g1_mul(kp, p, one_k.value);
    pc_map(f, kp, q);
    gt_exp(g, e, one_k.value);
    if (gt_cmp(f, g) != RLC_EQ || gt_is_unity(f)) throw std::logic_error("RELIC's pairing is not bilinear");
  }

  runtime::Inputs<RelicScalar> k{64, random_in_relic};
  g1_t p{}, kp{};
  g2_t q{}, kq{};
  gt_t e{}, f{};
};

void start_relic() {
  static const bool has_pairing = core_init() == RLC_OK && pc_param_set_any() == RLC_OK;
  if (!has_pairing) throw std::runtime_error("RELIC has no pairing");
}

MakeWork in_relic(void (*step)(RelicValues&)) {
  return [step] { return Work{[step, values = std::make_shared<RelicValues>()] { step(*values); }}; };
}

void register_relic(Session& session) {
  const auto names = AnyCurve::names();
  if (std::ranges::count(names, CHAR3_RELIC_CURVE) == 0) return;  // this build leaves it out

  using enum GroupId;
  constexpr auto variable_time = detail::Timing::variable;
  Versus versus(session, "RELIC", CHAR3_RELIC_CURVE, 21, start_relic);
  versus.add_pairings(in_relic([](RelicValues& v) { pc_map(v.f, v.p, v.q); }));
  versus.add_power(g1, constant_time, in_relic([](RelicValues& v) { g1_mul_sec(v.kp, v.p, v.k().value); }));
  versus.add_power(g1, variable_time, in_relic([](RelicValues& v) { g1_mul(v.kp, v.p, v.k().value); }));
  versus.add_power(g2, constant_time, in_relic([](RelicValues& v) { g2_mul_sec(v.kq, v.q, v.k().value); }));
  versus.add_power(g2, variable_time, in_relic([](RelicValues& v) { g2_mul(v.kq, v.q, v.k().value); }));
  versus.add_power(gt, constant_time, in_relic([](RelicValues& v) { gt_exp_sec(v.f, v.e, v.k().value); }));
  versus.add_power(gt, variable_time, in_relic([](RelicValues& v) { gt_exp(v.f, v.e, v.k().value); }));
  versus.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::run_session(argc, argv, char3::bench::register_relic);
}
