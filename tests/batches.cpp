// Batches against single calls on the portable kernel, at sizes on both sides of each lane boundary.
#include "outsiders.hpp"

namespace char3::test {
namespace {

constexpr Options portable{.kernel = Kernel::portable};
constexpr std::size_t distinct_values = 13;  // longer batches repeat them, out of step with the lanes

std::vector<std::size_t> sizes_for(const Options& on) {
  if (!has_lanes(on.kernel)) return {0, 1, 7, 8, 9};
  return {0, 1, 7, 8, 9, 63, 64, 65, 511, 512, 513};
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

  for (const std::size_t size : sizes_for(on)) {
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

    for (const std::size_t size : sizes_for(on)) {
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

KERNEL_TEST(EncodeAndDecodeEachAgreeWithSingleCalls) {
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const auto samples = samples_with_identity<T>(1, generator);
    for (const Form form : T::forms) {
      std::vector<std::uint8_t> expected;
      for (const T& value : samples)
        std::ranges::copy(value.encode(form, portable), std::back_inserter(expected));

      for (const std::size_t size : sizes_for(on)) {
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

  const auto values = repeated(samples, 2100);
  std::vector<typename C::Compressed> compressed(values.size());
  std::vector<typename C::GT> restored(values.size());
  compress_each<C>(values, compressed, on);
  decompress_each<C>(compressed, restored, on);
  EXPECT_TRUE(compressed == repeated(expected, values.size()));
  EXPECT_TRUE(restored == values);
}

}  // namespace
}  // namespace char3::test
