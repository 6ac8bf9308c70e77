// The dialects of scalars, and points as Sage prints them.
#include "built_curves.hpp"
#include "support/ntl.hpp"

namespace char3::test::dialects {
namespace {

SAMPLE_TEST(AScalarIsLittleEndianOrDecimal) {
  using Scalar = typename C::Scalar;
  const AnyCurve curve = AnyCurve::named(C::name);
  auto generator = seeded();
  EXPECT_EQ(AnyScalar::dialects(curve), Scalar::dialects());
  for (const Scalar& k : {Scalar(0), Scalar(258), Scalar(-1), Scalar::random(generator)}) {
    const NTL::ZZ number = integer_of(k.encode());
    std::vector<std::uint8_t> little_endian(Scalar::size());
    NTL::BytesFromZZ(little_endian.data(), number, static_cast<long>(little_endian.size()));
    for (const Dialect dialect : Scalar::dialects()) {
      const std::string text = is_text(dialect)            ? decimal_of(number)
                               : dialect == Dialect::char3 ? k.to_hex()
                                                           : to_hex(little_endian);
      EXPECT_EQ(k.to_text(dialect), text) << name(dialect);
      EXPECT_EQ(Scalar::from_text(text, dialect), k);
      EXPECT_EQ(Scalar::from_dialect(k.encode(dialect), dialect), k);
      EXPECT_EQ(AnyScalar::from_text(curve, text, dialect).encode(dialect), k.encode(dialect));
    }
  }
  EXPECT_EQ(Scalar::try_from_text(C::order(), Dialect::decimal).reason(), DecodeFailure::not_reduced);
}

TEST(Dialects, RefuseWhatIsNoScalar) {
  using Scalar = AltBn128::Scalar;
  using enum Dialect;
  EXPECT_EQ(Scalar::dialects(), (std::vector{char3, arkworks, mcl, mcl_text, snarkjs, decimal}));
  EXPECT_EQ(Scalar::from_text(" \"33\"\n", snarkjs), 33);
  EXPECT_EQ(Scalar::from_text("[33]", decimal), 33);
  for (const char* text : {"-1", "033", "0x21", "3.0", "\"33"})
    EXPECT_EQ(Scalar::try_from_text(text, snarkjs).reason(), DecodeFailure::not_decimal) << text;
  EXPECT_SAYS(DecodeError, Scalar::from_text("1 2", mcl_text), "it takes one number");
  EXPECT_SAYS(DecodeError, Scalar::from_text("", decimal), "it takes one number");
  EXPECT_SAYS(DecodeError, Scalar::from_text("0100", arkworks), "2 bytes, but it has 32");
  EXPECT_SAYS(DecodeError, Scalar::from_text(std::string(64, 'f'), mcl),
              "not a scalar on alt_bn128 in the dialect mcl");
  EXPECT_SAYS(std::invalid_argument, Scalar(1).encode(noble), "arkworks");
}

TEST(Dialects, ReadAPointAsSagePrintsIt) {
  using G1 = AltBn128::G1;
  using G2 = AltBn128::G2;
  for (const char* text : {"(1 : 2 : 1)", "(1:2:1)", " [1 : 2 : 1]\r\n"})
    EXPECT_EQ(G1::from_text(text, Dialect::decimal), G1::generator()) << text;
  EXPECT_TRUE(G1::from_text("(0 : 1 : 0)", Dialect::decimal).is_identity());
  EXPECT_TRUE(G2::from_text("(0 : 1 : 0)", Dialect::decimal).is_identity());

  const auto [x, y] = G2::generator().coordinates();
  const auto polynomial = [](const G2::Field& a, const char* variable) {
    return a.im.to_string() + "*" + variable + " + " + a.re.to_string();
  };
  EXPECT_EQ(
      G2::from_text("(" + polynomial(x, "z2") + " : " + polynomial(y, "z2") + " : 1)", Dialect::decimal),
      G2::generator());
  EXPECT_FALSE(
      G2::try_from_text("(" + polynomial(x, "i") + " : " + polynomial(y, "j") + " : 1)", Dialect::decimal));

  using enum DecodeFailure;
  for (const auto& [text, reason] : {std::pair{"(2 : 4 : 2)", not_affine},
                                     {"(1 : 1 : 0)", not_affine},
                                     {"(0 : 0 : 1)", not_on_curve},
                                     {"(1 : 3 : 1)", not_on_curve},
                                     {"(1 : 2)", wrong_count},
                                     {"(1 : 2 : 1 : 1)", wrong_count},
                                     {"(1 : : 1)", wrong_count},
                                     {"(1 : -2 : 1)", not_decimal},
                                     {"(t : 2 : 1)", not_decimal}})
    EXPECT_EQ(G1::try_from_text(text, Dialect::decimal).reason(), reason) << text;
  for (const char* x_text : {"i^2", "i + i", "1 + i", "i^", "2*", "i^99999999999999999999", "*i", "i +"})
    EXPECT_FALSE(G2::try_from_text(std::string("(") + x_text + " : 1 : 1)", Dialect::decimal)) << x_text;
}

TERNARY_TEST(SagePrintsATernaryPointAsPolynomials) {
  const auto polynomial = [](const typename C::Fq& a) {
    std::string text;
    for (std::size_t i = C::Parameters::m; i-- > 0;) {
      if (a.coefficient(i) == 0) continue;
      const bool is_one = a.coefficient(i) == 1;
      text += text.empty() ? "" : " + ";
      text += i == 0 ? (is_one ? "1" : "2")
                     : std::string(is_one ? "t" : "2*t") + (i > 1 ? "^" + std::to_string(i) : "");
    }
    return text;
  };
  const auto p = C::G1::hash("message", "tag");
  const std::string rest = " : " + polynomial(p.coordinates().y) + " : 1)";
  EXPECT_EQ(C::G1::from_text("(" + polynomial(p.coordinates().x) + rest, Dialect::decimal), p);
  EXPECT_EQ(C::G1::try_from_text("(3*t" + rest, Dialect::decimal).reason(), DecodeFailure::not_reduced);
}

}  // namespace
}  // namespace char3::test::dialects
