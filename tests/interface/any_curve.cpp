// AnyCurve against the known answers, the typed values and the families.
#include <char3/families.hpp>

#include <unordered_set>

#include "arithmetic/field_basics.hpp"
#include "support/heap_watch.hpp"

namespace char3::test {
namespace {

template <GroupId G>
AnyElement<G> any_power(const AnyElement<G>& g, const AnyScalar& k, const Options& on = {}) {
  if constexpr (G == GroupId::gt) {
    return pow(g, k, on);
  } else {
    return mul(g, k, on);
  }
}

template <GroupId G>
void check_any_group(const AnyCurve& curve, const Options& on) {
  using T = AnyElement<G>;
  auto generator = seeded();
  const T g = T::random(curve, generator);
  const AnyScalar k = AnyScalar::random(curve, generator);
  EXPECT_EQ(any_power(g, k, on).combined(g), any_power(g, k + 1, on));
  EXPECT_EQ(any_power(g, -1, on), g.inverse());
  EXPECT_TRUE(g.is_in_subgroup(on) && !g.is_identity() && g.combined(g.inverse()) == T::identity(curve));
  EXPECT_EQ(AnyFixedBase(g, on).power(k, on, detail::Timing::promised), any_power(g, k));
  EXPECT_EQ((std::unordered_set{g, T::from_hex(curve, g.to_hex()), T::hash(curve, "a", "tag", on)}).size(),
            2U);

  // One that has no curve yet among them, and enough for a vector and a rest.
  std::vector<T> values(curve.is_tuned() ? 11 : 3, g);
  values[1] = T();
  std::vector<AnyScalar> ks(values.size(), k);
  ks[2] = 5;
  const Options threaded{.kernel = on.kernel, .threads = 2};
  const T total = any_power(g, k * (values.size() - 2) + 5);
  if constexpr (G == GroupId::gt) {
    EXPECT_EQ(multi_pow_vartime(values, ks, threaded), total);
    pow_each(values, ks, values, on);
  } else {
    EXPECT_EQ(multi_mul_vartime(values, ks, threaded), total);
    mul_each(values, ks, values, on);
  }
  EXPECT_TRUE(values[0] == any_power(g, k) && values[1].has_curve() && values[1].is_identity() &&
              values[2] == any_power(g, 5));

  std::vector<T> results(values.size());
  if constexpr (G == GroupId::gt) {
    pow_each(AnyFixedBase(g, on), ks, results, threaded);
  } else {
    mul_each(AnyFixedBase(g, on), ks, results, threaded);
  }
  EXPECT_TRUE(results[0] == values[0] && results[2] == values[2]);
  fold_each(std::vector(results.size(), g), 2, results, results, threaded);
  EXPECT_EQ(results[2], any_power(g, 11));
  if constexpr (G == GroupId::gt) {
    pow_each_vartime({g, T()}, k, std::span(results).first(2), on);
  } else {
    mul_each_vartime({g, T()}, k, std::span(results).first(2), on);
  }
  EXPECT_TRUE(results[0] == values[0] && results[1].is_identity());
  std::vector<std::string_view> messages(values.size(), "a");
  messages.back() = "b";
  hash_each(curve, messages, "tag", results, threaded);
  EXPECT_TRUE(results[0] == T::hash(curve, "a", "tag") && results.back() == T::hash(curve, "b", "tag"));
  EXPECT_THROW(hash_each(curve, messages, "tag", std::span(results).first(1)), std::invalid_argument);

  for (const Form form : T::forms(curve)) {
    auto bytes = encode_each(values, form, threaded);
    std::vector<T> decoded(values.size());
    decode_each(curve, bytes, form, decoded, threaded);
    EXPECT_TRUE(decoded == values);
    std::fill(bytes.end() - static_cast<std::ptrdiff_t>(T::size(curve, form)), bytes.end(), 0xff);
    EXPECT_EQ(try_decode_each(curve, bytes, form, decoded, threaded).count, values.size() - 1);
    EXPECT_SAYS(DecodeError, decode_each_unchecked(curve, bytes, form, decoded), "at index");
  }
  EXPECT_SAYS(DecodeError, T::decode(curve, std::vector<std::uint8_t>(9999)),
              std::string(curve.name()) + ": wrong length");
}

void check_any_pairings(const AnyCurve& curve, const Options& on) {
  auto generator = seeded();
  const AnyG1 p = AnyG1::random(curve, generator);
  const AnyG2 q = curve.hash_g2("alice", "tag");
  const AnyScalar k = AnyScalar::random(curve, generator);
  const AnyGT e = pair(p, q, on);
  ASSERT_FALSE(e.is_identity());
  EXPECT_EQ(pair(k * p, AnyPrepared(q, on), on), pow_vartime(e, k, on));
  EXPECT_EQ(pow(pair_exact(p, q, on), curve.default_power()), e);
  EXPECT_EQ(final_exponentiation(AnyMillerValue() * miller_loop(p, q, on) * miller_loop(p, q, on), on),
            e.square());
  EXPECT_TRUE(pair_product_is_one({p, AnyG1(), -p}, {q, q, q}, {.kernel = on.kernel, .threads = 2}));
  std::vector<AnyGT> results(9);
  pair_each(std::vector(9, p), std::vector(9, q), results, on);
  EXPECT_TRUE(results == std::vector(9, e));
  if (AnyGT::size(curve, Form::t2) == 0) {
    EXPECT_SAYS(std::invalid_argument, e.compress(), "even embedding degree");
    return;
  }
  const AnyCompressed compressed = AnyCompressed::decode(curve, e.encode(Form::t2), on);
  EXPECT_TRUE(compressed == e.compress(on) && compressed.encode() == e.encode());
  EXPECT_EQ(pow(compressed, k, on) * compressed, pow(e, k + 1));
  EXPECT_EQ(multi_pow_vartime({compressed, AnyCompressed(), compressed}, {k, 7, 1}, on), pow(e, k + 1));
  for (const Form form : AnyGT::forms(curve)) {
    const auto bytes = encode_each({compressed, AnyCompressed()}, form, on);
    EXPECT_EQ(bytes, encode_each({e, AnyGT()}, form));
    std::array<AnyCompressed, 2> decoded;
    decode_each(curve, bytes, form, decoded, on);
    EXPECT_TRUE(decoded[0] == compressed && decoded[1] == AnyCompressed());
    EXPECT_TRUE(!decoded[0].is_identity() && decoded[1].is_identity());
  }
}

void check_two_points_of_g1(const AnyCurve& curve, const Options& on) {
  const AnyG1 p = curve.generator_g1();
  const AnyG1 q = 5 * p;
  std::vector<AnyGT> results(2);
  if (!curve.is_symmetric()) {
    EXPECT_SAYS(std::invalid_argument, pair(p, q), "G1 is not G2");
    EXPECT_THROW(miller_loop(p, AnyG1()), std::invalid_argument);
    EXPECT_THROW(pair_each({p, p}, {q, q}, results), std::invalid_argument);
    EXPECT_THROW(AnyPrepared{q}, std::invalid_argument);
    return;
  }
  const AnyGT e = pair(p, as_g2(q), on);
  const AnyGT exact = pair_exact(p, as_g2(q), on);
  EXPECT_TRUE(pair(p, q, on) == e && pair(p, AnyPrepared(q, on), on) == e && pair_exact(p, q, on) == exact);
  EXPECT_EQ(pair_product({p, q, p}, {q, p, AnyG1()}, on), e.square());
  EXPECT_TRUE(pair_product_is_one({p, q}, {q, -p}, on));
  EXPECT_EQ(final_exponentiation(miller_loop(p, q, on) * miller_loop({p, q}, {q, p}, on), on), e.cube());
  pair_each({p, q}, {q, -p}, results, on);
  EXPECT_TRUE(results == (std::vector{e, e.inverse()}));
  pair_each_exact({p, q}, {-q, p}, results, on);
  EXPECT_TRUE(results == (std::vector{exact.inverse(), exact}));
}

void check_any_scalars(const AnyCurve& curve) {
  const AnyScalar k = curve.hash_scalar("k", "tag");
  EXPECT_EQ(AnyScalar::from_string_strict(curve, k.to_string()), k);
  EXPECT_SAYS(DecodeError, AnyScalar::from_string_strict(curve, curve.order()), "not below its modulus");
  EXPECT_EQ(AnyScalar::from_string_reduced(curve, curve.order() + "1"), 1);
  EXPECT_TRUE(pow(k, 3) == k * k * k && pow(k, curve.scalar(3)) == pow(k, 3) && pow(k, -1) == k.inverse());
  EXPECT_EQ(pow_vartime(k, k), pow(k, k));
  const auto root = k.square().sqrt();
  EXPECT_TRUE(root && root->square() == k.square());
  EXPECT_TRUE(curve.scalar(6).bit(1) && !curve.scalar(6).bit(0) && curve.scalar(6).bit_length() == 3);

  std::vector<AnyScalar> three(3);
  invert_each({2, -1, k}, three);
  EXPECT_TRUE(three[0] * 2 == 1 && three[1] == -1 && three[2] == k.inverse_or_zero());
  decode_each(curve, encode_each({k, 1, -1}), three);
  EXPECT_TRUE(three == (std::vector<AnyScalar>{k, 1, -1}));
  EXPECT_SAYS(DecodeError, decode_each(curve, k.encode(), three), "wrong length");
  fold_each({1, 1, 1}, k, three, three);
  EXPECT_EQ(three[2], 1 - k);
  EXPECT_TRUE(lagrange_coefficients({1, 2}, curve.scalar(0)) == (std::vector<AnyScalar>{2, -1}));
}

void check_no_inverse(const AnyScalar& divisor) {
  const AnyScalar two = divisor.curve().scalar(2);
  EXPECT_TRUE(divisor.inverse_or_zero().is_zero());
  EXPECT_SAYS(std::domain_error, divisor.inverse(), "no inverse");
  EXPECT_THROW(2 * divisor / divisor, std::domain_error);
  EXPECT_THROW(pow(divisor, -1), std::domain_error);
  AnyScalar quotient = two;
  EXPECT_THROW(quotient /= divisor, std::domain_error);
  EXPECT_EQ(quotient, two);

  // Past the first block that shares an inversion.
  std::vector ks(2100, two);
  ks.back() = divisor;
  std::vector out = ks;
  EXPECT_SAYS(std::domain_error, invert_each(out, out), "at index 2099 has no inverse");
  EXPECT_TRUE(out == ks);
  EXPECT_THROW(lagrange_coefficients({two, 3, two + divisor}), std::invalid_argument);
}

void check_any_curve(const AnyCurve& curve, const Options& on) {
  check_any_scalars(curve);
  check_any_group<GroupId::g1>(curve, on);
  check_any_group<GroupId::g2>(curve, on);
  check_any_group<GroupId::gt>(curve, on);
  check_any_pairings(curve, on);
  check_two_points_of_g1(curve, on);
}

void check_any_answers(const AnyCurve& curve, const Options& on) {
  ASSERT_EQ(curve.kernel_in_use(on), on.kernel);
  for (const auto& line : read_vectors(std::string(curve.name()))) {
    if (line[0] == "pair") {
      EXPECT_EQ(pair(AnyG1::from_hex(curve, line[1]), AnyG2::from_hex(curve, line[2]), on).to_hex(), line[5]);
    } else if (line[0] == "pow") {
      EXPECT_EQ(
          pow(AnyGT::from_hex(curve, line[1]), AnyScalar::from_string_reduced(curve, line[2]), on).to_hex(),
          line[3]);
    } else if (line[0] == "reject" && line[1] == "gt") {
      EXPECT_FALSE(AnyCompressed::try_decode(curve, from_hex(line[2]), on)) << line[3];
    }
  }
}

KERNEL_TEST(AnyCurveIsTheTunedCurve) {
  const AnyCurve curve = AnyCurve::named(C::name);
  EXPECT_TRUE(curve.is_tuned() && curve.order() == C::order() &&
              curve.security().is_broken == C::security.is_broken);
  check_any_answers(curve, on);
  check_any_curve(curve, on);
  const auto k = C::Scalar::hash("k", "tag");
  EXPECT_TRUE(curve.hash_scalar("k", "tag").template as<C>() == k &&
              AnyScalar(k).to_string() == k.to_string());
  EXPECT_TRUE(curve.generator_gt().template as<C>() == C::GT::generator() &&
              AnyG2(C::G2::generator()) == curve.generator_g2());
}

TEST(AnyCurve, RefusesToDivideByAScalarThatHasNoInverse) {
  check_no_inverse(AnyCurve::parse("p = 7549; b = 1; r = 157").scalar(157));
  for_each_tuned_curve([]<class C>(C) {
    const AnyCurve curve = AnyCurve::named(C::name);
    check_no_inverse(curve.scalar(0));
    EXPECT_THROW(curve.scalar(1) / 0, std::domain_error);
    if (C::name != "bn257") return;
    for (const int factor : {13, 1429}) check_no_inverse(curve.scalar(5 * factor));
  });
}

TEST(AnyCurve, IsNamedInAnyLetterCaseAndWithHyphens) {
  for_each_tuned_curve([]<class C>(C) {
    std::string typed(C::name);
    for (char& c : typed) c = c == '_' ? '-' : static_cast<char>(std::toupper(c));
    EXPECT_TRUE(AnyCurve::named(typed).is_tuned()) << typed;
    EXPECT_EQ(AnyCurve::named(typed).name(), C::name);
    if (!C::is_symmetric) {
      EXPECT_EQ(families::Curve::named(typed).name(), C::name);
    }
  });
  EXPECT_EQ(AnyCurve::named("research_bls12_381_tower").name(), "research-bls12-381-tower");
  EXPECT_SAYS(families::CurveError, AnyCurve::named("bls12-381-tower"), "research-bls12-381-tower");
}

TEST(AnyCurve, IsAlsoACurveOfTheFamilies) {
  for (const char* name : {"e9", "Research-BLS12-381"}) {
    const AnyCurve curve = AnyCurve::named(name);
    EXPECT_FALSE(curve.is_tuned() || curve.is_constant_time());
    EXPECT_EQ(curve.generator_gt().encode(), families::GT::generator(families::Curve::named(name)).encode());
    EXPECT_EQ(curve.generator_g1() + AnyCurve::named(name).generator_g1(), curve.generator_g1().doubled());
    check_any_curve(curve, {});
    EXPECT_THROW(pair(curve.generator_g1(), curve.generator_g2(), {.kernel = Kernel::adx}),
                 std::invalid_argument);
  }
  const std::string path = CHAR3_VECTORS "/families/small_curves.txt";
  EXPECT_EQ(AnyCurve::load(path, "bn").name(), "bn");
  EXPECT_SAYS(families::CurveError, AnyCurve::load(path), "name one of its curves");
  EXPECT_SAYS(families::CurveError, AnyCurve::named("bls"), "alt_bn128");
  EXPECT_SAYS(families::CurveError, AnyCurve::named("bn254"), "names two curves");
}

TEST(AnyCurve, DrawsFromTheSystem) {
  const AnyCurve curve = AnyCurve::named("alt_bn128");
  EXPECT_NE(curve.random_scalar(), curve.random_scalar());
  EXPECT_NE(curve.random_g1(), curve.random_g1());
  EXPECT_NE(curve.random_g2(), curve.random_g2());
  EXPECT_NE(curve.random_gt(), curve.random_gt());
}

TEST(AnyCurve, IsReadFromText) {
  const char* two = "[a]\nfamily = bn\nx0 = 20\n[b]\np = 7549; b = 1; r = 157\n";
  const AnyCurve curve = AnyCurve::parse(two, "B");
  EXPECT_EQ(curve.order(), "157");
  EXPECT_EQ(AnyCurve::parse(curve.family_curve().value().to_text()), curve);
  EXPECT_SAYS(families::CurveError, AnyCurve::parse(two), "name one of its curves: a, b");
}

TEST(AnyCurve, StatesItsCharacteristicAndEmbeddingDegree) {
  const auto facts = [](const AnyCurve& curve) {
    return curve.characteristic() + " " + std::to_string(curve.embedding_degree());
  };
  EXPECT_EQ(facts(AnyCurve::parse("p = 7549; b = 1; r = 157")), "7549 6");
  EXPECT_EQ(facts(AnyCurve::named("alt_bn128")),
            "21888242871839275222246405745257275088696311157297823662689037894645226208583 12");
  for_each_tuned_curve(
      [&]<class C>(C) { EXPECT_EQ(facts(AnyCurve::named(C::name)) == "3 6", C::is_symmetric); });
}

TEST(AnyCurve, HasTheBasicsOfScalarsOnAResearchCurve) {
  AnyScalar k = AnyCurve::named("e9").scalar(UINT64_MAX);
  EXPECT_EQ(k.to_string(), std::to_string(UINT64_MAX));
  EXPECT_EQ(pow(k, 2).sqrt(), k);
  wipe(k);
  EXPECT_TRUE(k.is_zero());
}

TEST(AnyCurve, RefusesToMixCurves) {
  const AnyCurve tuned = AnyCurve::named("alt_bn128");
  const AnyCurve untuned(families::Curve::named("alt_bn128"));
  const AnyG1 p = tuned.generator_g1();
  const AnyG1 other = untuned.generator_g1();
  EXPECT_SAYS(MixedCurvesError, p + other, "different curves: alt_bn128 and alt_bn128 (untuned)");
  EXPECT_THROW(static_cast<void>(p == other), std::invalid_argument);
  EXPECT_THROW(untuned.scalar(2) * p, std::invalid_argument);
  EXPECT_THROW(pair(p, untuned.generator_g2()), std::invalid_argument);
  EXPECT_THROW(multi_mul_vartime(std::array{p, other}, std::array<AnyScalar, 2>{1, 1}),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(other.as<AltBn128>()), std::invalid_argument);
  EXPECT_THROW(as_g2(p), std::invalid_argument);
  EXPECT_THROW(mul(p, 2, {.method = Method::window}), std::invalid_argument);
  EXPECT_EQ(families::from_any(p), families::from_any(other));
}

TEST(AnyCurve, ValuesWithoutACurveTakeThatOfWhatTheyMeet) {
  const AnyCurve curve = AnyCurve::named("alt_bn128");
  const AnyG1 p = curve.generator_g1();
  AnyG1 sum;
  EXPECT_SAYS(std::invalid_argument, sum.encode(), "no curve yet");
  EXPECT_EQ(sum += p, p);
  EXPECT_EQ(-3 * p, -p.tripled());
  EXPECT_EQ(curve.scalar(INT64_MIN).to_string(), AltBn128::Scalar(INT64_MIN).to_string());
  EXPECT_EQ(curve.scalar(UINT64_MAX) / 3, UINT64_MAX / 3);
  EXPECT_NE(AnyScalar(UINT64_MAX), AnyScalar(-1));
  EXPECT_TRUE(pair_product(std::span<const AnyG1>(), std::span<const AnyG2>()).is_identity());
  EXPECT_EQ(pair(p, AnyPrepared(AnyG2())), AnyGT::identity(curve));
}

PRIME_TEST(AnyValuesWipeWhatTheyFree) {
  const AnyCurve curve = AnyCurve::named(C::name);
  const AnyGT e = curve.generator_gt();
  auto generator = seeded();
  EXPECT_EQ(freed_traces([&] {
              const AnyScalar k = AnyScalar::random(curve, generator);
              const auto integer = std::make_unique<Secret<AnyScalar>>(AnyScalar(UINT64_MAX));
              const AnyPrepared q(k * curve.generator_g2());
              const AnyFixedBase table(k * curve.generator_g1());
              EXPECT_TRUE(pair(mul(table, 1 / k), q) == pow(e.compress(), k));
            }),
            0U);

  AnyScalar k = AnyScalar::random(curve, generator);
  AnyPrepared q(curve.generator_g2());
  AnyFixedBase table(curve.generator_g1());
  wipe(k);
  wipe(q);
  wipe(table);
  EXPECT_TRUE(k.is_zero() && q.point().is_identity() && mul(table, 5).is_identity());
}

SAMPLE_TEST(AnyInterpolationAllocatesNothingForAProduct) {
  auto generator = seeded();
  const auto xs = random_values<typename C::Scalar>(100, generator);
  const std::vector<AnyScalar> points(xs.begin(), xs.end());
  const auto expected = lagrange_coefficients(xs, 7);
  const std::size_t before = allocations();
  const std::vector<AnyScalar> weights = lagrange_coefficients(points, 7);
  EXPECT_LT(allocations() - before, 2 * xs.size());
  EXPECT_TRUE(weights == std::vector<AnyScalar>(expected.begin(), expected.end()));
}

/// The figures of docs/api.md.
template <class C>
constexpr std::ptrdiff_t any_scratch_limit = C::GT::size(Form::full) > 2000 ? 32 << 20 : 16 << 20;

// The values alone take more than the limit. Each output is there already, so that only scratch counts.
PRIME_TEST(AnyBatchesStayUnderTheScratchLimit) {
  const AnyCurve curve = AnyCurve::named(C::name);
  const AnyGT g = curve.generator_gt();
  const auto count = static_cast<std::size_t>(any_scratch_limit<C>) / sizeof(typename C::GT) + 9;
  std::vector<AnyGT> gs(count);
  std::vector<AnyCompressed> compressed(count);
  for (AnyGT& each : gs) each = g.inverse();
  compress_each(gs, compressed);
  const auto bytes = encode_each(compressed, Form::t2);
  EXPECT_LT(scratch_of([&] { decode_each_unchecked(curve, bytes, Form::t2, compressed); }),
            any_scratch_limit<C>);
  EXPECT_LT(scratch_of([&] { decompress_each(compressed, gs); }), any_scratch_limit<C>);
  EXPECT_EQ(gs.back(), g.inverse());
}

// A copy of the bases would pass the limit. Most exponents are 0, which saves time.
template <class C, GroupId G>
void check_scratch_of_a_multi_power(const AnyCurve& curve) {
  using T = AnyElement<G>;
  auto generator = seeded();
  const T g = T::random(curve, generator);
  std::vector<T> bases(
      static_cast<std::size_t>(any_scratch_limit<C>) / sizeof(typename T::template Typed<C>) + 9,
      T::identity(curve));
  std::vector<AnyScalar> ks(bases.size(), curve.scalar(0));
  AnyScalar total;
  for (std::size_t i = 8; i < bases.size(); i += 101) {
    bases[i] = g;
    total += ks[i] = AnyScalar::random(curve, generator);
  }
  T product;
  const std::ptrdiff_t scratch = scratch_of([&] {
    if constexpr (G == GroupId::gt) {
      product = multi_pow_vartime(bases, ks);
    } else {
      product = multi_mul_vartime(bases, ks);
    }
  });
  EXPECT_LT(scratch, any_scratch_limit<C>);
  EXPECT_EQ(product, any_power(g, total));
}

CURVE_TEST(AnyMultiPowersStayUnderTheScratchLimit) {
  const AnyCurve curve = AnyCurve::named(C::name);
  check_scratch_of_a_multi_power<C, GroupId::g1>(curve);
  if (!C::is_symmetric) check_scratch_of_a_multi_power<C, GroupId::g2>(curve);
  check_scratch_of_a_multi_power<C, GroupId::gt>(curve);
}

// Long enough for buckets, and on two threads. The integers and the default values have no curve.
CURVE_TEST(AnyMultiPowersTakeValuesWithoutACurve) {
  const AnyCurve curve = AnyCurve::named(C::name);
  const AnyG1 p = curve.generator_g1();
  const AnyGT g = curve.generator_gt();
  const AnyCompressed half = g.compress();
  for (const std::size_t count : {std::size_t{5}, std::size_t{600}}) {
    std::vector<AnyG1> ps(count);
    std::vector<AnyCompressed> halves(count);
    std::vector<AnyScalar> ks;
    std::size_t total = 0;
    for (std::size_t i = 0; i < count; ++i) {
      ks.push_back(i % 4 == 0 ? curve.scalar(i) : AnyScalar(i));
      if (i % 3 == 0) continue;
      ps[i] = p;
      halves[i] = half;
      total += i;
    }
    EXPECT_EQ(multi_mul_vartime(ps, ks, {.threads = 2}), total * p);
    EXPECT_EQ(multi_pow_vartime(halves, ks), pow(g, total));
  }
}

// Long enough for two blocks.
TEST(AnyCurve, DecodesALongBatchAsFarAsItsFirstFault) {
  const AnyCurve curve = AnyCurve::named("alt_bn128");
  std::vector values(4200, curve.generator_g1());
  auto bytes = encode_each(values, Form::long_point);
  ++bytes[4100 * 64 + 5];
  const DecodeProgress progress = try_decode_each(curve, bytes, Form::long_point, values);
  EXPECT_EQ(progress.count, 4100U);
  EXPECT_EQ(progress.reason, DecodeFailure::not_on_curve);
}

}  // namespace
}  // namespace char3::test
