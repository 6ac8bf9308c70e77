// The rows in F_{p^2} of Table 2 of Naehrig, Niederhagen and Schwabe: the float kernel beside the integer
// ones. These field types are inline, so this file is optimised as the kernels are.
#include "parts.hpp"

#ifdef CHAR3_REACHES_INTERNALS
#include <char3/char3.hpp>

#include "prime/field/portable.hpp"
#include "prime/kernels/float.hpp"

#if defined(__x86_64__)
#include "prime/field/adx.hpp"
#endif

namespace char3::bench {
namespace {

template <class F>
void add_quadratic_field(Contest& contest, Kernel kernel) {
  if (!is_available(kernel)) return;
  const std::string prefix = label("bn257", kernel, "quadratic/");
  const auto timed = [](auto apply) {
    return [apply] {
      const auto [x, y] = Bn257::G2::generator().coordinates();
      const std::tuple operands(prime::converted<F>(x), prime::converted<F>(y), prime::converted<F>(x.re));
      return Work{[=] {
                    for (int i = 0; i < 16; ++i) keep(operands), keep(std::apply(apply, operands));
                  },
                  16};
    };
  };
  contest.add(prefix + "product",
              timed([](const auto& a, const auto& b, const auto& /*c*/) { return a * b; }));
  contest.add(prefix + "square", timed([](const auto& a, const auto&... /*others*/) { return a.square(); }));
  contest.add(prefix + "scaling",
              timed([](const auto& a, const auto& /*b*/, const auto& c) { return a * c; }));
  contest.add(prefix + "inverse",
              timed([](const auto& a, const auto&... /*others*/) { return a.inverse_or_zero(); }));
  if constexpr (requires { typename F::Digits; }) {
    contest.add(prefix + "short_reduction",
                timed([](const auto& a, const auto&... /*others*/) { return a.digits.short_reduced(); }));
  }
}

}  // namespace

void add_quadratic_fields(Contest& contest) {
  add_quadratic_field<prime::FloatFp<Bn257::Parameters, prime::Doubles>>(contest, Kernel::floating);
  add_quadratic_field<prime::Fp<Bn257::Parameters, prime::Portable>>(contest, Kernel::portable);
#if defined(__x86_64__)
  add_quadratic_field<prime::Fp<Bn257::Parameters, prime::Adx>>(contest, Kernel::adx);
#endif
}

}  // namespace char3::bench
#else
void char3::bench::add_quadratic_fields(Contest& /*contest*/) {}
#endif
