// The calls on an AnyCurve, and those that only BLS12-381 has.
#include <char3/char3.hpp>
#include <char3/families.hpp>

#include <iostream>
#include <sstream>
#include <unordered_set>

namespace {

int failures = 0;

void check(bool holds, int line) {
  if (!holds) std::cerr << "FAILED at line " << line << '\n';
  failures += holds ? 0 : 1;
}
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__)

using char3::AnyCurve;
using char3::Form;
using C = char3::Bls12_381;

void use_bls12_381() {
  static_assert(char3::PairingCurve<C>);
  static_assert(C::GT::size(Form::full) == 576 && C::GT::size(Form::t2) == 288 &&
                C::GT::size(Form::t6) == 192);
  static_assert(std::is_same_v<C::Fp12, C::Field>);
  CHECK(C::name == "bls12_381" && C::is_constant_time && !C::security.is_broken && C::default_power() == 3);
  const C::Fp12 e = C::GT::generator().to_field();
  CHECK(e.relative_frobenius() == e.frobenius_squared() && e.c0.a0.frobenius() == e.c0.a0.conjugate());

  int tuned = 0;
  int prime = 0;
  int bls = 0;
  char3::for_each_tuned_curve([&](auto curve) { tuned += curve.name == C::name ? 1 : 0; });
  char3::for_each_prime_curve([&](auto curve) { prime += curve.name == C::name ? 1 : 0; });
  char3::BlsCurves::for_each([&](auto curve) { bls += curve.name == C::name ? 1 : 0; });
  CHECK(tuned == 1 && prime == 1 && bls == 1);
}

template <char3::PrimePoint P>
void use_hash_steps() {
  const auto [u0, u1] = char3::hash_to_field<P>("message", "tag");
  const char3::CurvePoint<P> q = char3::map_to_curve<P>(u0) + char3::map_to_curve<P>(u1);
  CHECK(char3::clear_cofactor(q) == P::hash("message", "tag"));
  const auto [x, y] = q.coordinates();
  CHECK(char3::CurvePoint<P>::from_coordinates(x, -y) == -q &&
        *char3::CurvePoint<P>::try_from_coordinates(x, y) - q == P());
  std::array<std::uint8_t, char3::uniform_size<P>> bytes{};
  char3::expand_message("message", "tag", bytes);
  CHECK(char3::field_from_uniform<P>(bytes) == char3::hash_to_field<P, 1>("message", "tag")[0]);
}

void use_precompiles() {
  namespace evm = char3::evm;
  const std::vector<std::uint8_t> zeros(512);
  const char3::Bytes all = zeros;
  CHECK(evm::bls12_g1add(all.first(256)) == evm::Bls12G1Bytes() &&
        evm::bls12_g2add(all) == evm::Bls12G2Bytes());
  CHECK(evm::bls12_g1msm(all.first(160)) == evm::Bls12G1Bytes() &&
        evm::bls12_g2msm(all.first(288)) == evm::Bls12G2Bytes());
  CHECK(evm::bls12_pairing(all.first(384)).back() == 1);
  CHECK(evm::bls12_map_g1(all.first(64)) != evm::Bls12G1Bytes() &&
        evm::bls12_map_g2(all.first(128)) != evm::Bls12G2Bytes());
  CHECK(!evm::try_bls12_g1add({}) && !evm::try_bls12_g2add({}) && !evm::try_bls12_g1msm({}) &&
        !evm::try_bls12_g2msm({}));
  CHECK(!evm::try_bls12_pairing({}) && !evm::try_bls12_map_g1({}) && !evm::try_bls12_map_g2({}));
}

