// On every curve, or those of DEMO_CURVES: a pairing, compressed, raised to a power and checked by
// bilinearity.
#include <char3/char3.hpp>

#include <chrono>
#include <iomanip>
#include <iostream>

namespace {

template <char3::PairingCurve C>
bool show() {
  using char3::Form;
  const auto p = C::G1::random();
  const auto q = C::G2::random();
  const auto k = C::Scalar::random();

  auto wire = char3::pair(p, q).template encode<Form::t6>();
  auto best = std::chrono::duration<double, std::micro>::max();
  for (int i = 0; i < 50; ++i) {
    const auto start = std::chrono::steady_clock::now();
    wire = char3::pair(p, q).template encode<Form::t6>();
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }

  const auto received = C::Compressed::try_decode(wire).value();
  const bool bilinear = char3::pow(received, k) == char3::pair(k * p, q);

  std::cout << std::left << std::setw(14) << C::name << std::setw(10) << name(char3::kernel_in_use<C>())
            << std::right << std::fixed << std::setprecision(1) << std::setw(10) << best.count();
  for (const Form form : {Form::full, Form::t2, Form::t6, Form::x6}) {
    std::cout << std::setw(6) << (C::GT::size(form) != 0 ? std::to_string(C::GT::size(form)) : "-");
  }
  std::cout << "  " << char3::to_hex(wire).substr(0, 12) << "...  " << (bilinear ? "ok      " : "FAILED  ")
            << "  " << (C::security.is_broken ? "broken" : C::security.summary) << '\n';
  return bilinear;
}

}  // namespace

int main() try {
  std::cout
      << "A pairing of random points, its t6 encoding, and the check e(P, Q)^k = e(kP, Q) from those bytes.\n"
         "The ternary curves are broken: they are for study and benchmarks, not for secrets.\n\n"
         "                                      bytes in each form\n"
         "curve         kernel     time (us)  full    t2    t6    x6  t6 value         bilinear  security\n";
  bool all_hold = true;
  const auto visit = [&]<class C>(C) { all_hold = show<C>() && all_hold; };
#if defined(DEMO_CURVES)
  char3::CurveList<DEMO_CURVES>::for_each(visit);
#else
  char3::for_each_tuned_curve(visit);
#endif
  return all_hold ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
