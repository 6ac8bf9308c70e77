// One short pass over each routine that a kernel replaces, against the portable kernel. It serves where the
// whole suite would be too slow: under an emulator, and on rows of unusual shape.
#include "support/support.hpp"

namespace char3::test {
namespace {

constexpr Options in_limbs{.kernel = Kernel::portable};
constexpr std::size_t vector_and_one = 9;

template <class T>
void check_paths_of_group(const Options& on, std::mt19937_64& generator) {
  using Scalar = typename T::Curve::Scalar;
  std::vector<T> values{T::hash("message", "tag", on), T()};
  EXPECT_EQ(values[0], T::hash("message", "tag", in_limbs));
  while (values.size() < vector_and_one) values.push_back(combine(values.back(), values[0]));
  const auto ks = random_values<Scalar>(vector_and_one, generator);
  const T expected = power_vartime(values[0], ks[0], in_limbs);

  auto results = values;
  const std::size_t size = is_large<typename T::Curve> && detail::is_gt<T> ? 2 : vector_and_one;
  power_each<T>(std::span(values).first(size), std::span(ks).first(size), std::span(results).first(size), on);
  EXPECT_EQ(results[0], expected);
  EXPECT_EQ(results[1], T());
  EXPECT_EQ(power(values[0], ks[0], on), expected);
  EXPECT_EQ(power_vartime(values[0], ks[0], on), expected);
  detail::table_power_each<T>(FixedBase(values[0], on).table(), ks, results, on, detail::Timing::promised);
  EXPECT_EQ(results[0], expected);
  EXPECT_EQ(multi_power(values, ks, on), multi_power(values, ks, in_limbs));

  const auto many = progression(values[0], values[0], 4 * vector_and_one);
  EXPECT_EQ(combine_all(many, on), combine_all(many, in_limbs));
  const std::vector<T> terms(many.begin(), many.begin() + (size == 2 ? 3 : 11));
  const auto more_ks = random_values<Scalar>(terms.size(), generator);
  EXPECT_EQ(regular_multi_power(terms, more_ks, on), multi_power(terms, more_ks, in_limbs));
  EXPECT_EQ(LogTable(values[0], 400, in_limbs).log_vartime(power_vartime(values[0], -399, on), on), -399);

  decode_each(encode_each(values, T::default_form, on), T::default_form, results, on);
  EXPECT_TRUE(results == values);
  hash_each(std::vector<Message>(3, "message"), "tag", std::span(results).first(3), on);
  EXPECT_EQ(results[2], values[0]);
}

template <class C>
void check_paths_of_torus(const Options& on) {
  using GT = typename C::GT;
  auto values = progression(GT::generator(), GT::generator(), is_large<C> ? 36 : 600);
  values[1] = {};
  const auto all = compressed_each(values, on);
  EXPECT_TRUE(all == compressed_each(values, in_limbs));
  std::vector<GT> results(values.size());
  decode_each(encode_each(all, Form::t6, on), Form::t6, results, on);
  EXPECT_TRUE(results == values);

  for (const std::size_t count : {3U, 36U}) {
    const auto some = std::span(all).first(count);
    std::vector<typename C::Scalar> ks;
    while (ks.size() < count) ks.emplace_back((1L << 30) - static_cast<long>(ks.size() << 26));
    EXPECT_EQ(multi_pow_vartime(some, ks, on), multi_pow_vartime(some, ks, in_limbs));
    EXPECT_EQ(product(some, on), product(some, in_limbs));
  }
  pow_each_vartime(std::span(all).first(5), -3, std::span(results).first(5), on);
  EXPECT_EQ(results[4] * values[4].cube(), GT());
}

/// A curve that has no other kernel still takes each path.
template <class C>
std::vector<Kernel> other_kernels() {
  std::vector<Kernel> kernels(C::kernels.begin(), C::kernels.end());
  if (kernels.size() > 1) std::erase(kernels, Kernel::portable);
  return kernels;
}

CHAR3_TEST_OVER(EveryPathAgreesWithPortable, for_each_tuned_curve, other_kernels<C>()) {
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) { check_paths_of_group<T>(on, generator); });
  check_paths_of_torus<C>(on);

  const auto k = C::Scalar::random(generator);
  const std::size_t size = is_large<C> ? 2 : vector_and_one;
  std::vector ps(size, k * C::G1::generator());
  ps[1] = {};
  const std::vector qs(size, C::G2::generator());
  const auto e = pow(C::GT::generator().compress(), k, on);
  EXPECT_FALSE(e.is_identity());
  std::vector<typename C::GT> results(size);
  pair_each<C>(ps, qs, results, on);
  EXPECT_TRUE(results[0] == e && results[1].is_identity());
  EXPECT_EQ(pair_product<C>(ps, std::vector(size, typename C::Prepared(qs[0], on)), on),
            pow(e, size - 1, in_limbs));
}

}  // namespace
}  // namespace char3::test
