// The rows of Tables 4 to 7 of Enge and Milan, on every built-in curve that is not tuned.
#include <char3/families.hpp>

#include "families/curve_data.hpp"
#include "register.hpp"

namespace char3::bench {
namespace {

constexpr int family_repetitions = 10;

/// `make` gets the curve, and returns what is timed. Its first repetition also builds the curve's tables.
template <class Make>
benchmark::internal::Benchmark* add_on(std::string_view curve, const std::string& operation, Make make) {
  return add(std::string(curve) + "/portable/" + operation,
             [curve, make] { return Work{make(families::Curve::named(curve))}; });
}

void add_family_field(std::string_view curve) {
  using families::internal::Fpk;
  const auto add_operation = [&](const std::string& operation, auto apply) {
    for (const bool is_extension : {false, true}) {
      add_on(curve, (is_extension ? "fpk/" : "fp/") + operation, [=](const families::Curve& c) {
        const Fpk g = families::internal::Access::of(families::FieldElement::hash(c, "a", "benchmark"));
        const Fpk a = is_extension ? g : g.field()(NTL::ZZX(ConstTerm(g.coefficients())));
        return [=, b = a.square()] { keep(apply(a, b)); };
      });
    }
  };
  add_operation("product", [](const Fpk& a, const Fpk& b) { return a * b; });
  add_operation("inverse", [](const Fpk& a, const Fpk& /*b*/) { return a.inverse(); });
  add_operation("frobenius", [](const Fpk& a, const Fpk& /*b*/) { return a.frobenius(1); });
}

void add_family_pairings(std::string_view curve) {
  using namespace families;
  const auto add_loop = [&](const std::string& operation, const Variant& variant) {
    if (Curve::named(curve).objection(variant)) return;
    auto* added = add(std::string(curve) + "/portable/" + operation, [=] {
      const Curve c = Curve::named(curve);
      keep(GT::generator(c));
      return Work{[=, p = G1::generator(c), q = G2::generator(c)] { keep(miller_loop(p, q, variant)); }};
    });
    added->Repetitions(variant.pairing == Pairing::optimal_ate ? family_repetitions
                                                               : 1);  // some take seconds
  };
  for (const Pairing pairing : pairings) {
    for (const MillerLoop loop : miller_loops)
      add_loop(with(with("miller_loop", pairing), loop), {pairing, loop});
  }
  for (const Coordinates system : coordinate_systems)
    add_loop(with("miller_loop/optimal-ate", system), {.coordinates = system});
  for (const FinalExponentiation method : final_exponentiations) {
    auto* added = add_on(curve, with("final_exponentiation", method), [method](const Curve& c) {
      return [method, f = FieldElement::hash(c, "f", "benchmark")] {
        keep(final_exponentiation(f, {.final_exponentiation = method}));
      };
    });
    const bool is_slow = method == FinalExponentiation::naive || method == FinalExponentiation::hard_naive;
    added->Repetitions(is_slow ? 1 : family_repetitions);
  }
  add_on(curve, "pair/auto", [](const Curve& c) {
    return [p = G1::generator(c), q = G2::generator(c)] { keep(pair(p, q)); };
  })->Repetitions(family_repetitions);
}

}  // namespace

void add_families() {
  auto curves = families::Curve::names();
  for_each_prime_curve([&]<class C>(C) { std::erase(curves, C::name); });
  for (const std::string_view curve : curves) {
    add_family_field(curve);
    add_family_pairings(curve);
  }
}

}  // namespace char3::bench
