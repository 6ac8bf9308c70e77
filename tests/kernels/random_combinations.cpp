// The premises of the proof that an outsider passes a test together with a chance below 2^-128.
#include "algo/random_combinations.hpp"

#include <set>

#include "support/ntl.hpp"

namespace char3::test {
namespace {

/// The free abelian group on the values, so that a bucket shows the exponent of each.
class Exponents final : public algo::Buckets {
 public:
  using Vector = std::vector<unsigned>;

  Exponents(std::size_t values, std::size_t buckets) : buckets_(buckets, Vector(values)) {}

  std::vector<Vector> tested;
  std::size_t refused = SIZE_MAX;  // the number of the test that fails

  void distribute(std::span<const std::uint16_t> places) override {
    for (std::size_t i = 0; i < buckets_[0].size(); ++i) ++buckets_.at(places[i])[i];
  }
  void multiply(std::size_t bucket, std::size_t by) override {
    for (std::size_t i = 0; i < buckets_[0].size(); ++i) buckets_.at(bucket)[i] += buckets_.at(by)[i];
  }
  void clear(std::size_t first, std::size_t count) override {
    for (std::size_t i = first; i < first + count; ++i) std::ranges::fill(buckets_.at(i), 0);
  }
  bool is_member(std::size_t bucket) override {
    tested.push_back(buckets_.at(bucket));
    return tested.size() - 1 != refused;
  }

 private:
  std::vector<Vector> buckets_;
};

// The randomness is the system's. Among 200 values, a bit is constant, or copies another, with a chance below
// 2^-180.
TEST(RandomCombinations, GiveEachValue129IndependentBitsBelowTheLeastPrime) {
  for (const std::size_t widest : {1U, 3U, 5U, 12U}) {
    for (const std::size_t count : {300U, 5000U}) {
      const algo::CombinationPlan plan(count, {widest, 50, 4096});
      Exponents group(200, plan.buckets());
      ASSERT_TRUE(plan.accepts(group));
      std::set<std::vector<bool>> bits;
      for (const auto& exponents : group.tested) {
        const unsigned largest = std::ranges::max(exponents);
        EXPECT_LT(largest, 1U << widest);
        for (unsigned bit = 1; bit <= largest; bit *= 2) {
          std::vector<bool> of_each;
          of_each.reserve(exponents.size());
          for (const unsigned exponent : exponents) of_each.push_back((exponent & bit) != 0);
          bits.insert(of_each);
        }
      }
      EXPECT_GE(bits.size(), 129U) << widest << " " << count;

      for (const std::size_t refused : {std::size_t{0}, group.tested.size() - 1}) {
        Exponents failing(1, plan.buckets());
        failing.refused = refused;
        EXPECT_FALSE(plan.accepts(failing));
      }
    }
  }
}

PRIME_TEST(NoPrimeOfTheTorusIsBelowTheRangeOfItsExponents) {
  constexpr int degree = C::Parameters::Family::embedding_degree / 6;
  const auto& p = prime::characteristic<typename C::Parameters>.limbs;
  const NTL::ZZ q = NTL::power(integer_of(detail::decimal(p)), degree);
  const NTL::ZZ count = q * q - q + 1;
  long least = 2;
  while (least < 4096 && count % least != 0) ++least;
  EXPECT_EQ(algo::widest_exponent_in_torus(p, degree), static_cast<std::size_t>(NTL::NumBits(least) - 1));
}

}  // namespace
}  // namespace char3::test
