// The calls on the typed curves, and those of char3::families.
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

using char3::Form;

template <class T>
void use_value() {
  std::mt19937_64 generator(1);
  const T a = T::random(generator);
  CHECK(a != T::random() && a != T::hash("message", "tag") && a != T());
  CHECK(T::decode(a.encode()) == *T::try_decode(a.encode()) &&
        T::from_hex(a.to_hex()) == T::try_from_hex(a.to_hex()).value());
  CHECK(std::unordered_set{a, a}.size() == 1 && !(std::ostringstream() << a).str().empty());
}

template <char3::GroupElement T>
void use_element() {
  use_value<T>();
  const T g = T::generator();
  CHECK(T::identity().is_identity() && g.is_in_subgroup() && T::methods.size() != 1);
  for (const Form form : T::forms) {
    const auto bytes = g.encode(form);
    CHECK(bytes.size() == T::size(form) && *T::form_of_size(bytes.size()) == form &&
          g.to_hex(form) == char3::to_hex(bytes));
    CHECK(T::decode_unchecked(bytes) == *T::try_decode_unchecked(bytes));
    std::array<T, 1> out;
    char3::decode_each(char3::encode_each(std::array{g}, form), form, out);
    char3::decode_each_unchecked(bytes, form, out);
    CHECK(char3::try_decode_each(bytes, form, out).count == 1 &&
          char3::try_decode_each_unchecked(bytes, form, out) && out[0] == g);
  }
  CHECK(char3::FixedBase(g).base() == T::decode(g.template encode<T::default_form>()));
}

template <class C>
void use_scalars() {
  using K = typename C::Scalar;
  use_value<K>();
  K k = K::from_string_reduced("-7");
  ((((k += 1) -= 2) *= 3) /= 4);
  CHECK(k == -6 && (-k).to_string() == "6" && (k + 6).is_zero() && (k - 1) * k / k == -7 &&
        k.inverse() * k == 1);
  CHECK(K::reduce(k.encode()) == *K::try_from_string_reduced("-0x6") &&
        K::size() == (C::order_bits() + 7) / 8 && K::from_string_reduced(C::order()).is_zero());
}

template <class P>
void use_points() {
  using C = typename P::Curve;
  use_element<P>();
  const P p = P::generator();
  const char3::FixedBase table(p);
  P sum = p;
  (((sum += p) -= -p) *= 2);
  CHECK(sum == p.doubled().tripled() && sum - p == 5 * p && p * 2 == p + p && 2 * table == table * 2);
  CHECK(char3::mul(p, 6) == char3::mul_vartime(p, 6) && char3::mul(table, 6) == char3::mul_vartime(table, 6));
  const typename P::Coordinates xy = p.coordinates();
  CHECK(P::from_coordinates(xy.x, xy.y) == *P::try_from_coordinates(xy.x, xy.y));
  std::vector ps{p};
  const std::vector<typename C::Scalar> ks{2};
  char3::mul_each<C>(ps, ks, ps);
  char3::mul_each_vartime<C>(ps, ks, ps);
  CHECK(char3::multi_mul_vartime(ps, ks) == 8 * p);
}

template <class C>
void use_gt() {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  use_element<GT>();
  const GT g = GT::generator();
  const Compressed c = g.compress();
  const char3::FixedBase table(g);
  GT h = g;
  (((h *= g) *= c) /= g.inverse());
  CHECK(h == g.square().square() && h / g == g.cube() && g * c == c * g && c.decompress() == g);
  CHECK(char3::pow(g, 4) == char3::pow_vartime(c, 4) && char3::pow(c, 4) == char3::pow_vartime(table, 4) &&
        char3::pow(table, 4) == char3::pow_vartime(g, 4));
  CHECK(GT::from_field(g.to_field()) == *GT::try_from_field(g.to_field()) &&
        std::unordered_set{c, c}.size() == 1);
  const auto bytes = c.template encode<Form::t2>();
  CHECK(Compressed::decode(bytes) == *Compressed::try_decode(c.encode()) &&
        Compressed::decode_unchecked(bytes) == *Compressed::try_decode_unchecked(bytes));
  std::vector gs{g};
  std::vector<Compressed> cs(1);
  const std::vector<typename C::Scalar> ks{2};
  char3::pow_each<C>(gs, ks, gs);
  char3::pow_each_vartime<C>(gs, ks, gs);
  char3::compress_each<C>(gs, cs);
  char3::decompress_each<C>(cs, gs);
  CHECK(char3::multi_pow_vartime(gs, ks) == h * h);
}

