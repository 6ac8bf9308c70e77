// The calls for scalars, fields, secrets, vectors and dialects.
#include <char3/char3.hpp>

#include <iostream>

namespace {

using namespace char3;
using C = AltBn128;

void check(bool holds, int line = __builtin_LINE()) {
  if (!holds) throw std::logic_error("a check failed on line " + std::to_string(line));
}

void scalars_and_fields() {
  const auto k = C::Scalar::from_string_strict("6");
  check(!C::Scalar::try_from_string_strict(C::order()));
  check(pow(k, 2).sqrt() == k && pow(k, k) == 46656 && pow_vartime(k, k) == 46656);
  check(k.bit(1) && k.bit_length() == 3 && k.square() == 36);
  std::vector<C::Scalar> ks(2);
  invert_each({k, 1}, ks);
  decode_each(encode_each(ks), ks);
  check(ks[0] * k == 1 && lagrange_coefficients<C>({1, 2}, 3)[1] == 2);

  auto a = C::Fp2::from_string_reduced("3 4");
  a /= C::Fp2::from_string_strict("[0, 1]");
  a += C::Fp2::from_hex(C::Fp2::from_string_reduced("0 3").to_hex());
  check(a.to_string() == "4 0" && C::Fp2::size == 64);
  const auto f = F3_97::Fq6::random();
  check(F3_97::Fq6::decode(f.encode()) == f && F3_97::Fq::from_string_reduced("5").coefficient(0) == 2);

  Secret key(k);
  check(*key == k && !key->is_zero());
  wipe(key);
  wipe(ks);
  check(key->is_zero() && ks[0].is_zero());
}

void vectors() {
  const auto p = C::G1::generator();
  const auto q = C::G2::generator();
  std::vector ps{p, p};
  mul_each(ps, 2, ps);
  fold_each_vartime(ps, -1, {p, 3 * p}, ps);
  check(pair_product_is_one(ps, {q, q}) && multi_mul_vartime({p, p}, {1, 2}) == 3 * p);
  std::vector<C::GT> gs(2);
  std::vector<C::Compressed> halves(2);
  pair_each(ps, {q, q}, gs);
  decode_each(encode_each(gs, Form::t6), Form::t6, halves);
  check(multi_pow_vartime(halves, {2, 1}) == gs[0] && encode_each(halves, Form::t2).size() == 384);

  const AnyCurve curve = AnyCurve::named("alt_bn128");
  std::vector<AnyG1> any(2);
  mul_each({AnyG1(p), AnyG1(-p)}, AnyScalar::from_string_strict(curve, "5"), any);
  fold_each(any, 2, any, any);
  check(any[0].as<C>() == 15 * p && pair_product_is_one(any, {AnyG2(q), AnyG2(q)}));
}

void dialects() {
  const auto p = C::G1::from_dialect(R"(["1", "2", "1"])", Dialect::snarkjs);
  check(p.to_text(Dialect::mcl_text) == "1 1 2" && C::G1::from_text("1 2", Dialect::decimal) == p);
  check(*C::G1::try_from_dialect(p.encode(Dialect::arkworks, Form::long_point), Dialect::arkworks) == p);
  check(C::G1::dialects().size() == 6 && C::G1::dialect_forms(Dialect::blst).empty());
  check(AnyG1::from_dialect(AnyCurve::named("alt_bn128"), p.encode(Dialect::mcl), Dialect::mcl) == AnyG1(p));
}

/// This program links char3::char3 alone.
void without_the_research_curves() {
  const auto says_what_to_link = [](const auto& call) {
    try {
      call();
    } catch (const families::CurveError& error) {
      return std::string_view(error.what()).find("link char3::families") != std::string_view::npos;
    }
    return false;
  };
  const auto names = AnyCurve::names();
  check(std::ranges::count(names, "e9") == 0 && std::ranges::count(names, "alt_bn128") == 1);
  check(says_what_to_link([] { AnyCurve::named("e9"); }) &&
        says_what_to_link([] { AnyCurve::load("curves.txt"); }) &&
        says_what_to_link([] { AnyCurve::parse("p = 7549; b = 1; r = 157"); }));
}

}  // namespace

int main() try {
  scalars_and_fields();
  vectors();
  dialects();
  without_the_research_curves();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
