// What a decoder throws names the type, the curve and the cause.
#include "support/outsiders.hpp"

namespace char3::test {
namespace {

TEST(DecodeErrors, NameTheTypeAndItsSizes) {
  using C = AltBn128;
  const std::vector<std::uint8_t> bytes(48);
  EXPECT_SAYS(DecodeError, C::G1::decode(bytes),
              "not a point of G1 on alt_bn128: wrong length: 48 bytes, but short has 32, long has 64");
  EXPECT_SAYS(DecodeError, C::G2::decode_unchecked(bytes),
              "G2 on alt_bn128: wrong length: 48 bytes, but short has 64");
  EXPECT_SAYS(DecodeError, C::GT::from_hex(to_hex(bytes)),
              "48 bytes, but full has 384, t2 has 192, t6 has 128");
  EXPECT_SAYS(DecodeError, C::Compressed::decode(bytes),
              "not an element of GT on alt_bn128: wrong length: 48 bytes");
  EXPECT_SAYS(DecodeError, C::Scalar::decode(bytes),
              "not a scalar on alt_bn128: wrong length: 48 bytes, but it has 32");
  EXPECT_SAYS(DecodeError, C::Fp::decode(bytes),
              "not a field element on alt_bn128: wrong length: 48 bytes, but it has 32");
  EXPECT_SAYS(DecodeError, evm::pairing(bytes), "48 bytes is not a multiple of 192");
  std::array<C::G1, 2> points;
  EXPECT_SAYS(DecodeError, decode_each(bytes, Form::short_point, points),
              "48 bytes, but 2 in the form short take 64");
}

TEST(DecodeErrors, SayWhatWasLikelyMeant) {
  using C = AltBn128;
  EXPECT_SAYS(DecodeError, C::G1::decode(C::G2::generator().encode()),
              "flag bits do not suit this form; is it a point of G2?");
  EXPECT_SAYS(DecodeError, C::G2::decode(C::G1::generator().encode()), "is it a point of G1?");
  EXPECT_SAYS(DecodeError, C::Scalar::from_string_reduced("ff"),
              "not a scalar on alt_bn128: not a decimal or 0x integer; put 0x before hex");
  EXPECT_TRUE(message_of<DecodeError>([] { C::Scalar::from_string_reduced("1.5"); }).ends_with("integer"));
}

CURVE_TEST(DecodeErrorsKeepTheirReasonAndIndex) {
  for_each_group<C>([]<class T>(T) {
    const auto bad = bad_encodings<T>().back();
    const Form form = *T::form_of_size(bad.size());
    auto bytes = T::generator().encode(form);
    bytes.insert(bytes.end(), bad.begin(), bad.end());
    std::array<T, 2> values;
    try {
      decode_each(bytes, form, values);
      ADD_FAILURE() << "nothing was thrown";
    } catch (const DecodeError& error) {
      EXPECT_EQ(error.index(), 1U);
      EXPECT_EQ(error.reason(), T::try_decode(bad).reason());
      // A single value's message may go on to say what it would be valid as.
      EXPECT_TRUE(
          ("at index 1: " + message_of<DecodeError>([&] { T::decode(bad); })).starts_with(error.what()))
          << error.what();
      EXPECT_PRED_FORMAT2(testing::IsSubstring,
                          " on " + std::string(C::name) + ": " + std::string(describe(error.reason())),
                          error.what());
    }
  });
}

}  // namespace
}  // namespace char3::test
