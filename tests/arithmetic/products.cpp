// Products of many values and of their powers, against the exponents that they must add up to.
#include <numeric>

#include "support/ntl.hpp"

namespace char3::test {
namespace {

/// Calls check(values, g, logs) for GT, its compressed values and the points: values[i] is g^logs[i].
template <class C, class Check>
void for_each_list(std::size_t count, std::mt19937_64& generator, const Check& check) {
  for_each_group<C>([&]<class T>(T) {
    SCOPED_TRACE(group_name<T>() + " " + std::to_string(count));
    const T g = T::random(generator);
    auto values = progression(power_vartime(g, -2), g, count);  // with the identity, and pairs of inverses
    std::vector<typename C::Scalar> logs;
    while (logs.size() < count) logs.emplace_back(static_cast<int>(logs.size()) - 2);
    if (count > 9) values[9] = values[1], logs[9] = logs[1];  // in one lane
    check(values, g, logs);
    if constexpr (detail::is_gt<T>) {
      check(compressed_each(values), g, logs);
      if (count < 2) return;
      values[1] = values[1].compress();
      check(values, g, logs);
    }
  });
}

template <class Scalar>
Scalar inner_product(const std::vector<Scalar>& as, const std::vector<Scalar>& bs) {
  return std::inner_product(as.begin(), as.end(), bs.begin(), Scalar());
}

KERNEL_TEST(AProductIsThatOfItsValues) {
  auto generator = seeded();
  for (const std::size_t count : {0U, 1U, 5U, 43U}) {
    for_each_list<C>(count, generator, [&](const auto& values, const auto& g, const auto& logs) {
      const auto expected =
          power_vartime(g, std::accumulate(logs.begin(), logs.end(), typename C::Scalar()), on);
      EXPECT_EQ(combine_all(values, on), expected);
      EXPECT_EQ(combine_all(values, {.kernel = on.kernel, .threads = 3}), expected);
    });
  }
}

KERNEL_TEST(AConstantTimeMultiPowerIsThatOfItsExponents) {
  auto generator = seeded();
  for (const std::size_t count : {0U, 2U, is_large<C> ? 3U : 13U}) {
    auto ks = random_values<typename C::Scalar>(count, generator);
    if (count > 5) ks[4] = 0, ks[5] = -1;
    for_each_list<C>(count, generator, [&](const auto& values, const auto& g, const auto& logs) {
      EXPECT_EQ(regular_multi_power(values, ks, on), power_vartime(g, inner_product(ks, logs), on));
    });
  }
}

// Each length lies on one side of a change of method.
KERNEL_TEST(ShortSignedExponentsGiveTheSameMultiPower) {
  auto generator = seeded();
  for (const auto& [count, bits] : {std::pair{1U, 24}, {3U, 24}, {3U, 25}, {70U, 1}, {70U, 9}, {70U, 62}}) {
    std::vector<typename C::Scalar> ks;
    while (ks.size() < count) {
      const auto magnitude =
          static_cast<std::int64_t>(ks.empty() ? (1ULL << bits) - 1 : generator() >> (64 - bits));
      ks.emplace_back(ks.size() % 2 == 0 ? -magnitude : magnitude);
    }
    for_each_list<C>(count, generator, [&](const auto& values, const auto& g, const auto& logs) {
      EXPECT_EQ(multi_power(values, ks, on), power(g, inner_product(ks, logs), on)) << ks[0];
    });
  }
}

// A slice, with a rest that fills lanes.
TERNARY_TEST(AMultiPowerInSlicesIsThatOfItsExponents) {
  auto generator = seeded();
  auto ks = random_values<typename C::Scalar>(512 + 19, generator);
  ks[7] = 0;
  for_each_list<C>(ks.size(), generator, [&](const auto& values, const auto& g, const auto& logs) {
    EXPECT_EQ(multi_power(values, ks, on), power(g, inner_product(ks, logs), on));
  });
}

KERNEL_TEST(SmallPowersAreThoseOfTheDefinition) {
  const NTL::ZZ order = integer_of(C::order());
  for_each_group<C>([&]<class T>(T) {
    const T g = T::generator();
    for (const NTL::ZZ& n : {NTL::ZZ(1), NTL::ZZ(2), NTL::ZZ(5), NTL::ZZ(0xaaaaab), NTL::ZZ(0xffffff),
                             NTL::ZZ(0x1000000), NTL::ZZ(1L << 40)}) {
      const auto k = C::Scalar::from_string_reduced(decimal_of(n));
      const T expected = plain_power(g, n, T(), combine<T>);
      EXPECT_EQ(power_vartime(g, k, on), expected) << n;
      EXPECT_EQ(combine(power_vartime(g, -k, on), expected), T()) << n;
    }
    // The two on each side of the change of sign.
    const auto half = C::Scalar::from_string_strict(decimal_of(order / 2));
    EXPECT_EQ(combine(power_vartime(g, half, on), g), power_vartime(g, half + 1, on));
    EXPECT_EQ(combine(power_vartime(g, half, on), power_vartime(g, half + 1, on)), T());
  });
}

SAMPLE_TEST(ProductsTakeBracedListsAndRefuseUnequalLengths) {
  const auto p = C::G1::generator();
  const auto g = C::GT::generator();
  EXPECT_EQ(sum({p, p, p}), p.tripled());
  EXPECT_EQ(product({g.compress(), g.compress()}), g.square());
  EXPECT_EQ(multi_mul({p, p}, {5, -2}), p.tripled());
  EXPECT_EQ(multi_pow({g, g}, {5, -2}), g.cube());
  EXPECT_THROW(multi_pow({g, g}, {5}), std::invalid_argument);
  EXPECT_THROW(multi_mul({p}, {5, 1}), std::invalid_argument);
}

}  // namespace
}  // namespace char3::test
