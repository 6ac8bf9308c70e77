// Which dialects a group has, and what the calls take.
#include <char3/families.hpp>

#include "built_curves.hpp"

namespace char3::test::dialects {
namespace {

TEST(Dialects, AreListedWithTheirForms) {
  using C = AltBn128;
  using enum Form;
  EXPECT_EQ(C::G2::dialects(), (std::vector{Dialect::char3, Dialect::arkworks, Dialect::mcl,
                                            Dialect::mcl_text, Dialect::snarkjs, Dialect::decimal}));
  EXPECT_EQ(C::G1::dialect_forms(Dialect::arkworks), (std::vector{short_point, long_point}));
  EXPECT_EQ(C::GT::dialect_forms(Dialect::char3), (std::vector{t6, full, t2}));
  EXPECT_TRUE(C::GT::dialect_forms(Dialect::blst).empty());
  EXPECT_EQ(C::G1::generator().encode(Dialect::arkworks).size(), 32U);
  EXPECT_EQ(C::GT::generator().to_text(Dialect::char3), C::GT::generator().to_hex());

  // The same name, but the families' formats.
  const AnyCurve untuned(families::Curve::named("alt_bn128"));
  EXPECT_EQ(AnyG1::dialects(untuned), (std::vector{Dialect::char3, Dialect::decimal}));
  EXPECT_EQ(AnyGT::dialect_forms(untuned, Dialect::char3), (std::vector{full, t2}));
}

TEST(Dialects, SayWhatTheyLack) {
  using C = AltBn128;
  EXPECT_SAYS(
      std::invalid_argument, C::GT().encode(Dialect::blst),
      "the dialect blst cannot hold an element of GT on alt_bn128: it has only GT (full) on bls12_381; "
      "choose from: char3, arkworks, mcl, mcl-text, snarkjs, decimal");
  EXPECT_SAYS(std::invalid_argument, C::G1::try_from_dialect("", Dialect::blstrs),
              "cannot hold a point of G1");
  EXPECT_SAYS(std::invalid_argument, C::G1().encode(Dialect::mcl, Form::long_point),
              "the form in the dialect mcl cannot be 'long' here; choose from: short");
  EXPECT_SAYS(std::invalid_argument, AnyG1().encode(Dialect::mcl), "no curve yet");
  SKIP_WITHOUT("bls12_381");
  EXPECT_SAYS(std::invalid_argument, AnyGT::identity(AnyCurve::named("bls12_381")).encode(Dialect::blstrs),
              "blstrs cannot write the identity");
}

TEST(Dialects, ServeAResearchCurve) {
  const AnyCurve curve = AnyCurve::named("e9");
  const AnyG1 p = curve.generator_g1();
  EXPECT_EQ(AnyG1::from_dialect(curve, p.to_text(Dialect::decimal), Dialect::decimal), p);
}

TEST(Dialects, TakeTextAsProgramsPrintIt) {
  using G1 = AltBn128::G1;
  for (const char* text :
       {"1 2", "[1, 2]", "(1, 2)\n", "[ 1,\r\n\t2 ]", "<1, 2>", "['1', '2']", R"([["1"],["2"]];)"})
    EXPECT_EQ(G1::from_dialect(text, Dialect::decimal), G1::generator()) << text;
  for (const char* text : {"\n[\r\n \"1\" ,\n\t\"2\",\n \"1\"\n]\n", "[1, 2, 1]"})
    EXPECT_EQ(G1::from_dialect(text, Dialect::snarkjs), G1::generator()) << text;
  EXPECT_EQ(G1::from_dialect(" 1\t1  2\n", Dialect::mcl_text), G1::generator());
}

}  // namespace
}  // namespace char3::test::dialects
