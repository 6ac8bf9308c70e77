// The members that all public field types share, checked against their arithmetic.
#pragma once

#include "support/support.hpp"

namespace char3::test {

/// F has `count` coefficients in its text.
template <class F>
void check_field_basics(std::size_t count) {
  auto generator = seeded();
  auto same_generator = seeded();
  const F a = F::random(generator);
  const F b = F::random(generator);
  EXPECT_EQ(a, F::random(same_generator));
  ASSERT_TRUE(a != b && !b.is_zero());
  EXPECT_TRUE(F::random() != a || F::random() != a);

  EXPECT_TRUE(F::constant(0).is_zero() && F::constant(-2) == -F::one() - F::one() &&
              F::constant(2) == -F::constant(-2));

  F c = a;
  EXPECT_EQ(c += b, a + b);
  EXPECT_EQ(c *= b, (a + b) * b);
  EXPECT_EQ(c -= a, (a + b) * b - a);
  EXPECT_EQ((c /= b) * b, (a + b) * b - a);
  EXPECT_EQ(a / b * b, a);
  EXPECT_TRUE(F().inverse_or_zero().is_zero() && b.inverse_or_zero() == b.inverse());
  EXPECT_SAYS(std::domain_error, F().inverse(), "division by zero");
  EXPECT_SAYS(std::domain_error, a / F(), "division by zero");
  c = a;
  EXPECT_THROW(c /= F(), std::domain_error);
  EXPECT_EQ(c, a);

  EXPECT_EQ(F::decode(a.encode()), a);
  EXPECT_EQ(F::from_hex("0x" + a.to_hex()), a);
  EXPECT_FALSE(F::try_decode(std::vector<std::uint8_t>(a.encode().size(), 0xff)));
  EXPECT_EQ(F::try_from_hex("x").reason(), DecodeFailure::not_hex);
  EXPECT_SAYS(DecodeError, F::from_hex(a.to_hex() + "00"), "but it has " + std::to_string(a.encode().size()));

  std::string zeros;
  for (std::size_t i = 1; i < count; ++i) zeros += " 0";
  EXPECT_EQ((std::ostringstream() << F::one()).str(), "1" + zeros);
  EXPECT_EQ(F::from_string_strict(a.to_string()), a);
  EXPECT_EQ(F::from_string_reduced("[\"-0x1\"," + zeros + "]\r\n"), -F::one());
  EXPECT_EQ(F::try_from_string_strict("-1" + zeros).reason(), DecodeFailure::not_reduced);
  EXPECT_SAYS(DecodeError, F::from_string_strict(std::string(2000, '9') + zeros), "not below its modulus");
  EXPECT_EQ(F::try_from_string_reduced("1.5" + zeros).reason(), DecodeFailure::not_an_integer);
  EXPECT_SAYS(DecodeError, F::from_string_reduced("1 1" + zeros),
              " numbers, but an element takes " + std::to_string(count));
  EXPECT_EQ(F::try_from_string_reduced("").reason(), DecodeFailure::wrong_length);
}

}  // namespace char3::test
