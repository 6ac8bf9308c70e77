// Prints operation counts, in lines of curve/count/operation, products and reductions.
#include <char3/char3.hpp>
#include <char3/study/counting.hpp>

#include <iostream>

#include "prime/field/counting.hpp"
#include "prime/pairing/gt_backend.hpp"
#include "ternary/kernels/counting.hpp"
#include "ternary/pairing/duursma_lee.hpp"
#include "ternary/pairing/gt_backend.hpp"
#include "work.hpp"

namespace char3::bench {
namespace {

/// The mean of `runs` calls, after one that derives any constants.
void print_count(const std::string& operation, const std::function<void()>& work, int runs = 1) {
  work();
  const OperationCounts counts = count_operations([&] {
    for (int i = 0; i < runs; ++i) work();
  });
  std::cout << operation << '\t' << static_cast<double>(counts.products + counts.squares) / runs << '\t'
            << static_cast<double>(counts.reductions) / runs << '\n';
}

/// The rows of Table 1 of Aranha, Barreto, Longa and Ricardini.
[[maybe_unused]] void print_bn_counts() {
  using C = Bn254Nogami;
  using F = prime::Fp<C::Parameters, prime::Counting>;
  const auto g = std::bit_cast<prime::Sextic<prime::TwistField<F>>>(C::GT::generator().to_field());
  const auto p = prime::affine_generator<F>();
  const auto q = prime::affine_generator<prime::TwistField<F>>();
  const auto print_row = [](const std::string& operation, const auto& work) {
    print_count("bn254_nogami/count/" + operation, [work] { keep(work()); });
  };
  const auto print_walk = [&](const std::string& system, auto walk) {
    const auto line = walk.tangent();
    const auto print_step = [&](const std::string& operation, auto step) {
      print_row(system + operation, [=] { return step(walk); });
    };
    print_step("/doubling", [](auto copy) { return copy.tangent(); });
    print_step("/addition", [q](auto copy) { return copy.chord(q); });
    print_row(system + "/sparse", [=] { return g * line; });
    print_row(system + "/sparser", [=] { return line * line; });
    print_step("/miller_loop", [](auto copy) {
      prime::LineProduct<prime::Sextic<prime::TwistField<F>>> f;
      prime::miller_loop<C::Parameters>(std::span(&copy, 1), f);
      return f.value;
    });
  };
  print_walk("affine", prime::AffineWalk<F>::start(p, q));
  print_walk("projective", prime::ProjectiveWalk<F>::start(p, q));
  print_row("twist_frobenius", [=] { return prime::CompleteGroup<prime::TwistField<F>>::frobenius(q); });
  print_row("fp2/product", [=] { return q.x * q.y; });
  print_row("fp2/square", [=] { return q.x.square(); });
  print_row("fp2/inverse", [=] { return q.x.inverse(); });
  print_row("fp12/product", [=] { return g * g; });
  print_row("fp12/square", [=] { return g.square(); });
  print_row("fp12/cyclotomic_square", [=] { return g.cyclotomic_square(); });
  print_row("fp12/compressed_square",
            [=] { return prime::KarabinaForm<prime::TwistField<F>>::of(g).square(); });
  print_row("fp12/decompression", [=] {
    std::array<prime::Sextic<prime::TwistField<F>>, 2> whole;
    prime::decompress<prime::TwistField<F>>(std::array{prime::KarabinaForm<prime::TwistField<F>>::of(g),
                                                       prime::KarabinaForm<prime::TwistField<F>>::of(g)},
                                            whole);
    return whole;
  });
  print_row("fp12/frobenius", [=] { return g.frobenius(); });
  print_row("fp12/frobenius_squared", [=] { return g.frobenius_squared(); });
  print_row("fp12/inverse", [=] { return g.inverse(); });
  print_row("final_exponentiation",
            [=] { return prime::final_power<C::Parameters>(g, detail::Exponent::standard); });
}

/// For the first curve, if there is one.
[[maybe_unused]] void print_ternary_counts(CurveList<> /*curves*/) {}

template <class First, class... Others>
void print_ternary_counts(CurveList<First, Others...> /*curves*/) {
  using F = ternary::Fq<typename First::Parameters, ternary::Counting>;
  const std::string prefix = std::string(First::name) + "/count/";
  const auto p = std::bit_cast<ternary::AffinePoint<F>>(First::G1::generator());
  print_count(prefix + "refined", [=] {
    ternary::FactorProduct<F> f;
    ternary::refined_duursma_lee<First::Parameters::m>(p, p, f);
    keep(f.finish());
  });
  print_count(prefix + "eta-t", [=] {
    ternary::FactorProduct<F> f;
    ternary::EtaT<F>::loop(p, p, f);
    keep(ternary::final_powering(f.finish()));
  });
  for (const Method method : {Method::frobenius, Method::units}) {
    print_count(
        label(prefix + "power", method),
        [method] {
          keep(algo::GtModel<ternary::GtBackend<F>>::power(First::GT::generator(), First::Scalar::random(),
                                                           {.method = method}, detail::Timing::variable));
        },
        1000);
  }
}

}  // namespace

}  // namespace char3::bench

int main() try {
  char3::for_each_prime_curve([]<class C>(C) {
    if constexpr (C::name == "bn254_nogami") char3::bench::print_bn_counts();
  });
  char3::bench::print_ternary_counts(char3::TernaryCurves());
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
