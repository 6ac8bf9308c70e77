// Several kernels compute in doubles. All ignore the caller's floating-point state, and leave it as it was.
#include <cfenv>

#include "support/support.hpp"

namespace char3::test {
namespace {

/// The results of each routine that such a kernel replaces.
template <class T>
std::vector<T> results_in_group(const T& g, const typename T::Curve::Scalar& k, const Options& on) {
  const std::vector values(9, g);
  const std::vector ks(3, k);
  const std::vector few(ks.size(), g);
  std::vector results{power(g, k, on), power_vartime(g, k, on), multi_power(few, ks, on),
                      T::hash("message", "tag", on), T::decode(g.encode(on), on)};
  if (!is_large<typename T::Curve>) results.push_back(power(FixedBase(g, on), k, on));
  if constexpr (detail::is_gt<T>) {
    const std::vector compressed(values.size(), g.compress(on));
    results.insert(results.end(), {product(values, on), product(compressed, on), multi_pow(few, ks, on),
                                   multi_pow_vartime(std::span(compressed).first(ks.size()), ks, on)});
  } else {
    results.push_back(multi_mul(few, ks, on));
  }
  return results;
}

PRIME_KERNEL_TEST(IgnoresAndKeepsTheCallersFloatingPointState) {
  auto generator = seeded();
  const auto k = C::Scalar::random(generator);
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto results = [&] {
    const auto e = pair(p, q, on);
    return std::tuple(e, pair(p, typename C::Prepared(q), on), results_in_group(p, k, on),
                      results_in_group(q, k, on), results_in_group(e, k, on));
  };

  const auto expected = results();
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    std::feclearexcept(FE_ALL_EXCEPT);
#if defined(__GLIBC__)
    feenableexcept(FE_INEXACT);  // a rounding in the caller's environment would now trap
#endif
    const auto found = results();
    const int mode_after = std::fegetround();
    const int raised = std::fetestexcept(FE_ALL_EXCEPT);
    std::fesetenv(FE_DFL_ENV);
    EXPECT_EQ(mode_after, mode);
    EXPECT_EQ(raised, 0);
    EXPECT_TRUE(found == expected);
    if (is_large<C>) break;
  }
}

}  // namespace
}  // namespace char3::test
