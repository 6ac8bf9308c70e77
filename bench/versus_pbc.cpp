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

/// A pairing of PBC's, with random operands and room for the results.
struct PbcValues {
  explicit PbcValues(const std::string& parameters) {
    if (pairing_init_set_str(&pairing, parameters.c_str()) != 0)
      throw std::runtime_error("PBC refuses the curve");
    for (element_s* point : {&p, &q, &r}) element_init_G1(point, &pairing), element_random(point);
    for (element_s* value : {&e, &f}) element_init_GT(value, &pairing), element_pairing(value, &p, &q);
    element_init_Zr(&k, &pairing);
    element_random(&k);
  }
  PbcValues(const PbcValues&) = delete;
  PbcValues& operator=(const PbcValues&) = delete;
  ~PbcValues() {
    for (element_s* element : {&p, &q, &r, &e, &f, &k}) element_clear(element);
    pairing_clear(&pairing);
  }

  pairing_s pairing{};
  element_s p{}, q{}, r{}, e{}, f{}, k{};
};

void register_pbc(Session& session, std::string_view curve, const std::string& parameters) {
  const auto theirs = [&](void (*step)(PbcValues&)) {
    return [=] { return Work{[step, values = std::make_shared<PbcValues>(parameters)] { step(*values); }}; };
  };
  constexpr auto variable_time = detail::Timing::variable;
  Versus versus(session, "PBC", curve, 9);
  versus.add_pairings(theirs([](PbcValues& v) { element_pairing(&v.f, &v.p, &v.q); }));
  versus.add_power(GroupId::g1, variable_time,
                   theirs([](PbcValues& v) { element_mul_zn(&v.r, &v.p, &v.k); }));
  versus.add_power(GroupId::gt, variable_time,
                   theirs([](PbcValues& v) { element_pow_zn(&v.f, &v.e, &v.k); }));
  versus.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  return run_session(argc, argv, [](Session& session) {
    char3::TernaryCurves::for_each([&]<class C>(C) { register_pbc(session, C::name, pbc_parameters<C>()); });
  });
}
