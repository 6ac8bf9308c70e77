#include <thread>

#include "support/support.hpp"

namespace char3::test {
namespace {

template <class C>
std::vector<typename C::Prepared> prepare_all(const std::vector<typename C::G2>& qs, const Options& on) {
  std::vector<typename C::Prepared> prepared;
  prepared.reserve(qs.size());
  for (const auto& q : qs) prepared.emplace_back(q, on);
  return prepared;
}

KERNEL_TEST(PairingIsBilinearWithEveryAlgorithm) {
  auto generator = seeded();
  const auto a = C::Scalar::random(generator);
  const auto b = C::Scalar::random(generator);
  const auto p = a * C::G1::generator();
  const auto q = b * C::G2::generator();
  const auto expected = pow(C::GT::generator(), a * b);
  ASSERT_FALSE(expected.is_identity());
  EXPECT_TRUE(expected.is_in_subgroup(on));
  for (const Algorithm algorithm : C::algorithms) {
    const Options options{.kernel = on.kernel, .algorithm = algorithm};
    EXPECT_EQ(pair(p, q, options), expected) << name(algorithm);
    EXPECT_TRUE(pair_product_is_one<C>(std::array{p, -p}, std::array{q, q}, options)) << name(algorithm);
    EXPECT_FALSE(pair_product_is_one<C>(std::array{p, p}, std::array{q, q}, options)) << name(algorithm);
  }
  EXPECT_EQ(final_exponentiation(miller_loop(p, q, on) * miller_loop(p, typename C::Prepared(q)), on),
            expected.square());
}

KERNEL_TEST(AnIdentityDropsOnlyItsOwnPair) {
  using GT = typename C::GT;
  auto generator = seeded();
  auto ps = random_values<typename C::G1>(35, generator);
  auto qs = random_values<typename C::G2>(35, generator);
  ps[0] = ps[4] = ps[17] = {};
  qs[2] = qs[4] = qs[34] = {};
  const auto prepared = prepare_all<C>(qs, on);

  GT product;
  for (std::size_t n = 0;; ++n) {
    const auto first_ps = std::span(ps).first(n);
    if (is_large<C> ? n == 3 || n == 18 : n < 10 || n % 16 < 2 || n == ps.size()) {
      EXPECT_EQ(pair_product<C>(first_ps, std::span(qs).first(n), on), product) << n;
      EXPECT_EQ(pair_product<C>(first_ps, std::span(prepared).first(n), on), product) << n;
    }
    if (n == ps.size()) break;
    const GT e = pair(ps[n], qs[n], on);
    EXPECT_EQ(e.is_identity(), ps[n].is_identity() || qs[n].is_identity());
    EXPECT_EQ(pair(ps[n], prepared[n], on), e);
    product *= e;
  }
  for (const Algorithm algorithm : C::algorithms) {
    EXPECT_EQ(pair_product<C>(ps, qs, {.kernel = on.kernel, .algorithm = algorithm, .threads = 2}), product);
  }
  EXPECT_THROW(pair_product<C>(ps, std::span(qs).first(3), on), std::invalid_argument);
  EXPECT_THROW(pair_product<C>(std::span(ps).first(3), prepared, on), std::invalid_argument);
}

// The order of bn257 is composite, and the loop of a point of order 13 meets every exceptional case.
constexpr auto for_each_composite_order = [](const auto& visit) {
  for_each_prime_curve([&]<class C>(C curve) {
    if constexpr (C::Parameters::small_factor != 1) visit(curve);
  });
};

CHAR3_TEST_OVER(PairingIsBilinearOnPointsOfSmallOrder, for_each_composite_order, C::kernels) {
  const auto p = C::G1::generator();
  const auto g = C::G2::hash("1", "tag");  // of order r, unlike the generator
  const auto e = pair(p, g, on);
  for (const int order : {13, 1429}) {
    const auto k = C::Scalar::from_string_reduced(detail::decimal((C::order_value / order).limbs));
    const auto q = k * g;
    ASSERT_TRUE((order * q).is_identity() && !q.is_identity());
    const auto expected = pow(e, k);
    for (const Algorithm algorithm : C::algorithms)
      EXPECT_EQ(pair(p, q, {.kernel = on.kernel, .algorithm = algorithm}), expected);
    EXPECT_EQ(pair(p, typename C::Prepared(q, on), on), expected);
    EXPECT_EQ(pair(k * p, g, on), expected);
    EXPECT_EQ(pair_product<C>(std::array{p, p, -p, p}, std::array{g, q, g, q}, on), expected.square());
    std::vector<typename C::GT> results(8);
    pair_each<C>(std::vector(8, p), std::array{g, g, q, g, g, g, g, g}, results, on);
    EXPECT_EQ(results[2], expected);
    EXPECT_EQ(results[3], e);
  }
}

CURVE_TEST(TablesAreSharedAndUnchangedByUse) {
  auto generator = seeded();
  const auto p = C::G1::random(generator);
  const auto k = C::Scalar::random(generator);
  const typename C::Prepared q(C::G2::random(generator));
  const auto e = pair(p, q.point());
  const FixedBase table(e);
  const std::vector<std::byte> before(q.table().begin(), q.table().end());

  std::vector<std::jthread> threads(4);
  for (auto& thread : threads) {
    thread = std::jthread([&] {
      for (int i = 0; i < (is_large<C> ? 2 : 10); ++i) {
        EXPECT_EQ(pair(p, q), e);
        EXPECT_EQ(pow(table, k), pow(e, k));
      }
    });
  }
  threads.clear();
  EXPECT_TRUE(std::ranges::equal(before, q.table()));
}

}  // namespace
}  // namespace char3::test