template <char3::PairingCurve C>
void use_curve() {
  use_scalars<C>();
  use_points<typename C::G1>();
  use_points<typename C::G2>();
  use_gt<C>();
  CHECK(!C::name.empty() && !C::description().empty() && !C::security.summary.empty() &&
        C::security.is_broken == (C::is_symmetric || C::name == "bn257"));
  CHECK(C::is_constant_time == (C::security.bits > 0) && C::kernels.size() + C::algorithms.size() > 0);

  const std::vector ps{C::G1::generator()};
  const std::vector qs{C::G2::generator()};
  const std::vector prepared{typename C::Prepared(qs[0])};
  const auto e = char3::pair(ps[0], prepared[0].point());
  const char3::Options options{.kernel = char3::Kernel::portable,
                               .algorithm = char3::Algorithm::automatic,
                               .method = char3::Method::automatic,
                               .representation = char3::Representation::automatic,
                               .threads = 2};
  CHECK(char3::kernel_in_use<C>(options) == char3::Kernel::portable &&
        char3::pair(ps[0], prepared[0], options) == e);
  CHECK(char3::pair_product<C>(ps, qs) == char3::pair_product<C>(ps, prepared) &&
        !char3::pair_product_is_one<C>(ps, qs));
  typename C::MillerValue f = char3::miller_loop(ps[0], qs[0]) * char3::miller_loop<C>(ps, qs);
  f *= char3::miller_loop<C>(ps, prepared);
  CHECK(char3::final_exponentiation(f) == e.cube() && !f.to_field().is_zero());
  std::vector<typename C::GT> results(1);
  char3::pair_each<C>(ps, qs, results);
  char3::pair_each_exact<C>(ps, qs, results);
  CHECK(results[0] == char3::pair_exact(ps[0], qs[0]) &&
        char3::final_exponentiation_exact(f) == results[0].cube() &&
        (results[0] == e) == C::has_exact_default);
}

template <class F>
void use_field(const F& a) {
  CHECK(a.square() * a.inverse() == a + F::one() - F::one() && (a + -a).is_zero() && F() != a);
  if constexpr (requires { a.sqrt(); }) CHECK(a.square().sqrt()->square() == a.square());
  if constexpr (requires { a.cube(); }) CHECK(a.cube() == a * a.square());
  if constexpr (requires { a.frobenius(); }) CHECK(a.square().frobenius() == a.frobenius().square());
  if constexpr (requires { a.half(); }) CHECK(a.half() + a.half() == a);
  if constexpr (requires { a.norm(); }) CHECK(a.norm() == a.conjugate().norm());
  if constexpr (requires { a.encode(); })
    CHECK(F::decode(a.encode()) == *F::try_decode(a.encode()) && F::constant(1) == F::one());
}

template <class C>
void use_tower_and_torus() {
  const typename C::Field g = C::GT::generator().to_field();
  use_field(g);
  use_field(g.c0);
  use_field(g.c0.a1);
  const typename C::TorusProjective t = C::TorusProjective::from_field(g);
  const typename C::TorusAffine a = C::GT::generator().compress().torus();
  CHECK(t.to_field() == g && t.affine() == a && a.projective() == t &&
        C::TorusAffine::from_coordinate(a.x) == a);
  CHECK(a * a == t.square() && a * t == t * t && t.square() * a == t.cube() &&
        t.inverse() * a == C::TorusProjective::one());
  CHECK(t.frobenius().affine() == a.frobenius() && t.inverse().affine() == a.inverse());
}