void use_any_scalars(const AnyCurve& curve) {
  using Scalar = AnyCurve::Scalar;
  std::mt19937_64 generator(1);
  Scalar k = Scalar::random(curve, generator);
  CHECK(k.has_curve() && k.curve() == curve && k != curve.random_scalar() && !k.is_zero());
  CHECK(Scalar::hash(curve, "a", "tag") == curve.hash_scalar("a", "tag") &&
        k.encode().size() == Scalar::size(curve));
  CHECK(Scalar::reduce(curve, k.encode()) == curve.decode_scalar(k.encode()) &&
        *Scalar::try_decode(curve, k.encode()) == k);
  CHECK(Scalar::from_hex(curve, k.to_hex()) == k && Scalar::from_string_reduced(curve, k.to_string()) == k);
  CHECK(!Scalar::try_from_hex(curve, "z") && !Scalar::try_from_string_reduced(curve, "z"));
  CHECK((k + 1) * (k - 1) / k == k - k.inverse() && -k + k == 0);
  CHECK((((k += 2) -= k) += 3) == curve.scalar(3) && ((k *= 4) /= 2) == 6);
  std::ostringstream text;
  text << k;
  CHECK(text.str() == "6" && std::unordered_set{k, curve.scalar(6)}.size() == 1);
}

template <char3::GroupId G>
void use_any_element(const AnyCurve& curve) {
  using T = char3::AnyElement<G>;
  const T a = T::random(curve);
  const Form form = T::default_form(curve);
  CHECK(a != T::generator(curve) && a != T::hash(curve, "a", "tag") && T::identity(curve).is_identity() &&
        a.is_in_subgroup());
  CHECK(*T::form_of_size(curve, T::size(curve, form)) == form && !T::forms(curve).empty());
  CHECK(T::methods(curve).empty() != curve.is_tuned());
  CHECK(T::decode(curve, a.encode()) == *T::try_decode(curve, a.encode(form)) &&
        T::from_hex(curve, a.to_hex()) == a);
  CHECK(T::decode_unchecked(curve, a.encode()) == *T::try_decode_unchecked(curve, a.encode()) &&
        !T::try_from_hex(curve, "z"));

  std::vector<T> values{a, a.inverse()};
  const auto bytes = char3::encode_each(values, form);
  char3::decode_each(curve, bytes, form, values);
  char3::decode_each_unchecked(curve, bytes, form, values);
  CHECK(char3::try_decode_each(curve, bytes, form, values) &&
        char3::try_decode_each_unchecked(curve, bytes, form, values));

  const std::vector<char3::AnyScalar> ks{5, 2};
  const char3::AnyFixedBase<G> table(a);
  CHECK(table.base() == a);
  if constexpr (G == char3::GroupId::gt) {
    CHECK(char3::multi_pow_vartime(values, ks) == a.cube() && char3::pow(table, 2) == a.square());
    CHECK(char3::pow_vartime(table, 2) == a * a && char3::pow(a, 2) / a == char3::pow_vartime(a, 1));
    char3::pow_each(values, ks, values);
    char3::pow_each_vartime(values, ks, values);
    CHECK(((values[1] *= a) /= a) == char3::pow(a, -4));
  } else {
    CHECK(char3::multi_mul_vartime(values, ks) == a.tripled() && char3::mul(table, 2) == a.doubled());
    CHECK(char3::mul_vartime(table, 2) == a + a && 2 * table - a == char3::mul_vartime(a, 1) &&
          a * 1 == -(-1 * a));
    char3::mul_each(values, ks, values);
    char3::mul_each_vartime(values, ks, values);
    CHECK((((values[1] += a) -= a) *= 2) == char3::mul(a, -8));
  }
}

