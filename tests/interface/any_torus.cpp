// Compressed values, products and logarithms on an AnyCurve, against its plain powers.
#include <char3/families.hpp>

#include "support/support.hpp"

namespace char3::test {
namespace {

std::vector<AnyCurve> sample_curves() {
  std::vector curves{AnyCurve::named("research-bls12-381")};
  for_each_sample_curve([&]<class C>(C) { curves.push_back(AnyCurve::named(C::name)); });
  return curves;
}

TEST(AnyCompressed, HasAllThatGtHas) {
  for (const AnyCurve& curve : sample_curves()) {
    SCOPED_TRACE(curve.name());
    const AnyGT g = AnyGT::generator(curve);
    const AnyCompressed c = AnyCompressed::generator(curve);
    const AnyCompressed d = pow(g, 3).compress();
    EXPECT_TRUE(c == g && g == c && c != d && c.is_in_subgroup());
    EXPECT_EQ(c * d / c.inverse(), pow(g, 5));
    EXPECT_EQ(g / d * c.square() * d.cube(), pow(g, 9));
    EXPECT_EQ((c * d).decompress().encode(Form::full), pow(g, 4).encode(Form::full));
    AnyCompressed changed;
    changed *= d;
    changed /= g;
    EXPECT_EQ(changed.to_hex(), g.square().to_hex());
    EXPECT_EQ(std::hash<AnyCompressed>()(changed), std::hash<AnyGT>()(g.square()));
    EXPECT_TRUE((c / c).is_identity() && AnyCompressed::identity(curve).is_identity());
    EXPECT_EQ(AnyCompressed::hash(curve, "message", "tag"), AnyGT::hash(curve, "message", "tag"));
    EXPECT_EQ(AnyCompressed::from_text(curve, d.to_text(Dialect::decimal), Dialect::decimal), d);
    EXPECT_EQ(pow(AnyFixedBase(d), -2), pow(g, -6));
    EXPECT_THROW(c * AnyCompressed::generator(AnyCurve::named("research-bls12-381-tower")), MixedCurvesError);
  }
}

TEST(AnyCompressed, IsTakenAndFilledByEveryBatch) {
  for (const AnyCurve& curve : sample_curves()) {
    SCOPED_TRACE(curve.name());
    const AnyGT g = AnyGT::generator(curve);
    const std::vector cs{g.compress(), AnyCompressed(), g.cube().compress()};
    std::vector<AnyCompressed> out(3);
    std::vector<AnyGT> plain(3);
    pow_each(cs, {2, 5, -1}, plain);
    EXPECT_TRUE(plain == (std::vector{pow(g, 2), AnyGT(), pow(g, -3)}));
    fold_each(plain, 2, cs, out);
    EXPECT_TRUE(out[0] == pow(g, 4) && out[1].is_identity() && out[2] == pow(g, 3));
    pow_each_vartime(out, -1, out);
    EXPECT_EQ(out[2], pow(g, -3));
    pow_each(AnyFixedBase(cs[2]), {0, 1, 2}, out);
    EXPECT_EQ(out[2], pow(g, 6));
    pair_each({curve.generator_g1()}, {curve.generator_g2()}, std::span(out).first(1));
    hash_each(curve, {"message"}, "tag", std::span(out).last(1));
    EXPECT_TRUE(out[0] == g && out[2] == curve.hash_gt("message", "tag"));

    EXPECT_EQ(product(cs), pow(g, 4));
    EXPECT_EQ(product({g, cs[2]}), pow(g, 4));
    EXPECT_EQ(multi_pow(cs, {2, 5, -1}), g.inverse());
    EXPECT_EQ(multi_pow_vartime({cs[0], cs[2]}, {2, -1}), g.inverse());
    EXPECT_EQ(sum({curve.generator_g2(), AnyG2(), curve.generator_g2()}), curve.generator_g2().doubled());
    EXPECT_EQ(multi_mul({curve.generator_g1(), curve.generator_g1()}, {5, -2}),
              curve.generator_g1().tripled());
    EXPECT_THROW(multi_pow(cs, {2}), std::invalid_argument);
  }
  EXPECT_FALSE(product(std::vector<AnyCompressed>()).has_curve());
}

TEST(AnyCurve, FindsSmallLogarithms) {
  for (const AnyCurve& curve : sample_curves()) {
    SCOPED_TRACE(curve.name());
    const AnyGT g = AnyGT::generator(curve);
    const LogTable table(g.compress(), 1000);
    EXPECT_EQ(table.log_vartime(pow(g, -999).compress()), -999);
    EXPECT_EQ(table.log_vartime(pow(g, 1001)), std::nullopt);
    EXPECT_EQ(table.log_vartime(AnyGT()), 0);
    EXPECT_EQ(log_vartime(curve.generator_g1(), 77 * curve.generator_g1(), 100), 77);
    EXPECT_EQ(log_vartime(curve.generator_g2(), -77 * curve.generator_g2(), 100), -77);
    EXPECT_EQ(log_vartime(AnyGT(), g, 100), std::nullopt);
    EXPECT_THROW(
        static_cast<void>(table.log_vartime(AnyGT::generator(AnyCurve::named("research-bls12-381-tower")))),
        MixedCurvesError);
  }
}

}  // namespace
}  // namespace char3::test
