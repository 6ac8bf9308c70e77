// The field operations of Table 4 of Enge and Milan. They are internal to the library.
#include "parts.hpp"

#ifdef CHAR3_REACHES_INTERNALS
#include "families/curve_data.hpp"
#endif

namespace char3::bench {

void add_family_fields([[maybe_unused]] Contest& contest, [[maybe_unused]] const families::Curve& curve) {
#ifdef CHAR3_REACHES_INTERNALS
  using families::internal::Fpk;
  const auto add_in = [&](std::string_view field, const char* operation, auto apply) {
    contest.add(label(curve.name(), "portable", field, operation), [=] {
      const Fpk g = families::internal::Access::of(families::FieldElement::hash(curve, "a", "benchmark"));
      const Fpk a = field == "fpk" ? g : g.field()(NTL::ZZX(ConstTerm(g.coefficients())));
      return Work{[=, b = a.square()] { keep(apply(a, b)); }};
    });
  };
  for (const char* field : {"fp", "fpk"}) {
    add_in(field, "product", [](const Fpk& a, const Fpk& b) { return a * b; });
    add_in(field, "inverse", [](const Fpk& a, const Fpk& /*b*/) { return a.inverse(); });
  }
  add_in("fpk", "frobenius", [](const Fpk& a, const Fpk& /*b*/) { return a.frobenius(1); });
#endif
}

}  // namespace char3::bench
