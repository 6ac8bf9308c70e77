#include <unordered_set>

#include "support/ntl.hpp"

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
    EXPECT_EQ(scalar(a).inverse_or_zero(), scalar(GCD(a, order) != 1 ? NTL::ZZ() : InvMod(a, order)));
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
  EXPECT_EQ(C::security.is_broken, ProbPrime(order) == 0);
  EXPECT_TRUE(!C::security.is_broken || C::security.bits == 0);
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

CURVE_TEST(TheStrictParserRefusesWhatIsNotBelowTheOrder) {
  using Scalar = typename C::Scalar;
  const NTL::ZZ order = integer_of(C::order());
  EXPECT_EQ(Scalar::from_string_strict(decimal_of(order - 1)), -1);
  EXPECT_EQ(Scalar::from_string_strict("0"), 0);
  EXPECT_EQ(Scalar::from_string_strict("0x" + std::string(500, '0') + "2"), 2);
  for (const NTL::ZZ& a :
       {order, order + 2, (order << 64) + 2, NTL::power2_ZZ(8 * Scalar::size()), NTL::ZZ(-1)})
    EXPECT_EQ(Scalar::try_from_string_strict(decimal_of(a)).reason(), DecodeFailure::not_reduced) << a;
  EXPECT_SAYS(DecodeError, Scalar::from_string_strict(C::order()), "not below its modulus");
  EXPECT_SAYS(DecodeError, Scalar::from_string_strict("-1"), "minus sign");
  EXPECT_EQ(Scalar::try_from_string_strict("2.0").reason(), DecodeFailure::not_an_integer);
}

CURVE_TEST(PowersRootsAndBitsOfScalarsAgreeWithNtl) {
  using Scalar = typename C::Scalar;
  const NTL::ZZ order = integer_of(C::order());
  std::vector factors{order};
  if (ProbPrime(order) == 0) factors = {NTL::ZZ(13), NTL::ZZ(1429), order / 13 / 1429};
  const auto scalar = [](const NTL::ZZ& a) { return Scalar::decode(bytes_of(a, Scalar::size())); };
  EXPECT_EQ(Scalar(9).sqrt(), 3);
  auto values = awkward_residues(order, 12);
  values.insert(values.end(), {NTL::ZZ(13) % order, NTL::ZZ(1429L * 13) % order});
  for (std::size_t i = 0; i < values.size(); ++i) {
    const NTL::ZZ& a = values[i];
    const NTL::ZZ& exponent = values[(i * 7) % values.size()];
    const Scalar k = scalar(a);
    EXPECT_EQ(pow(k, scalar(exponent)), scalar(PowerMod(a, exponent, order)));
    EXPECT_EQ(pow_vartime(k, scalar(exponent)), scalar(PowerMod(a, exponent, order)));
    EXPECT_EQ(pow(k, 0), 1);
    EXPECT_EQ(pow(k, UINT64_MAX), scalar(PowerMod(a, NTL::power2_ZZ(64) - 1, order)));
    if (GCD(a, order) == 1) {
      EXPECT_EQ(pow(k, -3), scalar(PowerMod(InvMod(a, order), 3, order)));
    } else {
      EXPECT_THROW(pow(k, -3), std::domain_error);
    }

    const auto root = k.square().sqrt();
    EXPECT_TRUE(root && root->square() == k.square() && integer_of(root->encode()) <= order / 2) << a;
    const bool is_square =
        std::ranges::all_of(factors, [&](const NTL::ZZ& q) { return Jacobi(a % q, q) >= 0; });
    EXPECT_EQ(k.sqrt().has_value(), is_square) << a;

    EXPECT_EQ(static_cast<long>(k.bit_length()), NumBits(a));
    for (const long j : {0L, 1L, 63L, 64L, NumBits(order) - 1, 9999L})
      EXPECT_EQ(k.bit(static_cast<std::size_t>(j)), bit(a, j) != 0);
  }
}

