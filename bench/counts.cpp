// Operation counts, as the counters `products` and `reductions` of benchmarks named curve/count/operation.
#include <iostream>

#include "prime/field/counting.hpp"
#include "prime/pairing/gt_backend.hpp"
#include "register.hpp"
#include "ternary/kernels/counting.hpp"
#include "ternary/pairing/duursma_lee.hpp"
#include "ternary/pairing/gt_backend.hpp"

namespace char3::bench {
namespace {

/// The mean of `runs` calls, after one that derives any constants.
void add_count(const std::string& label, const std::function<void()>& work, int runs = 1) {
  benchmark::RegisterBenchmark(label.c_str(), [work](benchmark::State& state) {
    work();
    const OperationCounts counts = count_operations([&] {
      while (state.KeepRunning()) work();
    });
    state.counters["products"] = {static_cast<double>(counts.products + counts.squares),
                                  benchmark::Counter::kAvgIterations};
    state.counters["reductions"] = {static_cast<double>(counts.reductions),
                                    benchmark::Counter::kAvgIterations};
  })->Iterations(runs);
}

/// The rows of Table 1 of Aranha, Barreto, Longa and Ricardini.
void add_bn_counts() {
  using C = Bn254Nogami;
  using F = prime::Fp<C::Parameters, prime::Counting>;
  const auto g = std::bit_cast<prime::Sextic<prime::TwistField<F>>>(C::GT::generator());
  const auto p = prime::affine_generator<F>();
  const auto q = prime::affine_generator<prime::TwistField<F>>();
  const auto add_row = [](const std::string& operation, const auto& work) {
    add_count("bn254_nogami/count/" + operation, [work] { keep(work()); });
  };
  const auto add_walk = [&](const std::string& system, auto walk) {
    const auto line = walk.tangent();
    const auto add_step = [&](const std::string& operation, auto step) {
      add_row(system + operation, [=] { return step(walk); });
    };
    add_step("/doubling", [](auto copy) { return copy.tangent(); });
    add_step("/addition", [q](auto copy) { return copy.chord(q); });
    add_row(system + "/sparse", [=] { return g * line; });
    add_row(system + "/sparser", [=] { return line * line; });
    add_step("/miller_loop", [](auto copy) {
      prime::LineProduct<prime::Sextic<prime::TwistField<F>>> f;
      prime::miller_loop<C::Parameters>(std::span(&copy, 1), f);
      return f.value;
    });
  };
  add_walk("affine", prime::AffineWalk<F>::start(p, q));
  add_walk("projective", prime::ProjectiveWalk<F>::start(p, q));
  add_row("twist_frobenius", [=] { return prime::CompleteGroup<prime::TwistField<F>>::frobenius(q); });
  add_row("fp2/product", [=] { return q.x * q.y; });
  add_row("fp2/square", [=] { return q.x.square(); });
  add_row("fp2/inverse", [=] { return q.x.inverse(); });
  add_row("fp12/product", [=] { return g * g; });
  add_row("fp12/square", [=] { return g.square(); });
  add_row("fp12/cyclotomic_square", [=] { return g.cyclotomic_square(); });
  add_row("fp12/compressed_square",
          [=] { return prime::KarabinaForm<prime::TwistField<F>>::of(g).square(); });
  add_row("fp12/decompression", [=] {
    std::array<prime::Sextic<prime::TwistField<F>>, 2> whole;
    prime::decompress<prime::TwistField<F>>(std::array{prime::KarabinaForm<prime::TwistField<F>>::of(g),
                                                       prime::KarabinaForm<prime::TwistField<F>>::of(g)},
                                            whole);
    return whole;
  });
  add_row("fp12/frobenius", [=] { return g.frobenius(); });
  add_row("fp12/frobenius_squared", [=] { return g.frobenius_squared(); });
  add_row("fp12/inverse", [=] { return g.inverse(); });
  add_row("final_exponentiation",
          [=] { return prime::final_power<C::Parameters>(g, detail::Exponent::standard); });
}

template <class First, class... Others>
void add_ternary_counts(CurveList<First, Others...> /*curves*/) {
  using F = ternary::Fq<typename First::Parameters, ternary::Counting>;
  using G = ternary::TernaryTorus<F>;
  const std::string label = std::string(First::name) + "/count/";
  const auto p = std::bit_cast<ternary::AffinePoint<F>>(First::G1::generator());
  add_count(label + "refined", [=] {
    ternary::FactorProduct<F> f;
    ternary::refined_duursma_lee<First::Parameters::m>(p, p, f);
    keep(f.finish());
  });
  add_count(label + "eta-t", [=] {
    ternary::FactorProduct<F> f;
    ternary::EtaT<F>::loop(p, p, f);
    keep(ternary::final_powering(f.finish()));
  });
  for (const Method method : {Method::frobenius, Method::units}) {
    add_count(
        with(label + "power", method),
        [method, g = std::bit_cast<typename G::Element>(First::GT::generator())] {
          keep(ternary::split_power<G>(g, First::Scalar::random(), method));
        },
        1000);
  }
}

}  // namespace

}  // namespace char3::bench

int main(int argc, char** argv) try {
  char3::bench::add_bn_counts();
  char3::bench::add_ternary_counts(char3::TernaryCurves());
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