void use_any_pairings(const AnyCurve& curve) {
  const AnyCurve::G1 p = curve.random_g1();
  const AnyCurve::G2 q = curve.hash_g2("alice", "my-app-v1");
  const AnyCurve::GT e = pair(p, q);
  const std::vector<AnyCurve::Prepared> prepared{AnyCurve::Prepared(q)};
  CHECK(char3::pair(p, prepared[0]) == e && prepared[0].point() == q &&
        char3::pair_product(std::vector{p}, prepared) == e);
  CHECK(char3::pow(char3::pair_exact(p, q), curve.default_power()) == e &&
        char3::pair_product_is_one(std::vector{p, -p}, std::vector{q, q}));
  const AnyCurve::MillerValue f = char3::miller_loop(p, q) * char3::miller_loop(std::vector{p}, prepared);
  CHECK(char3::final_exponentiation(f) == e.square() &&
        char3::final_exponentiation_exact(f) == char3::pair_exact(2 * p, prepared[0]));

  std::vector<char3::AnyGT> results(1);
  std::vector<char3::AnyCompressed> compressed(1);
  char3::pair_each_exact(std::vector{p}, std::vector{q}, results);
  char3::pair_each(std::vector{p}, std::vector{q}, results);
  char3::compress_each(results, compressed);
  char3::decompress_each(compressed, results);
  const AnyCurve::Compressed c = AnyCurve::Compressed::decode(curve, compressed[0].encode(Form::t2));
  CHECK(results[0] == e && c == e.compress() && c.decompress() == e && char3::pow(c, 2) == e * c &&
        c * e == e * e);

  CHECK(curve.decode_g1(p.encode()) == p && curve.decode_g2(q.encode()) == q &&
        curve.decode_gt(e.encode()) == e);
  CHECK(pair(curve.generator_g1(), curve.generator_g2()) == curve.generator_gt());
  CHECK(curve.hash_g1("a", "tag") != p && curve.random_g2() != q &&
        curve.hash_gt("a", "tag") != curve.random_gt());
}

void use_any_curve(const AnyCurve& curve) {
  CHECK(!curve.name().empty() && !curve.description().empty() && !curve.order().empty() &&
        curve.order_bits() > 100);
  CHECK(curve.security().is_broken == (curve.is_symmetric() || curve.name() == "bn257") &&
        curve.family_curve().has_value() != curve.is_symmetric());
  CHECK(curve.is_constant_time() != curve.hash_map().empty() &&
        curve.algorithms().empty() != curve.is_tuned());
  CHECK(std::ranges::count(curve.kernels(), curve.kernel_in_use()) == 1 &&
        std::ranges::count(AnyCurve::names(), curve.name()) == 1);
  use_any_scalars(curve);
  use_any_element<char3::GroupId::g1>(curve);
  use_any_element<char3::GroupId::g2>(curve);
  use_any_element<char3::GroupId::gt>(curve);
  use_any_pairings(curve);
}

void use_conversions() {
  namespace families = char3::families;
  const AnyCurve curve = AnyCurve::named("bls12_381");
  const char3::AnyG1 p(C::G1::generator());
  CHECK(p.as<C>() == C::G1::generator() && char3::AnyScalar(C::Scalar(7)).as<C>() == 7);
  const families::GT e = families::pair(families::from_any(p), families::from_any(curve.generator_g2()));
  CHECK(families::to_any(curve, e).cube() == curve.generator_gt() &&
        families::to_tuned<C>(e).cube() == C::GT::generator());
  const AnyCurve ternary = AnyCurve::named("f3_97");
  CHECK(char3::as_g2(ternary.generator_g1()) == ternary.generator_g2());
  try {
    static_cast<void>(AnyCurve::load("no such file", "mine"));
    CHECK(false);
  } catch (const families::CurveError& error) {
    CHECK(std::string_view(error.what()).find("no such file") != std::string_view::npos);
  }
}

}  // namespace

int main() try {
  use_bls12_381();
  use_hash_steps<C::G1>();
  use_hash_steps<C::G2>();
  use_hash_steps<char3::AltBn128::G2>();
  use_precompiles();
  use_any_curve(AnyCurve::named("bls12_381"));
  use_any_curve(AnyCurve::named("f3_97"));
  use_any_curve(AnyCurve(char3::families::Curve::named("research-bls12-381")));
  use_conversions();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
