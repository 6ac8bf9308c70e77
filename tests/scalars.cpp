#include <unordered_set>

#include "ntl.hpp"

namespace char3::test {
namespace {

CURVE_TEST(ScalarsAgreeWithNtl) {
  using Scalar = typename C::Scalar;
  const NTL::ZZ order = integer_of(C::order());
  EXPECT_EQ(NumBits(order), static_cast<long>(C::order_bits()));
  const auto scalar = [](const NTL::ZZ& a) { return Scalar::decode(bytes_of(a, Scalar::size())); };
  const auto values = awkward_residues(order, 20);
  for (const NTL::ZZ& a : values) {
    EXPECT_EQ(scalar(a).to_string(), decimal_of(a));
    EXPECT_EQ(-scalar(a), scalar(-a % order));
    EXPECT_EQ(scalar(a).inverse(), scalar(GCD(a, order) != 1 ? NTL::ZZ() : InvMod(a, order)));
    for (const NTL::ZZ& b : values) {
      ASSERT_EQ(scalar(a) + scalar(b), scalar((a + b) % order));
      ASSERT_EQ(scalar(a) - scalar(b), scalar((a - b) % order));
      ASSERT_EQ(scalar(a) * scalar(b), scalar(a * b % order));
    }
  }
  for (std::size_t size = 0; size < 200; ++size) {
    const std::vector<std::uint8_t> ones(size, 0xff);
    ASSERT_EQ(Scalar::reduce(ones), scalar(integer_of(ones) % order));
  }
  EXPECT_EQ(Scalar(INT64_MIN), scalar(-NTL::power2_ZZ(63) % order));
  EXPECT_EQ(Scalar(UINT64_MAX), scalar((NTL::power2_ZZ(64) - 1) % order));
  EXPECT_EQ(Scalar::try_decode(bytes_of(order, Scalar::size())).reason(), DecodeFailure::not_reduced);
  EXPECT_EQ(Scalar::try_decode(bytes_of(order, Scalar::size() + 1)).reason(), DecodeFailure::wrong_length);
}

PRIME_TEST(TheOrderIsAPrimeTimesItsSmallFactor) {
  const NTL::ZZ order = integer_of(C::order());
  EXPECT_EQ(order % C::Parameters::small_factor, 0);
  EXPECT_NE(ProbPrime(order / C::Parameters::small_factor), 0);
}

CURVE_TEST(ScalarsAreValues) {
  using Scalar = typename C::Scalar;
  auto first = seeded();
  auto second = seeded();
  const Scalar k = Scalar::random(first);
  EXPECT_EQ(k, Scalar::random(second));
  EXPECT_EQ(Scalar::from_hex(k.to_hex()), k);
  EXPECT_EQ(k * 6 / 3, k + k);
  std::minstd_rand narrow(1);  // NOLINT(bugprone-random-generator-seed)
  const std::unordered_set<Scalar> distinct{k, k + 0, Scalar::random(narrow), Scalar::hash("a", "tag"),
                                            Scalar::hash("a", "other tag")};
  EXPECT_EQ(distinct.size(), 4U);
  // With a small order, two draws might be equal.
  EXPECT_GT(
      (std::unordered_set{Scalar::random(), Scalar::random(), Scalar::random(), Scalar::random()}.size()),
      1U);
}

TEST(ScalarText, TakesAnyDecimalOrHexInteger) {
  using Scalar = AltBn128::Scalar;
  for (const char* text : {"255", "+255", "0255", "0xff", "0XFF", "+0x00Ff"})
    EXPECT_EQ(Scalar::from_string(text), 255) << text;
  EXPECT_EQ(Scalar::from_string("-0x10"), -16);
  EXPECT_EQ(Scalar::from_string("-0"), 0);
  EXPECT_EQ(Scalar::from_string(AltBn128::order() + "7"), 7);
  const std::string longest(10000, '9');
  EXPECT_EQ(Scalar::from_string(longest).to_string(),
            decimal_of(integer_of(longest) % integer_of(AltBn128::order())));
  EXPECT_EQ(Scalar::try_from_string(longest + "9").reason(), DecodeFailure::too_many_digits);
  for (const char* text : {"", "-", "0x", "ff", "1.0", "1e3", "--1", "0x-1", "1 "}) {
    EXPECT_EQ(Scalar::try_from_string(text).reason(), DecodeFailure::not_an_integer) << text;
  }
}

}  // namespace
}  // namespace char3::test
