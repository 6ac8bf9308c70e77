// Bad input in a dialect, and what a refusal says.
#include "built_curves.hpp"
#include "support/outsiders.hpp"

namespace char3::test::dialects {
namespace {

using enum DecodeFailure;

std::string zeros(std::size_t bytes) { return std::string(2 * bytes, '0'); }  // NOLINT(*-braced-init-list)

template <class T>
DecodeFailure reason_for(std::string_view curve, Dialect dialect, const std::string& text) {
  return T::try_from_text(AnyCurve::named(curve), text, dialect).reason();
}

CURVE_TEST(DialectsRefuseWhatIsOutsideTheGroup) {
  for_each_group<C>([]<class T>(T) {
    for (const auto& bytes : bad_encodings<T>()) {
      const auto outsider = T::try_decode_unchecked(bytes);
      if (!outsider) continue;
      for (const Dialect dialect : T::dialects()) {
        for (const Form form : T::dialect_forms(dialect)) {
          if (form == Form::t2 || form == Form::t6 || form == Form::x6) continue;  // these keep only a part
          const DecodeFailure reason = T::try_from_dialect(outsider->encode(dialect, form), dialect).reason();
          EXPECT_TRUE(reason == not_in_subgroup || reason == not_in_t2 || reason == not_in_t6 ||
                      reason == not_in_gt)
              << name(dialect) << ' ' << name(form) << ": " << describe(reason);
        }
      }
    }
  });
}

/// So no bit is spare, and no value has a second encoding nearby.
PRIME_TEST(DialectsHeedEveryBitOfTheirEnds) {
  if (is_large<C>) GTEST_SKIP() << "its only binary dialect is char3's own";
  for_each_group<C>([]<class T>(T) {
    for (const Dialect dialect : T::dialects()) {
      if (is_text(dialect)) continue;
      for (const Form form : T::dialect_forms(dialect)) {
        for (const T& value : {T::generator(), dialect == Dialect::blstrs ? T::generator() : T()}) {
          const auto valid = value.encode(dialect, form);
          for (const std::size_t at : {std::size_t{0}, C::Fp::size - 1, valid.size() - 1}) {
            for (int bit = 0; bit < 8; ++bit) {
              auto bytes = valid;
              bytes[at] ^= static_cast<std::uint8_t>(1 << bit);
              const auto other = T::try_from_dialect(bytes, dialect);
              EXPECT_TRUE(!other || other->encode(dialect, form) == bytes) << name(dialect) << to_hex(bytes);
            }
          }
        }
      }
    }
  });
}

CURVE_TEST(DecimalRefusesUnreducedNumbersAndAWrongY) {
  NTL::ZZ modulus;
  if constexpr (C::is_symmetric) {
    modulus = NTL::power_ZZ(3, C::Parameters::m);
  } else {
    modulus = integer_of((-C::Fp::one()).encode()) + 1;
  }
  for_each_group<C>([&]<class T>(T) {
    const std::string text = T::generator().to_text(Dialect::decimal);
    const std::string start = text.substr(0, text.rfind(' ') + 1);
    const NTL::ZZ last = integer_of(text.substr(start.size()));
    const auto reason = [&](const NTL::ZZ& number) {
      return T::try_from_dialect(start + decimal_of(number), Dialect::decimal).reason();
    };
    EXPECT_EQ(reason(last + modulus), not_reduced);
    EXPECT_EQ(reason(last + (modulus << 64)), not_reduced);
    if (detail::is_gt<T>) return;
    EXPECT_EQ(reason((last + modulus / 3) % modulus), not_on_curve);
    EXPECT_EQ(reason(NTL::ZZ(0)), not_on_curve);
  });
}

TEST(Dialects, GiveTheReasonForAPointOfAltBn128) {
  const std::string p = "47fd7cd8168c203c8dca7168916a81975d588181b64550b829a031e1724e6430";  // little-endian
  const std::string one = "01" + zeros(31);
  const std::vector<std::tuple<Dialect, std::string, DecodeFailure>> cases{
      {Dialect::arkworks, zeros(31) + "c0", bad_flags},
      {Dialect::arkworks, "01" + zeros(30) + "40", bad_identity},
      {Dialect::arkworks, zeros(32), not_on_curve},
      {Dialect::arkworks, zeros(64), bad_flags},
      {Dialect::arkworks, one + "02" + zeros(30) + "80", bad_flags},
      {Dialect::arkworks, one + "03" + zeros(31), not_on_curve},
      {Dialect::arkworks, zeros(31) + "40" + zeros(32), not_reduced},
      {Dialect::arkworks, p, not_reduced},
      {Dialect::arkworks, "", wrong_length},
      {Dialect::mcl, zeros(31) + "40", not_reduced},
      {Dialect::mcl, zeros(31) + "80", not_on_curve},
      {Dialect::mcl, p, not_reduced},
      {Dialect::mcl, one + "02" + zeros(31), wrong_length},
      {Dialect::mcl, "0g", not_hex},
      {Dialect::mcl_text, "1 0 0", not_on_curve},
      {Dialect::mcl_text, "0 1 2", bad_identity},
      {Dialect::mcl_text, "4 1 2", bad_flags},
      {Dialect::mcl_text, "2 1", wrong_count},
      {Dialect::mcl_text, "1 1 2 1", wrong_count},
      {Dialect::mcl_text, "1 01 2", not_decimal},
      {Dialect::mcl_text, "", wrong_count},
      {Dialect::snarkjs, R"(["0","0","1"])", not_on_curve},
      {Dialect::snarkjs, R"(["0","0","0"])", not_affine},
      {Dialect::snarkjs, R"(["1","2","0"])", not_affine},
      {Dialect::snarkjs, R"(["4","16","2"])", not_affine},
      {Dialect::snarkjs, R"(["1","2"])", bad_brackets},
      {Dialect::snarkjs, R"(["1","2","1"],)", bad_brackets},
      {Dialect::snarkjs, R"(["1","2","1")", bad_brackets},
      {Dialect::snarkjs, R"(["1","2,"1"])", not_decimal},
      {Dialect::snarkjs, R"(["1","","1"])", not_decimal},
      {Dialect::snarkjs, R"(["0x1","2","1"])", not_decimal},
      {Dialect::snarkjs, std::string(1000000, '['), bad_brackets},
      {Dialect::decimal, "1 -2", not_decimal},
      {Dialect::decimal, "1 2.0", not_decimal},
      {Dialect::decimal, std::string("1 2\0", 4), not_decimal},
      {Dialect::decimal, "1 2 1", wrong_count},
      {Dialect::decimal, "1 " + std::string(3000000, '7'), not_reduced}};
  for (const auto& [dialect, text, reason] : cases)
    EXPECT_EQ(reason_for<AnyG1>("alt_bn128", dialect, text), reason) << name(dialect) << text.substr(0, 130);
}

TEST(Dialects, TakeNoOtherStringForTheIdentityOfBls12_381) {
  SKIP_WITHOUT("bls12_381");
  EXPECT_EQ(reason_for<AnyGT>("bls12_381", Dialect::blstrs, zeros(288)), not_in_t6);
  EXPECT_EQ(reason_for<AnyGT>("bls12_381", Dialect::blstrs, zeros(287) + "ff"), not_reduced);
  EXPECT_EQ(reason_for<AnyGT>("bls12_381", Dialect::blstrs, "01" + zeros(287)), not_in_t6);
  // As `long`, this x would be the flag of infinity.
  EXPECT_EQ(reason_for<AnyG1>("bls12_381", Dialect::decimal, decimal_of(NTL::power2_ZZ(382)) + " 0"),
            not_reduced);
  EXPECT_EQ(reason_for<AnyG1>("bls12_381", Dialect::mcl, zeros(47) + "80"), not_in_subgroup);
}

PRIME_TEST(ARefusalOfZerosSaysHowTheIdentityIsWritten) {
  const auto ends_with = []<class T>(T, Form form, const std::string& words) {
    const auto message = message_of<DecodeError>([&] { T::from_hex(zeros(T::size(form))); });
    EXPECT_TRUE(message.ends_with("; it is all zeros, but " + words)) << message;
  };
  const auto check_points = [&](auto point) {
    const bool is_bn = C::Parameters::Family::name == "bn";
    ends_with(point, Form::short_point,
              is_bn ? "infinity is 40 and then zeros" : "infinity is c0 and then zeros");
    if (!is_bn) ends_with(point, Form::long_point, "infinity is 40 and then zeros");
  };
  check_points(typename C::G1());
  check_points(typename C::G2());
  ends_with(typename C::GT(), Form::full, "the identity is zeros and then 01");
}

TEST(Dialects, AreNamedWhenTheyWouldFit) {
  using C = AltBn128;
  const auto q = C::Scalar(5) * C::G2::generator();
  const auto g = C::GT::generator();
  EXPECT_SAYS(DecodeError, C::G2::decode(q.encode(Dialect::arkworks, Form::long_point)),
              "; it would be valid in the dialect arkworks");
  EXPECT_SAYS(DecodeError, C::Compressed::decode(g.encode(Dialect::mcl)), "in the dialect arkworks or mcl");
  EXPECT_SAYS(DecodeError, AnyCurve::named(C::name).decode_gt(g.encode(Dialect::mcl)), "arkworks or mcl");
  EXPECT_SAYS(DecodeError, C::GT::from_hex(g.to_text(Dialect::snarkjs)), "valid in the dialect snarkjs");
  EXPECT_SAYS(
      DecodeError, C::GT::from_dialect(g.encode(), Dialect::mcl),
      "not an element of GT on alt_bn128 in the dialect mcl: wrong length: 128 bytes, but full has 384");
  EXPECT_SAYS(DecodeError, C::GT::from_dialect(g.encode(), Dialect::mcl),
              "would be valid in the dialect char3");
  EXPECT_SAYS(DecodeError, C::G1::from_dialect("1 1 2", Dialect::decimal),
              "it takes 2 numbers; it would be valid in the dialect mcl-text");
  EXPECT_SAYS(DecodeError, C::G2::from_dialect(q.to_text(Dialect::mcl), Dialect::mcl), "valid as hex");
  EXPECT_SAYS(DecodeError, C::G2::from_hex("04" + q.to_hex(Form::long_point)), "without its leading 04");
  EXPECT_TRUE(
      message_of<DecodeError>([] { C::G1::from_dialect("1 3", Dialect::decimal); }).ends_with("curve"));
}

TEST(Dialects, NameTheOtherBn254) {
  SKIP_WITHOUT("bn254_nogami");
  const auto nogami = AnyCurve::named("bn254_nogami");
  const auto q = nogami.generator_g2();
  EXPECT_TRUE(
      message_of<DecodeError>([&] { AltBn128::G2::decode(q.encode()); }).ends_with("valid on bn254_nogami"));
  EXPECT_SAYS(DecodeError, AltBn128::G2::decode(q.encode(Dialect::mcl)),
              "on bn254_nogami in the dialect mcl");
  EXPECT_SAYS(DecodeError, AnyG1::from_dialect(nogami, "1 2", Dialect::decimal), "valid on alt_bn128");
}

constexpr auto for_each_twist_over_fp2 = [](const auto& visit) {
  for_each_prime_curve([&]<class C>(C curve) {
    if constexpr (!is_large<C>) visit(curve);
  });
};

CHAR3_TEST_OVER(RefusalsNameSwappedHalves, for_each_twist_over_fp2, std::array{Kernel::automatic}) {
  using G2 = typename C::G2;
  const auto x = G2::generator().coordinates().x;
  const auto y = G2::generator().coordinates().y;
  const auto hex = [](const auto&... numbers) { return (to_hex(numbers.encode()) + ...); };
  EXPECT_SAYS(DecodeError, G2::from_hex(hex(x.re, x.im, y.re, y.im)),
              "with the halves of each coordinate swapped");
  EXPECT_SAYS(DecodeError, G2::from_hex(hex(x.re, x.im, y.im, y.re)), "with the halves of x swapped");
  EXPECT_SAYS(DecodeError, G2::from_hex(hex(x.im, x.re, y.re, y.im)), "with the halves of y swapped");
  EXPECT_SAYS(DecodeError, G2::from_hex(hex(y.im, y.re, x.im, x.re)), "with x and y swapped");

  const auto decimal = [](const auto&... numbers) {
    return ((decimal_of(integer_of(numbers.encode())) + " ") + ...);
  };
  EXPECT_SAYS(DecodeError, G2::from_dialect(decimal(x.im, x.re, y.im, y.re), Dialect::decimal),
              "with the halves of each coordinate swapped");

  // In the short form the flags may have moved with their half, or have been set afterwards.
  auto bytes = G2::generator().encode(Form::short_point);
  std::rotate(bytes.begin(), bytes.begin() + C::Fp::size, bytes.end());
  EXPECT_SAYS(DecodeError, G2::decode(bytes), "with the halves of each coordinate swapped");
  bytes = from_hex(hex(x.re, x.im));
  bytes[0] |= 0x80;
  if (C::name == "bn254_nogami") {  // where this swap is an endomorphism of G2, as docs/dialects.md warns
    EXPECT_NE(G2::decode(bytes).coordinates().x, x);
  } else {
    EXPECT_SAYS(DecodeError, G2::decode(bytes), "with the halves of each coordinate swapped");
  }

  bytes = C::GT::generator().encode(Form::full);
  std::rotate(bytes.begin(), bytes.begin() + 6 * C::Fp::size, bytes.end());
  EXPECT_SAYS(DecodeError, C::GT::decode(bytes), "with its halves swapped");
}

}  // namespace
}  // namespace char3::test::dialects
