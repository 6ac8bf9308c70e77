// The public field types, whose products are those of the fastest kernel.
#include <char3/char3.hpp>

#include "parts.hpp"

namespace char3::bench {
namespace {

template <class F>
void add_field(Contest& contest, const std::string& prefix, const F& a, const F& b) {
  const auto add = [&](const char* operation, const std::function<void()>& run) {
    contest.add(prefix + operation, {run});
  };
  add("/sum", [=] { keep(a + b); });
  add("/product", [=] { keep(a * b); });
  add("/square", [=] { keep(a.square()); });
  add("/inverse", [=] { keep(a.inverse()); });
  if constexpr (requires { a.cube(); }) add("/cube", [=] { keep(a.cube()); });
  if constexpr (requires { a.frobenius(); }) add("/frobenius", [=] { keep(a.frobenius()); });
  if (!contest.wants_extras()) return;
  if constexpr (requires { a.cube_root(); }) add("/cube_root", [=] { keep(a.cube_root()); });
  if constexpr (requires { a.sqrt(); }) add("/sqrt", [=] { keep(a.sqrt()); });
}

template <class C>
void add_tower(Contest& contest) {
  const std::string prefix = label(C::name, kernel_in_use<C>());
  const auto a = C::GT::random().to_field();
  const auto b = C::GT::random().to_field();
  if constexpr (C::is_symmetric) {
    add_field(contest, prefix + "/fq", a.c0.a0, b.c0.a0);
    add_field(contest, prefix + "/fq3", a.c0, b.c0);
    add_field(contest, prefix + "/fq6", a, b);
  } else {
    add_field(contest, prefix + "/fp", a.c0.a0.re, b.c0.a0.re);
    add_field(contest, prefix + "/fp2", a.c0.a0, b.c0.a0);
    add_field(contest, prefix + "/fp6", a.c0, b.c0);
    add_field(contest, prefix + "/fp12", a, b);
  }
}

}  // namespace

void add_ternary_fields(Contest& contest) {
  TernaryCurves::for_each([&]<class C>(C) { add_tower<C>(contest); });
}

void add_bn_fields(Contest& contest) {
  BnCurves::for_each([&]<class C>(C) { add_tower<C>(contest); });
}

}  // namespace char3::bench
