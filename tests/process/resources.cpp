// Arithmetic allocates nothing, and batches and multi-powers stay within their memory.
#include "core/scratch.hpp"
#include "support/heap_watch.hpp"
#include "support/support.hpp"

namespace char3::test {
namespace {

/// The figures of docs/api.md.
constexpr std::ptrdiff_t scratch_limit = 16 << 20;
template <class C>
constexpr std::ptrdiff_t batch_limit = C::GT::size(Form::full) > 2000 ? 32 << 20 : scratch_limit;
constexpr std::ptrdiff_t limit_of_a_large_power = 1 << 20;

KERNEL_TEST(ArithmeticDoesNotAllocate) {
  if (is_large<C>) {
    const std::ptrdiff_t scratch = scratch_of([&] {
      const auto k = C::Scalar::hash("k", "tag");
      const auto e = pair(C::G1::generator(), mul(mul_vartime(C::G2::generator(), k, on), k, on), on);
      EXPECT_EQ(pow(e, k, on), pow_vartime(e, k, on));
    });
    EXPECT_LT(scratch, limit_of_a_large_power);
    return;
  }
  auto generator = seeded();
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto k = C::Scalar::random(generator);
  const std::size_t at_start = allocations();
  const typename C::Prepared prepared(q, on);
  ASSERT_GT(allocations(), at_start) << "the counter does not see the library";

  for (const Algorithm algorithm : C::algorithms) {
    const std::size_t before = allocations();
    const auto e = pair(p, q, {.kernel = on.kernel, .algorithm = algorithm});
    const bool holds = C::GT::decode(e.template encode<Form::t6>(on), on) == pair(p, prepared, on);
    EXPECT_EQ(allocations(), before) << name(algorithm);
    EXPECT_TRUE(holds);
  }
  for_each_group<C>([&]<class T>(T) {
    const T g = T::generator();
    if constexpr (detail::is_point<T> && C::is_constant_time) {
      const std::size_t before = allocations();
      const T hashed = T::hash("message", "tag", on);
      EXPECT_EQ(allocations(), before) << "hash";
      EXPECT_FALSE(hashed.is_identity());
    }
    for (const Options& options : every_method<T>(on)) {
      const std::size_t before = allocations();
      const bool holds = power_vartime(g, k, options) == power(T::decode(g.encode(on), on), k * k / k, on);
      EXPECT_EQ(allocations(), before) << name(options.method);
      EXPECT_TRUE(holds);
    }
  });
}

// On every CPU this is a full block and a rest.
CURVE_TEST(ABatchStaysUnderTheScratchLimit) {
  const std::size_t size = is_large<C> ? 33 : core::block_size + 9;  // which shares nothing more there
  const std::vector ps(size, C::G1::generator());
  const std::vector qs(size, C::G2::generator());
  const std::vector ks(size, C::Scalar::hash("k", "tag"));
  std::vector gs(size, C::GT::generator());
  const auto bytes = encode_each(gs, Form::t6);
  EXPECT_LT(scratch_of([&] { pair_each<C>(ps, qs, gs); }), scratch_limit);
  EXPECT_LT(scratch_of([&] { static_cast<void>(pair_product<C>(ps, qs)); }), scratch_limit);
  EXPECT_LT(scratch_of([&] { pow_each<C>(gs, ks, gs); }), scratch_limit);
  const FixedBase table(gs[0]);
  EXPECT_LT(scratch_of([&] { pow_each(table, ks, gs); }), scratch_limit);
  EXPECT_LT(scratch_of([&] { decode_each(bytes, Form::t6, gs); }), scratch_limit);

  const auto unchecked_decoding = [](std::size_t blocks) {
    std::vector values(blocks * core::block_size, C::GT::generator());
    const auto all = encode_each(values, Form::t6);
    return scratch_of([&] { decode_each_unchecked(all, Form::t6, values); });
  };
  const std::ptrdiff_t one_block = unchecked_decoding(1);
  EXPECT_GT(one_block, core::block_size * sizeof(typename C::Compressed));
  EXPECT_LT(one_block, batch_limit<C>);
  EXPECT_LT(unchecked_decoding(3), one_block * 5 / 4);
}

SAMPLE_TEST(ALongCheckedBatchStaysUnderTheScratchLimit) {
  const auto one = C::GT::generator().encode(Form::t6);
  std::vector<typename C::GT> values(20'000);
  std::vector<std::uint8_t> bytes;
  for (std::size_t i = 0; i < values.size(); ++i) bytes.insert(bytes.end(), one.begin(), one.end());
  EXPECT_LT(scratch_of([&] { decode_each(bytes, Form::t6, values); }), scratch_limit);
  EXPECT_EQ(values.back(), C::GT::generator());
}

// The bases alone take more than the limit. Most exponents are 0, which takes as much room and less time.
CURVE_TEST(AMultiPowerStaysUnderTheScratchLimit) {
  using Scalar = typename C::Scalar;
  auto generator = seeded();
  for_each_group<C>([&]<class T>(T) {
    const T g = T::random(generator);
    const std::array cycle{g, power(g, 2), T(), power(g, -3), g};
    std::vector<T> bases(scratch_limit / sizeof(T) + 1000);
    std::vector<Scalar> ks(bases.size());
    Scalar total;
    for (std::size_t i = 0; i < bases.size(); ++i) {
      bases[i] = cycle[i % 5];
      if (i % 101 != 0 && i + 1 < bases.size()) continue;
      ks[i] = i % 7 == 0 ? -1 : Scalar::random(generator);
      total += ks[i] * std::array{1, 2, 0, -3, 1}[i % 5];
    }
    T product;
    const std::ptrdiff_t scratch = scratch_of([&] { product = multi_power(bases, ks); });
    EXPECT_LT(scratch, scratch_limit) << group_name<T>();
    EXPECT_EQ(product, power(g, total)) << group_name<T>();
  });
}

}  // namespace
}  // namespace char3::test