void use_the_rest() {
  const auto q = char3::F3_97::G1::generator().coordinates().x;
  CHECK(q.cube().cube_root() == q && q.trace() == q.cube().trace());
  char3::F3_97::Fq two;
  two.set_coefficient(0, 2);
  const char3::F3_97::SparseFq6 sparse{.c = q, .s = two, .r = q};
  CHECK(two == char3::F3_97::Fq::constant(-1) && two.coefficient(0) == 2 &&
        sparse * sparse == sparse.dense().square());
  const auto g = char3::AltBn128::GT::generator().to_field();
  use_field(g.c0.a0.re);
  CHECK(g.cyclotomic_square() == g.square() && g.frobenius_squared() == g.frobenius().frobenius() &&
        char3::AltBn128::Fp::reduce({}).is_zero());

  using char3::Algorithm;
  using enum char3::Method;
  std::string names;
  const auto add = [&](auto... choices) { (names.append(char3::name(choices)).append(" "), ...); };
  add(char3::Kernel::portable, char3::Kernel::avx2, char3::Kernel::avx512, char3::Kernel::adx,
      char3::Kernel::floating, char3::Kernel::vec128);
  add(Algorithm::bkls, Algorithm::duursma_lee, Algorithm::refined, Algorithm::pebbled, Algorithm::eta_t,
      Algorithm::projective, Algorithm::affine);
  add(ternary, nonary, window, frobenius, always, trace, units, tau, char3::Representation::field,
      char3::Representation::torus);
  add(Form::full, Form::t2, Form::t6, Form::x6, Form::short_point, Form::long_point);
  CHECK(names ==
        "portable avx2 avx512 adx float vec128 bkls duursma-lee refined pebbled eta-t projective affine "
        "ternary "
        "nonary window frobenius always trace units tau field torus full t2 t6 x6 short long ");
  CHECK(char3::is_available(char3::Kernel::portable) && !char3::version.empty());

  std::array<std::uint8_t, 4> bytes{};
  char3::random_bytes(bytes);
  char3::expand_message(bytes, "tag", bytes);
  CHECK(char3::from_hex("0xAb")[0] == 0xab &&
        char3::try_from_hex("a").reason() == char3::DecodeFailure::odd_hex_length);
  CHECK(char3::evm::add({}) == char3::evm::mul({}) && char3::evm::pairing({}).back() == 1 &&
        char3::evm::try_add({}) && char3::evm::try_mul({}));
  try {
    CHECK(!char3::evm::try_pairing(bytes).value().back());
    CHECK(false);
  } catch (const char3::DecodeError& error) {
    CHECK(error.index() == 0 && error.what() == char3::describe(error.reason()));
  }
}

void use_families() {
  using namespace char3::families;
  const Curve curve = Curve::from_family(Family::named("bls12"), "-185");
  CHECK(Curve::parse(curve.to_text()).at(0) == curve && Curve::named(Curve::names().at(0)) != curve &&
        curve.family()->k == curve.embedding_degree());
  CHECK(curve.name() == "k=12,x0=-185" && curve.order() == "1171316401" && curve.order_bits() == 31 &&
        curve.characteristic() == "13507620736147");
  CHECK(curve.twist_degree() == 6 && curve.scott_power() == "3" && !curve.description().empty() &&
        !curve.security().is_broken);
  const Variant variant{.pairing = Pairing::tate,
                        .miller = MillerLoop::boxall_naf,
                        .coordinates = Coordinates::jacobian,
                        .denominators = Denominators::eliminated,
                        .final_exponentiation = FinalExponentiation::scott};
  CHECK(!curve.objection(variant) && name(pairings[0]) == "tate" && name(miller_loops[0]) == "binary" &&
        name(coordinate_systems[0]) == "affine");
  CHECK(name(denominator_choices[0]) == "kept" && name(final_exponentiations[0]) == "naive");

  const Scalar k = Scalar::random(curve);
  const std::array ks{k};
  const std::array ps{G1::hash(curve, "message", "tag")};
  const std::array qs{G2::generator(curve)};
  const FieldElement f = miller_loop(ps[0], qs[0], variant) * miller_loop(curve, ps, qs, variant);
  const GT e = pair(ps[0], qs[0], variant);
  CHECK(final_exponentiation(f) == e * pair_product(curve, ps, qs, variant) && (e / e).is_identity() &&
        e.frobenius().inverse().curve() == curve);
  CHECK(multi_mul(curve, ps, ks) == k * ps[0] && multi_mul(curve, qs, ks) == k * qs[0] &&
        multi_pow(curve, std::array{e}, ks) == pow(e, k));
  CHECK(ps[0] - ps[0] == G1::identity(curve) && qs[0] + -qs[0] == G2::identity(curve) &&
        (f - f).is_identity());
  CHECK(to_string(scalar(curve, 2) * from_string_reduced(curve, "3") + *try_from_string_reduced(curve, "1") -
                  reduce(curve, {})) == "7");
  CHECK(GT::decode(curve, e.encode(GT::forms(curve).back())) == GT::from_hex(curve, e.to_hex()) &&
        GT::decode_unchecked(curve, e.encode()) == e);
  CHECK(GT::size(curve, Form::t2) == 36 && std::unordered_set{e, e}.size() == 1);

  using C = char3::AltBn128;
  CHECK(to_tuned<C>(pair(from_tuned(C::G1::generator()), from_tuned(C::G2::generator()))) ==
        char3::pair_exact(C::G1::generator(), C::G2::generator()));
  try {
    CHECK(Curve::load("").empty() && false);
  } catch (const CurveError& error) {
    CHECK(std::string_view(error.what()).starts_with("cannot read"));
  }
}

}  // namespace

int main() try {
  use_curve<char3::F3_97>();
  use_curve<char3::AltBn128>();
  use_tower_and_torus<char3::F3_97>();
  use_tower_and_torus<char3::AltBn128>();
  use_the_rest();
  use_families();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
