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
  detail::power_each<T>(FixedBase(values[0], on), ks, results, on, detail::Timing::promised);
  EXPECT_EQ(results[0], expected);
  EXPECT_EQ(multi_power(values, ks, on), multi_power(values, ks, in_limbs));

  decode_each(encode_each(values, T::default_form, on), T::default_form, results, on);
  EXPECT_TRUE(results == values);
  hash_each(std::vector<Message>(3, "message"), "tag", std::span(results).first(3), on);
  EXPECT_EQ(results[2], values[0]);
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