CURVE_TEST(AScalarWithoutAnInverseIsNoDivisor) {
  using Scalar = typename C::Scalar;
  std::vector<Scalar> divisors{0};
  if (ProbPrime(integer_of(C::order())) == 0) divisors.insert(divisors.end(), {13, -2 * 1429});
  for (const Scalar& bad : divisors) {
    const char* cause = bad.is_zero() ? "division by zero" : "shares a factor with the order";
    EXPECT_EQ(bad.inverse_or_zero(), 0);
    EXPECT_SAYS(std::domain_error, bad.inverse(), cause);
    EXPECT_SAYS(std::domain_error, 2 * bad / bad, cause);
    EXPECT_SAYS(std::domain_error, pow(bad, -1), cause);
    Scalar k = 5;
    EXPECT_THROW(k /= bad, std::domain_error);
    EXPECT_EQ(k, 5);

    std::vector<Scalar> ks(2050, 2);
    ks.back() = bad;
    const auto before = ks;
    EXPECT_SAYS(std::domain_error, invert_each(ks, ks), "at index 2049");
    EXPECT_TRUE(ks == before);
    EXPECT_SAYS(std::invalid_argument, lagrange_coefficients<C>({Scalar(1), 1 + bad}), "must be distinct");
  }
}

CURVE_TEST(ManyScalarsInvertAndEncode) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  for (const std::size_t size : {0U, 1U, 2U, 2049U}) {
    auto ks = random_values<Scalar>(size, generator);
    std::ranges::replace_if(
        ks, [](const Scalar& k) { return k.inverse_or_zero().is_zero(); }, 2);
    std::vector<Scalar> results(size);
    invert_each(ks, results);
    for (std::size_t i = 0; i < size; i += i < 9 || i > 2040 ? 1 : 29)
      ASSERT_EQ(results[i], ks[i].inverse()) << i;
    const auto bytes = encode_each(ks);
    invert_each(ks, ks);
    EXPECT_TRUE(ks == results);
    decode_each(bytes, ks);
    invert_each(ks, ks);
    EXPECT_TRUE(ks == results);
  }

  std::array<Scalar, 2> two;
  invert_each({1, -1}, two);
  auto bytes = encode_each({two[0], two[1]});
  EXPECT_EQ(to_hex(bytes), Scalar(1).to_hex() + Scalar(-1).to_hex());
  ++bytes.back();
  EXPECT_EQ(try_decode_each(bytes, two).count, 1U);
  EXPECT_SAYS(DecodeError, decode_each(bytes, two), "at index 1");
  EXPECT_EQ(try_decode_each(Bytes(bytes).subspan(1), two).reason, DecodeFailure::wrong_length);
  EXPECT_THROW(invert_each({1}, two), std::invalid_argument);
}

SAMPLE_TEST(LagrangeCoefficientsInterpolate) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  const auto coefficients = random_values<Scalar>(4, generator);
  const auto f = [&](const Scalar& x) {
    return ((coefficients[3] * x + coefficients[2]) * x + coefficients[1]) * x + coefficients[0];
  };
  const std::vector<Scalar> xs{3, -1, 1, 4};
  for (const Scalar& at : {Scalar(), xs[2], Scalar::random(generator)}) {
    const auto ls = lagrange_coefficients(xs, at);
    Scalar sum;
    for (std::size_t i = 0; i < xs.size(); ++i) sum += ls[i] * f(xs[i]);
    EXPECT_EQ(sum, f(at));
  }
  EXPECT_EQ(lagrange_coefficients<C>({1, 2}), (std::vector<Scalar>{2, -1}));
  EXPECT_EQ(lagrange_coefficients({1, 2}, Scalar(3)), (std::vector<Scalar>{-1, 2}));
  EXPECT_TRUE(lagrange_coefficients(std::vector<Scalar>()).empty());
  EXPECT_SAYS(std::invalid_argument, lagrange_coefficients<C>({1, 2, 3, 2}), "index 1 is repeated");
}

TEST(ScalarText, TakesAnyDecimalOrHexInteger) {
  using Scalar = AltBn128::Scalar;
  for (const char* text : {"255", "+255", "0255", "0xff", "0XFF", "+0x00Ff"})
    EXPECT_EQ(Scalar::from_string_reduced(text), 255) << text;
  EXPECT_EQ(Scalar::from_string_reduced("-0x10"), -16);
  EXPECT_EQ(Scalar::from_string_reduced("-0"), 0);
  EXPECT_EQ(Scalar::from_string_reduced(AltBn128::order() + "7"), 7);
  const std::string longest(10000, '9');
  EXPECT_EQ(Scalar::from_string_reduced(longest).to_string(),
            decimal_of(integer_of(longest) % integer_of(AltBn128::order())));
  EXPECT_EQ(Scalar::try_from_string_reduced(longest + "9").reason(), DecodeFailure::too_many_digits);
  for (const char* text : {"", "-", "0x", "ff", "1.0", "1e3", "--1", "0x-1", "1 "}) {
    EXPECT_EQ(Scalar::try_from_string_reduced(text).reason(), DecodeFailure::not_an_integer) << text;
  }
}

}  // namespace
}  // namespace char3::test
