// Every kind of call on the research curves, from several threads at once. The stage `ntl` runs this on an
// NTL that was built without threads.
#include <char3/families.hpp>

#include <future>

#include "support/support.hpp"

namespace char3::test {
namespace {

std::vector<std::string> results_of_every_call(int n) {
  using namespace families;
  const Curve curve = Curve::named("e12-128");
  const Curve own = Curve::from_family(Family::named("bn"), "20");
  const auto k = families::Scalar::hash(curve, "k", "tag") / scalar(curve, n + 1);
  const auto p = G1::decode(curve, (k * G1::generator(curve) - G1::hash(curve, "p", "tag")).encode());
  const auto q = G2::decode(curve, (G2::generator(curve).frobenius() + k * G2::generator(curve)).encode());
  const auto f = families::miller_loop(p, q);
  const auto g = GT::decode(curve, families::final_exponentiation(f).encode(Form::t2));
  return {(pow(g, k) / g).to_hex(), (f * f.inverse() - f).to_hex(),
          to_string(from_string_reduced(curve, curve.characteristic()) * reduce(curve, p.encode())),
          Curve::parse(own.to_text()).at(0).description() + own.order() + own.family().value().p,
          curve.scott_power()};
}

TEST(Families, GiveTheSameResultsOnSeveralThreads) {
  constexpr int threads = 4;
  constexpr int rounds = 5;
  std::vector<std::future<std::vector<std::vector<std::string>>>> results;
  results.reserve(threads);
  for (int i = 0; i < threads; ++i) {
    results.push_back(std::async(std::launch::async, [i] {
      std::vector<std::vector<std::string>> own(rounds);
      std::ranges::generate(own, [i] { return results_of_every_call(i); });
      return own;
    }));
  }
  for (const auto& result : results) result.wait();
  for (int i = 0; auto& result : results)
    EXPECT_EQ(result.get(), std::vector(rounds, results_of_every_call(i++)));
}

TEST(Families, PairInABatchOnSeveralThreads) {
  const auto curve = AnyCurve::named("e12-128");
  const std::vector ps(40, curve.generator_g1());
  const std::vector qs(40, curve.generator_g2());
  std::vector<AnyGT> results(40);
  pair_each(ps, qs, results, {.threads = 2});
  EXPECT_EQ(results, std::vector(40, char3::pair(ps[0], qs[0])));
}

}  // namespace
}  // namespace char3::test
