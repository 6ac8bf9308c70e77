// The ternary curves beside PBC's type i pairing.
#include <gmp.h>
#include <pbc/pbc.h>

#include "versus.hpp"

namespace char3::bench {
namespace {

/// PBC has only b = +1, so where ours has b = -1 it works on the other curve over the same field, which is
/// the same work. Its order is then the whole number of points.
template <class C>
std::string pbc_parameters() {
  using Spec = typename C::Parameters;
  using Integer = detail::Natural<Spec::m / 32 + 1>;
  const Integer count =
      Integer(3).pow(Spec::m) + 1 + ternary::epsilon<Spec> * Spec::b * Integer(3).pow((Spec::m + 1) / 2);
  return "type i\nm " + std::to_string(Spec::m) + "\nt " + std::to_string(Spec::k) + "\nn " +
         (Spec::b > 0 ? C::order() : detail::decimal(count.limbs)) + "\nn2 " +
         std::string(Spec::b > 0 ? Spec::cofactor : "1") + "\n";
}

void time_pbc(const Session& session, std::string_view curve, const std::string& parameters) {
  pairing_s pairing{};
  if (pairing_init_set_str(&pairing, parameters.c_str()) != 0)
    throw std::runtime_error("PBC refuses the curve");
  std::array<element_s, 6> elements{};
  element_s *p = &elements[5], *q = &elements[1], *r = &elements[2], *e = &elements[3], *f = &elements[4];
  element_s* k = elements.data();
  for (element_s* point : {p, q, r}) element_init_G1(point, &pairing), element_random(point);
  for (element_s* value : {e, f}) element_init_GT(value, &pairing), element_pairing(value, p, q);
  element_init_Zr(k, &pairing);
  element_random(k);

  Versus versus(session, "PBC", curve, 9);
  versus.add_pairings({[&] { element_pairing(f, p, q); }});
  versus.add_power(GroupId::g1, detail::Timing::variable, {[&] { element_mul_zn(r, p, k); }});
  versus.add_power(GroupId::gt, detail::Timing::variable, {[&] { element_pow_zn(f, e, k); }});
  versus.run();

  for (element_s& element : elements) element_clear(&element);
  pairing_clear(&pairing);
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    char3::TernaryCurves::for_each([&]<class C>(C) { time_pbc(session, C::name, pbc_parameters<C>()); });
  });
}
