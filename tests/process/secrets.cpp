// What is wiped. The tests look at memory as it is freed, or in place after a destructor.
#include "support/heap_watch.hpp"
#include "support/support.hpp"

namespace char3::test {
namespace {

template <class T>
bool has_same_bytes(const T& a, const T& b) {
  return std::ranges::equal(std::as_bytes(std::span(&a, 1)), std::as_bytes(std::span(&b, 1)));
}

template <class T>
void expect_wiped(T value) {
  const T blank{};
  ASSERT_FALSE(has_same_bytes(value, blank));
  wipe(value);
  EXPECT_TRUE(has_same_bytes(value, blank));
}

SAMPLE_TEST(WipingLeavesTheDefaultValue) {
  auto generator = seeded();
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto e = pair(p, q);
  expect_wiped(C::Scalar::hash("k", "tag"));
  expect_wiped(q);
  expect_wiped(p.coordinates());
  expect_wiped(e);
  expect_wiped(e.compress());
  expect_wiped(e.to_field());
  expect_wiped(miller_loop(p, q));
  expect_wiped(e.encode());

  std::vector ps{p, p, p};
  wipe(std::span(ps).first(2));
  EXPECT_EQ(ps, (std::vector<typename C::G1>{{}, {}, p}));
  typename C::Prepared prepared(q);
  const auto copy = prepared;
  wipe(prepared);
  EXPECT_TRUE(pair(p, prepared).is_identity());
  EXPECT_EQ(pair(p, copy), e);
  FixedBase table(p);
  wipe(table);
  EXPECT_TRUE(mul(table, 5).is_identity());
}

static_assert(std::is_nothrow_move_assignable_v<AltBn128::Prepared>);

constexpr char marked = '\xa5';

TEST(Wiping, ReachesTheSpareRoomOfVectorsAndStrings) {
  const auto shrunk = [](auto container, bool wipes) {
    container.assign(200, marked);
    container.resize(3);
    if (wipes) wipe(container);
    EXPECT_EQ(container.size(), 3U);
  };
  EXPECT_GT(freed_traces([&] { shrunk(std::string(), false); }), 0U) << "the watch sees nothing";
  EXPECT_EQ(freed_traces([&] { shrunk(std::string(), true); }), 0U);
  EXPECT_EQ(freed_traces([&] { shrunk(std::vector<char>(), true); }), 0U);
  EXPECT_EQ(freed_traces([] {
              Secret keys(std::vector(2, AltBn128::Scalar(-1).encode()));
              keys->pop_back();
            }),
            0U);
}

TEST(ASecret, IsWipedWhenItDiesOrIsReplaced) {
  using Scalar = AltBn128::Scalar;
  const Scalar k = Scalar::hash("k", "tag");
  EXPECT_GT(freed_traces([&] { EXPECT_EQ(*std::make_unique<Scalar>(k), k); }), 0U);
  EXPECT_EQ(freed_traces([&] { EXPECT_EQ(**std::make_unique<Secret<Scalar>>(k), k); }), 0U);
  EXPECT_EQ(freed_traces([&] {
              std::vector<Secret<Scalar>> growing;
              for (int i = 0; i < 9; ++i)
                growing.emplace_back(k);  // NOLINT(performance-inefficient-vector-operation)
              EXPECT_EQ(*growing.front(), k);
            }),
            0U);
  EXPECT_EQ(freed_traces([&] {
              Secret text(std::string(100, marked));
              text = Secret(std::string(1000, marked));
              text = std::string(2000, marked);
              EXPECT_EQ(text->size(), 2000U);
              const auto decoded = std::make_unique<Secret<Decoded<Scalar>>>(Scalar::try_decode(k.encode()));
              const Secret lists(std::vector(2, std::vector<Scalar>(1)));
            }),
            0U);

  Scalar source = k;
  Secret taken(std::move(source));  // NOLINT(performance-move-const-arg)
  EXPECT_EQ(*taken, k);
  EXPECT_TRUE(source.is_zero());  // NOLINT(bugprone-use-after-move)
  wipe(taken);
  EXPECT_TRUE(taken->is_zero());
}

KERNEL_TEST(TablesAreWipedByTheirLastCopy) {
  auto generator = seeded();
  const auto p = C::G1::random(generator);
  const auto q = C::G2::random(generator);
  const auto e = pair(p, q);
  EXPECT_EQ(freed_traces([&] {
              auto first = std::make_unique<typename C::Prepared>(q, on);
              const auto second = *first;
              first.reset();
              EXPECT_TRUE(pair(p, second, on) == e);
            }),
            0U);
  EXPECT_EQ(freed_traces([&] { std::make_unique<FixedBase<typename C::G1>>(p, on).reset(); }), 0U);
}

// More values than any call keeps on its stack, and than a vector holds.
PRIME_KERNEL_TEST(ConstantTimeCallsFreeNoSecret) {
  constexpr std::size_t size = 19;
  auto generator = seeded();
  const auto ks = random_values<typename C::Scalar>(size, generator);
  const auto ps = random_values<typename C::G1>(size, generator);
  const auto qs = random_values<typename C::G2>(size, generator);
  std::vector<typename C::GT> gs(size);
  std::vector<typename C::Compressed> halves(size);
  Options threaded = on;
  threaded.threads = 2;
  for (const Options& options : {on, threaded}) {
    EXPECT_EQ(freed_traces([&] { pair_each<C>(ps, qs, gs, options); }), 0U);
    EXPECT_EQ(freed_traces([&] { gs[0] = pair_product<C>(ps, qs, options); }), 0U);
  }
  EXPECT_EQ(freed_traces([&] { gs[0] = pair_product<C>(ps, qs, {on.kernel, Algorithm::affine}); }), 0U);
  EXPECT_EQ(freed_traces([&] { compress_each<C>(gs, halves, on); }), 0U);
  EXPECT_EQ(freed_traces([&] { decompress_each<C>(halves, gs, on); }), 0U);
  EXPECT_EQ(freed_traces([&] { pow_each(halves, ks, halves, on); }), 0U);
  auto units = ks;  // on bn257, one scalar in 13 has no inverse
  std::erase_if(units, [](const auto& k) { return k.inverse_or_zero().is_zero(); });
  invert_each(units, units);
  EXPECT_EQ(freed_traces([&] { invert_each(units, units); }), 0U);
  for_each_group<C>([&]<class T>(T) {
    auto values = random_values<T>(size, generator);
    EXPECT_EQ(freed_traces([&] { power_each<T>(values, ks, values, on); }), 0U) << group_name<T>();
    EXPECT_EQ(freed_traces([&] { values[0] = regular_multi_power(values, ks, threaded); }), 0U);
    EXPECT_EQ(freed_traces([&] { fold_each(values, ks[0], values, values, on); }), 0U);
    EXPECT_EQ(freed_traces([&] { values[0] = power(FixedBase(values[1], on), ks[0], on); }), 0U);
    EXPECT_EQ(freed_traces([&] { const Secret bytes(encode_each(values, T::forms.back(), on)); }), 0U);
  });
}

}  // namespace
}  // namespace char3::test
