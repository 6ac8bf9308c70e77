// The ternary curves beside PBC's type i pairing.
#include <gmp.h>
#include <pbc/pbc.h>

#include "comparison.hpp"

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

template <class C>
void compare(const Comparison& table) {
  pairing_s pairing{};
  pairing_init_set_str(&pairing, pbc_parameters<C>().c_str());
  std::array<element_s, 6> elements{};
  element_s *p = &elements[5], *q = &elements[1], *r = &elements[2], *e = &elements[3], *f = &elements[4];
  element_s* k = elements.data();
  for (element_s* point : {p, q, r}) element_init_G1(point, &pairing), element_random(point);
  for (element_s* value : {e, f}) element_init_GT(value, &pairing), element_pairing(value, p, q);
  element_init_Zr(k, &pairing);
  element_random(k);
  const Work their_pairing{[&] { element_pairing(f, p, q); }};

  Workloads<C> ours;
  for (const auto& [kernel, target] :
       {std::pair{Kernel::portable, 25}, {Kernel::avx2, 80}, {Kernel::avx512, 250}}) {
    table.row(C::name, kernel, "pairing", target, ours.pairing({.kernel = kernel}), their_pairing);
  }
  const Options on{.kernel = kernel_in_use<C>()};
  const double has_targets = on.kernel == Kernel::avx512 ? 1 : 0;
  table.row(C::name, on.kernel, "pairing in a batch", has_targets * 500, ours.batch(on), their_pairing);
  table.row(C::name, on.kernel, "GT power", has_targets * 400, ours.gt_power(on),
            {[&] { element_pow_zn(f, e, k); }});
  table.row(C::name, on.kernel, "point multiple", has_targets * 100, ours.g1_multiple(on),
            {[&] { element_mul_zn(r, p, k); }});

  for (element_s& element : elements) element_clear(&element);
  pairing_clear(&pairing);
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "PBC", [](const auto& table) {
    char3::TernaryCurves::for_each([&]<class C>(C) { char3::bench::compare<C>(table); });
  });
}
