// Batches against single calls on the portable kernel, at sizes on both sides of each lane boundary.
#include "support/outsiders.hpp"

namespace char3::test {
namespace {

constexpr Options portable{.kernel = Kernel::portable};
constexpr std::size_t distinct_values = 13;  // longer batches repeat them, out of step with the lanes

template <class C>
std::vector<std::size_t> sizes_for(const Options& on) {
  if (is_large<C>) return {0, 1, 9, has_lanes<C>(on.kernel) ? 15U : 2U};
  if (!has_lanes<C>(on.kernel)) return {0, 1, 7, 8, 9};
  return {0, 1, 5, 7, 8, 9, 63, 64, 65, 511, 512, 513};
}

/// Around a vector, half of one, and the vectors that share their work.
template <class C>
std::vector<std::size_t> short_sizes_for(const Options& on, bool uses_lanes) {
  if (!uses_lanes || !has_lanes<C>(on.kernel)) return {0, 1, 3};
  if (is_large<C>) return {0, 1, 3, 9, 17};
  return {0, 1, 2, 3, 4, 7, 8, 9, 12, 16, 17, 127, 128, 129, 140};
}

template <class T>
std::vector<T> repeated(const std::vector<T>& values, std::size_t size) {
  std::vector<T> result(size);
  for (std::size_t i = 0; i < size; ++i) result[i] = values[i % values.size()];
  return result;
}

template <class T>
std::vector<T> samples_with_identity(std::size_t position, std::mt19937_64& generator) {
  auto values = random_values<T>(distinct_values, generator);
  values[position] = T();
  return values;
}

KERNEL_TEST(PairEachAgreesWithSingleCalls) {
  auto generator = seeded();
  const auto ps = samples_with_identity<typename C::G1>(2, generator);
  const auto qs = samples_with_identity<typename C::G2>(5, generator);
  std::vector<typename C::GT> expected(distinct_values);
  for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = pair(ps[i], qs[i], portable);

  for (const std::size_t size : sizes_for<C>(on)) {
    std::vector<typename C::GT> results(size);
    pair_each<C>(repeated(ps, size), repeated(qs, size), results,
                 {.kernel = on.kernel, .threads = size == 65 || size == 511 ? 3U : 1U});
    EXPECT_TRUE(results == repeated(expected, size)) << size;
  }
  std::vector<typename C::GT> exact(distinct_values);
  pair_each_exact<C>(ps, qs, exact, on);
  for (std::size_t i = 0; i < distinct_values; ++i) EXPECT_EQ(exact[i], pair_exact(ps[i], qs[i], portable));
  std::vector<typename C::GT> too_few(distinct_values - 1);
  EXPECT_THROW(pair_each<C>(ps, qs, too_few, on), std::invalid_argument);
}

// Around one vector of pairs, around the walks that share their squarings, and with a slice and a rest.
KERNEL_TEST(PairProductsAgreeWithSingleCalls) {
  auto generator = seeded();
  const auto ps = samples_with_identity<typename C::G1>(2, generator);
  const auto qs = samples_with_identity<typename C::G2>(5, generator);
  const std::vector<typename C::Prepared> prepared(qs.begin(), qs.end());
  std::vector<typename C::GT> singles(distinct_values);
  for (std::size_t i = 0; i < distinct_values; ++i) singles[i] = pair(ps[i], qs[i], portable);

  auto sizes = short_sizes_for<C>(on, !C::is_symmetric);
  if (C::is_symmetric && has_lanes<C>(on.kernel)) sizes.insert(sizes.end(), {330, 515});
  for (const std::size_t size : sizes) {
    typename C::GT expected;
    std::vector<typename C::Prepared> tables;
    for (std::size_t i = 0; i < size; ++i) {
      expected *= singles[i % distinct_values];
      tables.push_back(prepared[i % distinct_values]);
    }
    EXPECT_EQ(pair_product<C>(repeated(ps, size), repeated(qs, size), on), expected) << size;
    EXPECT_EQ(pair_product<C>(repeated(ps, size), tables, on), expected) << size;
  }
}

KERNEL_TEST(MultiplyEachAgreesWithSingleProducts) {
  auto generator = seeded();
  const auto check = [&]<class F>(F, const std::vector<std::size_t>& sizes) {
    const auto as = samples_with_identity<F>(2, generator);
    auto bs = samples_with_identity<F>(5, generator);
    bs[0] = -F::one();
    std::vector<F> expected(distinct_values);
    for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = as[i] * bs[i];
    for (const std::size_t size : sizes) {
      auto in_place = repeated(bs, size);
      multiply_each(repeated(as, size), in_place, in_place,
                    {.kernel = on.kernel, .threads = size == 140 ? 3U : 1U});
      EXPECT_TRUE(in_place == repeated(expected, size)) << size;
    }
    EXPECT_THROW(multiply_each(as, repeated(bs, 1), expected, on), std::invalid_argument);
    EXPECT_THROW(multiply_each(as, bs, std::span(expected).first(1), on), std::invalid_argument);
  };
  check(typename C::G1::Field(), short_sizes_for<C>(on, true));
  check(typename C::Field(), {0, 3});
}

KERNEL_TEST(PowerEachAgreesWithSingleCalls) {
  auto generator = seeded();
  auto ks = samples_with_identity<typename C::Scalar>(3, generator);
  ks[4] = 1;
  ks[5] = -1;
  ks[7] = 2;
  for_each_group<C>([&]<class T>(T) {
    const auto bases = samples_with_identity<T>(6, generator);
    std::vector<T> expected(distinct_values);
    for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = power(bases[i], ks[i], portable);

    for (const std::size_t size : sizes_for<C>(on)) {
      auto in_place = repeated(bases, size);
      std::vector<T> results(size);
      const Options threaded{.kernel = on.kernel, .threads = 2};
      if constexpr (detail::is_gt<T>) {
        pow_each_vartime<C>(in_place, repeated(ks, size), results, threaded);
        pow_each<C>(in_place, repeated(ks, size), in_place, on);
      } else {
        mul_each_vartime<C>(in_place, repeated(ks, size), results, threaded);
        mul_each<C>(in_place, repeated(ks, size), in_place, on);
      }
      EXPECT_TRUE(results == repeated(expected, size)) << size;
      EXPECT_TRUE(in_place == results) << size;
    }
  });
}

KERNEL_TEST(FixedBasePowerEachAgreesWithSingleCalls) {
  auto generator = seeded();
  auto ks = samples_with_identity<typename C::Scalar>(3, generator);
  ks[4] = 1;
  ks[5] = -1;
  ks[7] = 32;
  for_each_group<C>([&]<class T>(T) {
    for (const T& base : {T::random(generator), T()}) {
      const FixedBase table(base, on);
      std::vector<T> expected(distinct_values);
      for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = power_vartime(base, ks[i], portable);

      for (const std::size_t size : C::is_symmetric ? sizes_for<C>(on) : short_sizes_for<C>(on, true)) {
        std::vector<T> secret(size);
        std::vector<T> results(size);
        const Options threaded{.kernel = on.kernel, .threads = 2};
        if constexpr (detail::is_gt<T>) {
          pow_each(table, repeated(ks, size), secret, on);
          pow_each_vartime<C>(table, repeated(ks, size), results, threaded);
          EXPECT_THROW(pow_each(table, repeated(ks, size + 1), results, on), std::invalid_argument);
        } else {
          mul_each(table, repeated(ks, size), secret, on);
          mul_each_vartime<C>(table, repeated(ks, size), results, threaded);
          EXPECT_THROW(mul_each(table, repeated(ks, size + 1), results, on), std::invalid_argument);
        }
        EXPECT_TRUE(secret == repeated(expected, size)) << size;
        EXPECT_TRUE(results == secret) << size;
      }
    }
  });
}

/// Checks the powers 0, step, 2 step, ... of the base, in one batch on its table.
template <class T>
void check_progression_from_table(const T& base, std::int64_t step, std::size_t size, const Options& on) {
  std::vector<typename T::Curve::Scalar> ks(1);
  while (ks.size() < size) ks.push_back(ks.back() + step);
  std::vector<T> results(size);
  detail::table_power_each<T>(FixedBase(base, on).table(), ks, results, on, detail::Timing::promised);
  EXPECT_TRUE(results == progression(T(), power_vartime(base, step, portable), size)) << step << ' ' << size;
}

// The high windows are empty in every exponent, and with 3^14 the low ones too. The longest batch has two
// blocks.
TERNARY_KERNEL_TEST(FixedBasePowerEachTakesShortExponents) {
  auto generator = seeded();
  const bool is_sliced = has_lanes<C>(on.kernel);
  for_each_group<C>([&]<class T>(T) {
    const T base = T::random(generator);
    check_progression_from_table(base, 1, is_sliced ? 330 : 14, on);
    check_progression_from_table(base, -4'782'969, is_sliced ? 2400 : 14, on);
  });
}

// On a point of order 7, entries are the identity, repeat and cancel, so most sums in slices fail.
TERNARY_KERNEL_TEST(FixedBaseMultiplesSurviveExceptionalSums) {
  using P = typename C::G1;
  if (C::Parameters::b != 1 || C::order_bits() < 64)
    GTEST_SKIP() << "it needs the point (0, 1), and long scalars";
  const auto p = std::bit_cast<P>(std::array{typename P::Field(), P::Field::one()});
  ASSERT_EQ(progression(p, p, 7).back(), P());
  for (const std::size_t size : {20U, has_lanes<C>(on.kernel) ? 330U : 1U})
    check_progression_from_table(p, 1'000'000'007, size, on);
}

KERNEL_TEST(HashEachAgreesWithSingleCalls) {
  std::vector<std::string> messages(distinct_values);
  for (std::size_t i = 0; i < distinct_values; ++i) messages[i].assign(i * i, 'm');
  for_each_group<C>([&]<class T>(T) {
    std::vector<T> expected(distinct_values);
    for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = T::hash(messages[i], "tag", portable);

    for (const std::size_t size : short_sizes_for<C>(on, !C::is_symmetric && !detail::is_gt<T>)) {
      std::vector<T> results(size);
      hash_each(repeated(messages, size), "tag", results,
                {.kernel = on.kernel, .threads = size == 3 || size == 140 ? 2U : 1U});
      EXPECT_TRUE(results == repeated(expected, size)) << size;
    }
    std::array<T, 2> two;
    hash_each(std::array<Message, 2>{"", "m"}, "tag", two, on);
    EXPECT_TRUE(two[0] == expected[0] && two[1] == expected[1]);
    hash_each(std::vector<std::vector<std::uint8_t>>{{'m'}, {}}, "tag", std::span(two), on);
    EXPECT_TRUE(two[0] == expected[1] && two[1] == expected[0]);
    EXPECT_THROW(hash_each(messages, "tag", two, on), std::invalid_argument);
    EXPECT_THROW(hash_each(messages, "", expected, on), std::invalid_argument);
  });
}

// Long enough for two blocks of messages.
CHAR3_TEST_OVER(HashEachTakesALongBatch, CurveList<AltBn128>::for_each, std::array{Kernel::automatic}) {
  std::vector<std::string> messages(2100);
  for (std::size_t i = 0; i < messages.size(); ++i) messages[i] = std::to_string(i);
  std::vector<typename C::G1> results(messages.size());
  hash_each(messages, "tag", results);
  for (std::size_t i = 0; i < messages.size(); i += 23)
    EXPECT_EQ(results[i], C::G1::hash(messages[i], "tag", portable));
}

KERNEL_TEST(EncodeAndDecodeEachAgreeWithSingleCalls) {
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const auto samples = samples_with_identity<T>(1, generator);
    for (const Form form : T::forms) {
      std::vector<std::uint8_t> expected;
      for (const T& value : samples)
        std::ranges::copy(value.encode(form, portable), std::back_inserter(expected));

      for (const std::size_t size : sizes_for<C>(on)) {
        const auto values = repeated(samples, size);
        auto bytes = encode_each(values, form, on);
        EXPECT_TRUE(bytes == repeated(expected, size * T::size(form))) << size;
        std::vector<T> decoded(size);
        decode_each(bytes, form, decoded, on);
        EXPECT_TRUE(decoded == values) << size;
        if (size < 9 || size > 65) continue;

        for (const std::size_t bad : {size - 3, size - 1})
          bytes[bad * T::size(form)] = 0xff, bytes[bad * T::size(form) + 1] = 0xff;
        decoded.assign(size, T());
        EXPECT_EQ(try_decode_each(bytes, form, decoded, {.kernel = on.kernel, .threads = 2}).count, size - 3);
        EXPECT_TRUE(std::equal(values.begin(), values.end() - 3, decoded.begin()));
        EXPECT_THROW(decode_each_unchecked(bytes, form, decoded, on), DecodeError);
        bytes.pop_back();
        EXPECT_EQ(try_decode_each(bytes, form, decoded, on).reason, DecodeFailure::wrong_length);
      }
    }
  });
}

// The lanes may accept a value on their own, so each bad one is also tried in the midst of good ones.
KERNEL_TEST(ABatchRefusesWhatASingleCallRefuses) {
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const auto samples = random_values<T>(distinct_values, generator);
    const auto all_bad = bad_encodings<T>();
    ASSERT_GE(all_bad.size(), T::forms.size());
    for (const auto& bad : all_bad) {
      const Form form = *T::form_of_size(bad.size());
      for (const std::size_t size :
           {std::size_t{16}, std::size_t{C::is_symmetric && on.kernel != Kernel::portable ? 512U : 7U}}) {
        auto bytes = repeated(encode_each(samples, form), size * bad.size());
        std::ranges::copy(bad, bytes.end() - 2 * std::ssize(bad));
        std::vector<T> decoded(size);
        const DecodeProgress progress = try_decode_each(bytes, form, decoded, on);
        EXPECT_EQ(progress.count, size - 2) << to_hex(bad);
        EXPECT_EQ(progress.reason, T::try_decode(bad, portable).reason()) << to_hex(bad);
      }
    }
  });
}

// Long enough for two blocks, each with its own inversion.
KERNEL_TEST(CompressEachLeavesTheNeighboursOfAnIdentityCorrect) {
  auto generator = seeded();
  const auto samples = samples_with_identity<typename C::GT>(4, generator);
  std::vector<typename C::Compressed> expected(distinct_values);
  for (std::size_t i = 0; i < distinct_values; ++i) expected[i] = samples[i].compress(portable);

  const auto values = repeated(samples, is_large<C> ? 30 : 2100);
  std::vector<typename C::Compressed> compressed(values.size());
  std::vector<typename C::GT> restored(values.size());
  compress_each<C>(values, compressed, on);
  decompress_each<C>(compressed, restored, on);
  EXPECT_TRUE(compressed == repeated(expected, values.size()));
  EXPECT_TRUE(restored == values);
}

}  // namespace
}  // namespace char3::test
