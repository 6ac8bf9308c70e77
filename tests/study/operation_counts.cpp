// The real algorithms on counting fields, against the papers. docs/mathematics.md explains each difference.
#include <char3/study/counting.hpp>
#include "prime/field/counting.hpp"
#include "prime/pairing/gt_backend.hpp"
#include "support/support.hpp"
#include "ternary/kernels/counting.hpp"
#include "ternary/pairing/duursma_lee.hpp"
#include "ternary/pairing/gt_backend.hpp"

namespace char3::test {
namespace {

template <class Work>
int products_in(const Work& work) {
  const OperationCounts counts = count_operations(work);
  return static_cast<int>(counts.products + counts.squares);
}

template <class First, class... Others>
CurveList<First> first_of(CurveList<First, Others...> /*curves*/) {
  return {};
}

#define FIRST_TERNARY_TEST(Name) \
  CHAR3_TEST_OVER(Name, first_of(TernaryCurves()).for_each, std::array{Kernel::automatic})

FIRST_TERNARY_TEST(TernaryLoopsHaveTheirCounts) {
  using F = ternary::Fq<typename C::Parameters, ternary::Counting>;
  constexpr int m = C::Parameters::m;
  const auto p = std::bit_cast<ternary::AffinePoint<F>>(C::G1::generator());

  ternary::Fq6<F> value;
  const int refined = products_in([&] {
    ternary::FactorProduct<F> f;
    ternary::refined_duursma_lee<m>(p, p, f);
    value = f.finish();
  });
  EXPECT_EQ(std::bit_cast<typename C::GT>(value), C::GT::generator());
  // The paper's count, less three for each full product by interpolation. Its last step takes 13 for a sparse
  // product that takes 11 here, and leaves out the 2 that make the factor.
  EXPECT_EQ(refined, 14 * m - 19 - 3 * (m - 3) / 2);

  const int eta_t = products_in([&] {
    ternary::FactorProduct<F> f;
    ternary::EtaT<F>::loop(p, p, f);
    value = ternary::final_powering(f.finish()).representative;
  });
  EXPECT_EQ(std::bit_cast<typename C::GT>(value), C::GT::generator());
  EXPECT_NEAR(eta_t, 12.5 * (m + 1) / 2 + 46, 1);
}

FIRST_TERNARY_TEST(Method4TakesFourAndAHalfProductsATrit) {
  using F = ternary::Fq<typename C::Parameters, ternary::Counting>;
  const auto products_of = [g = C::GT::generator()](const typename C::Scalar& k, Method method) {
    return products_in([&] {
      algo::GtModel<ternary::GtBackend<F>>::power(g, k, {.method = method}, detail::Timing::variable);
    });
  };
  const int table = products_of(0, Method::frobenius);

  auto generator = seeded();
  constexpr int runs = 40;
  double frobenius = 0;
  double units = 0;
  for (const auto& k : random_values<typename C::Scalar>(runs, generator)) {
    frobenius += products_of(k, Method::frobenius);
    units += products_of(k, Method::units);
  }
  EXPECT_NEAR((frobenius / runs - table) / C::Parameters::m, 4.5, 0.2);
  EXPECT_LT(units, frobenius);
}

TEST(OperationCounts, ProjectivePairingOnBn254Nogami) {
  using Spec = Bn254Nogami::Parameters;
  using F = prime::Fp<Spec, prime::Counting>;
  ASSERT_EQ(prime::GtBackend<F>::generator(), Bn254Nogami::GT::generator());  // also derives the constants
  const OperationCounts counts = count_operations(prime::GtBackend<F>::generator);
  const auto products = static_cast<int>(counts.products + counts.squares);
  const auto reductions = static_cast<int>(counts.reductions);
  std::cout << products << " unreduced products, " << reductions << " reductions\n";
  EXPECT_NEAR(products, 10113, 101);
  EXPECT_NEAR(reductions, 4960, 99);
}

}  // namespace
}  // namespace char3::test
