// The public field types, whose products are those of the fastest kernel.
#include <char3/char3.hpp>

#include "parts.hpp"

namespace char3::bench {
namespace {

/// `draw` gives a random element.
template <class F>
void add_field(Contest& contest, const std::string& prefix, Use use, F (*draw)()) {
  using Step = void (*)(const F&, const F&);
  const auto add = [&](const char* operation, Use its_use, Step step) {
    const auto make = [draw, step] { return Work{[step, a = draw(), b = draw()] { step(a, b); }}; };
    contest.add(label(prefix, operation), make, its_use);
  };
  add("sum", use, [](const F& a, const F& b) { keep(a + b); });
  add("product", use, [](const F& a, const F& b) { keep(a * b); });
  add("square", use, [](const F& a, const F& /*b*/) { keep(a.square()); });
  add("inverse", use, [](const F& a, const F& /*b*/) { keep(a.inverse()); });
  if constexpr (requires { draw().cube(); })
    add("cube", use, [](const F& a, const F& /*b*/) { keep(a.cube()); });
  if constexpr (requires { draw().frobenius(); })
    add("frobenius", use, [](const F& a, const F& /*b*/) { keep(a.frobenius()); });
  if constexpr (requires { draw().cube_root(); })
    add("cube_root", Use::extra, [](const F& a, const F& /*b*/) { keep(a.cube_root()); });
  if constexpr (requires { draw().sqrt(); })
    add("sqrt", Use::extra, [](const F& a, const F& /*b*/) { keep(a.sqrt()); });
}

template <class C>
auto random_in_top_field() {
  return C::GT::random().to_field();
}

template <class C>
void add_tower(Contest& contest, Use use) {
  const auto add = [&](const char* field, auto* draw) {
    add_field(contest, label(C::name, kernel_in_use<C>(), field), use, draw);
  };
  if constexpr (C::is_symmetric) {
    add(
        "fq", +[] { return random_in_top_field<C>().c0.a0; });
    add(
        "fq3", +[] { return random_in_top_field<C>().c0; });
    add("fq6", random_in_top_field<C>);
  } else {
    add(
        "fp", +[] { return random_in_top_field<C>().c0.a0.re; });
    add(
        "fp2", +[] { return random_in_top_field<C>().c0.a0; });
    add(
        "fp6", +[] { return random_in_top_field<C>().c0; });
    add("fp12", random_in_top_field<C>);
  }
}

}  // namespace

void add_ternary_fields(Contest& contest) {
  TernaryCurves::for_each([&]<class C>(C) { add_tower<C>(contest, Use::page); });
}

void add_bn_fields(Contest& contest) {
  BnCurves::for_each([&]<class C>(C) { add_tower<C>(contest, Use::extra); });
}

}  // namespace char3::bench
