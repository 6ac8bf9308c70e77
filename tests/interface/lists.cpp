// The calls on many values as people write them, against single calls.
#include <numeric>

#include "support/support.hpp"

namespace char3::test {
namespace {

SAMPLE_TEST(PairingsDeduceTheirCurveAndTakeBracedLists) {
  auto generator = seeded();
  const auto ps = random_values<typename C::G1>(2, generator);
  const auto qs = random_values<typename C::G2>(2, generator);
  const std::vector prepared{typename C::Prepared(qs[0]), typename C::Prepared(qs[1])};
  const std::vector each{pair(ps[0], qs[0]), pair(ps[1], qs[1])};
  const auto product = each[0] * each[1];

  EXPECT_EQ(pair_product(ps, qs), product);
  EXPECT_EQ(pair_product(std::span(ps), prepared, {.threads = 2}), product);
  EXPECT_EQ(pair_product({ps[0], ps[1]}, {qs[0], qs[1]}), product);
  EXPECT_EQ(pair_product({ps[0], ps[1]}, {prepared[0], prepared[1]}), product);
  EXPECT_EQ(pair_product<C>({ps[0], ps[1]}, qs), product);
  EXPECT_EQ(pair_product<C>(ps, {qs[0], qs[1]}), product);
  EXPECT_EQ(pair_product<C>(std::span(ps.data(), 2), qs), product);
  EXPECT_EQ(final_exponentiation(miller_loop(ps, qs) * miller_loop({ps[0]}, {qs[0]})), product * each[0]);
  EXPECT_TRUE(pair_product_is_one({ps[0], -ps[0]}, {qs[0], qs[0]}));
  EXPECT_FALSE(pair_product_is_one(ps, prepared));
  EXPECT_TRUE(pair_product<C>({}, std::span(qs).first(0)).is_identity());
  EXPECT_THROW(pair_product({ps[0]}, qs), std::invalid_argument);

  std::vector<typename C::GT> results(2);
  pair_each(ps, qs, results);
  EXPECT_EQ(results, each);
  pair_each_exact<C>({ps[1], ps[0]}, {qs[1], qs[0]}, std::span(results));
  EXPECT_EQ(results[0], pair_exact(ps[1], qs[1]));
}

template <class... Arguments>
concept Pairs = requires(const Arguments... arguments) {
  pair(arguments...);
};
template <class... Arguments>
concept PairLists = requires(const std::vector<Arguments>... arguments) {
  pair_product(arguments...);
};
static_assert(Pairs<AltBn128::G1, AltBn128::G2> && !Pairs<AltBn128::G2, AltBn128::G1>);
static_assert(PairLists<AltBn128::G1, AltBn128::G2> && !PairLists<AltBn128::G2, AltBn128::G1>);

template <class T>
void same_power_each(const std::vector<T>& bases, const detail::ScalarOf<T>& k, std::vector<T>& out,
                     const Options& on) {
  if constexpr (detail::is_gt<T>) {
    pow_each(bases, k, out, on);
  } else {
    mul_each(bases, k, out, on);
  }
}

KERNEL_TEST(OneScalarServesAllBasesAndFolds) {
  auto generator = seeded();
  const auto x = C::Scalar::random(generator);
  for_each_group<C>([&]<class T>(T) {
    const auto a = random_values<T>(11, generator);
    auto b = random_values<T>(11, generator);
    b[1] = T();
    b[2] = power(a[2], -x.inverse());
    std::vector<T> powers;
    std::vector<T> folded(a.size());
    for (std::size_t i = 0; i < a.size(); ++i) folded[i] = combine(a[i], powers.emplace_back(power(b[i], x)));

    auto out = b;
    same_power_each(out, x, out, on);
    EXPECT_EQ(out, powers);
    out = a;
    fold_each(out, x, b, out, {.kernel = on.kernel, .threads = 2});
    EXPECT_EQ(out, folded);
    fold_each_vartime(a, x, b, b, on);
    EXPECT_EQ(b, folded);
    EXPECT_THROW(fold_each(a, x, {b[0]}, out, on), std::invalid_argument);
  });
}

// More than one block, of values that are quick to check.
TEST(AFold, SpansBlocks) {
  using C = AltBn128;
  std::vector<C::G1> b(2050);
  for (std::size_t i = 1; i < b.size(); ++i) b[i] = b[i - 1] + C::G1::generator();
  auto out = b;
  fold_each_vartime(b, 2, b, out);
  mul_each_vartime(b, 3, b);
  EXPECT_TRUE(out == b);
  EXPECT_EQ(out.back(), 3 * 2049 * C::G1::generator());

  std::array<C::Scalar, 2> ks{5, 7};
  fold_each({1, 2}, ks[0], ks, ks);
  EXPECT_EQ(ks, (std::array<C::Scalar, 2>{26, 37}));
}

SAMPLE_TEST(BatchesDeduceTheirCurveAndTakeBracedLists) {
  const auto p = C::G1::generator();
  const auto g = C::GT::generator();
  std::vector<typename C::G1> ps(2);
  std::vector<typename C::GT> gs(2);
  mul_each({p, -p}, {2, 3}, ps);
  mul_each_vartime<C>(ps, -1, ps);
  EXPECT_EQ(ps, (std::vector{-2 * p, 3 * p}));
  EXPECT_EQ(multi_mul_vartime(ps, {1, 2}), 4 * p);
  EXPECT_EQ(multi_mul_vartime({p, ps[1]}, {1, 2}), 7 * p);
  mul_each(FixedBase(p), {4, 5}, ps);
  EXPECT_EQ(encode_each(ps, Form::short_point), encode_each({4 * p, 5 * p}, Form::short_point));
  hash_each({"a", "bc"}, "tag", ps);
  EXPECT_EQ(ps[1], C::G1::hash("bc", "tag"));

  pow_each<C>({g, g}, {2, 3}, gs);
  pow_each_vartime(gs, std::vector<typename C::Scalar>{1, 2}, gs);
  std::array<typename C::Compressed, 2> halves;
  compress_each(gs, halves);
  decompress_each({halves[1], halves[0]}, gs);
  EXPECT_EQ(gs, (std::vector{pow(g, 6), pow(g, 2)}));
  EXPECT_EQ(multi_pow_vartime({g, gs[0]}, {1, 2}), pow(g, 13));
  EXPECT_EQ(multi_pow_vartime(halves, {1, 2}), pow(g, 14));
}

// The lengths around those at which an exponent is cut in another way.
KERNEL_TEST(ShortExponentsGiveTheSamePowers) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  const auto of_length = [&](std::size_t bits, bool is_all_ones) {
    std::vector<std::uint8_t> bytes(bits / 8 + 1, 0xff);
    if (!is_all_ones) random_bytes(bytes, generator);
    bytes[0] &= static_cast<std::uint8_t>((1U << bits % 8) - 1);
    return Scalar::reduce(bytes);
  };
  std::vector<Scalar> ks{0, 1};
  for (const std::size_t middle : {C::order_bits() / 4, C::order_bits() / 2, std::size_t{128}}) {
    for (std::size_t bits = middle - 1; bits <= middle + 4; bits += is_large<C> ? 5 : 1)
      ks.insert(ks.end(), {of_length(bits, false), of_length(bits, true)});
  }
  for_each_group<C>([&]<class T>(T) {
    const T g = T::random(generator);
    const FixedBase table(g);
    std::vector<T> batch(ks.size(), g);
    fold_each_vartime(std::vector<T>(9), ks.back(), std::span(batch).first(9), std::span(batch).first(9), on);
    EXPECT_EQ(batch[0], power(table, ks.back()));
    for (const Scalar& k : ks) {
      const T expected = power(g, k, {.kernel = on.kernel, .method = Method::always});
      EXPECT_EQ(power_vartime(g, k, on), expected) << k;
      EXPECT_EQ(power_vartime(table, k, on), expected) << k;
    }
    for (const std::size_t bits : {0U, 1U, 64U, 127U, 128U}) {
      const std::size_t count = is_large<C> ? 20 : bits == 128 ? 200 : 100;
      std::vector<Scalar> exponents(count);
      for (std::size_t i = 0; i < count; ++i) exponents[i] = of_length(bits, i % 3 == 0);
      EXPECT_EQ(multi_power(std::vector(count, g), std::span<const Scalar>(exponents), on),
                power(table, std::reduce(exponents.begin(), exponents.end())))
          << bits;
    }
    const std::array mixed{ks.back(), Scalar::random(generator), ks[5]};
    EXPECT_EQ(multi_power(std::vector(3, g), mixed, on), power(table, mixed[0] + mixed[1] + mixed[2]));
  });
}

KERNEL_TEST(ManyCompressedValuesStayCompressed) {
  auto generator = seeded();
  auto few = random_values<typename C::GT>(5, generator);
  few[3] = {};
  for (const std::size_t size : {0U, 5U, is_large<C> ? 33U : 300U}) {
    std::vector<typename C::GT> gs(size);
    for (std::size_t i = 0; i < size; ++i) gs[i] = few[i % 5];
    std::vector<typename C::Compressed> halves(size);
    compress_each(gs, halves, on);
    const auto ks = random_values<typename C::Scalar>(size, generator);
    std::array<typename C::Scalar, 5> totals;
    for (std::size_t i = 0; i < size; ++i) totals[i % 5] += ks[i];
    typename C::GT expected;
    for (std::size_t i = 0; i < 5; ++i) expected *= pow(few[i], totals[i]);
    EXPECT_EQ(multi_pow_vartime(halves, ks, on), expected) << size;
    if (size > 5) continue;

    for (const Form form : C::GT::forms) {
      auto bytes = encode_each(halves, form, {.kernel = on.kernel, .threads = 2});
      EXPECT_EQ(bytes, encode_each(gs, form)) << name(form);
      std::vector<typename C::Compressed> decoded(size);
      decode_each(bytes, form, decoded, on);
      EXPECT_TRUE(decoded == halves);
      if (size == 0) continue;
      std::fill(bytes.end() - static_cast<std::ptrdiff_t>(C::GT::size(form)), bytes.end(), 0xff);
      EXPECT_SAYS(DecodeError, decode_each(bytes, form, decoded, on), "at index 4: not an element of GT");
    }
  }
}

}  // namespace
}  // namespace char3::test
