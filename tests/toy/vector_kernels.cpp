// The ternary vector kernels on every input of the smallest field: alone, in lanes and in slices.
#include "support/support.hpp"

namespace char3::test {
namespace {

/// Entry i * size + j of the first list is as[i], and of the second bs[j].
template <class A, class B>
std::pair<std::vector<A>, std::vector<B>> all_pairs(const std::vector<A>& as, const std::vector<B>& bs) {
  std::pair<std::vector<A>, std::vector<B>> lists;
  for (const A& a : as) {
    lists.first.insert(lists.first.end(), bs.size(), a);
    lists.second.insert(lists.second.end(), bs.begin(), bs.end());
  }
  return lists;
}

/// g^0, g^1, ..., g^(count - 1), by next(g^i).
template <class T, class Next>
std::vector<T> sequence(const T& first, std::size_t count, const Next& next) {
  std::vector<T> all{first};
  while (all.size() < count) all.push_back(next(all.back()));
  return all;
}

template <class T>
std::vector<T> all_elements() {
  return sequence(T(), std::stoul(T::Curve::order()), [](const T& g) { return combine(g, T::generator()); });
}

/// Entry i * n + j must be powers[i * j % n].
template <class T>
void check_table(const std::vector<T>& results, const std::vector<T>& powers) {
  const std::size_t n = powers.size();
  for (std::size_t i = 0; i < n * n; ++i)
    ASSERT_TRUE(results[i] == powers[i / n * (i % n) % n]) << i / n << ' ' << i % n;
}

#define TOY_TEST(Name) CHAR3_TEST_OVER(Name, CurveList<TOY_5>::for_each, C::kernels)

// The powers of -t, which generates the group of this field, are made by shifts.
TOY_TEST(EveryProductInTheField) {
  using F = typename C::Fq;
  const auto powers = sequence(F::one(), 242, [](const F& a) {
    F next;
    for (std::size_t i = 1; i < 5; ++i) next.set_coefficient(i, a.coefficient(i - 1));
    next.set_coefficient(0, a.coefficient(4));
    next.set_coefficient(4, a.coefficient(3) - a.coefficient(4));
    return -next;
  });
  ASSERT_EQ(std::ranges::count(powers, F::one()), 1);
  const auto [as, bs] = all_pairs(powers, powers);
  std::vector<F> together(as.size());
  multiply_each(as, bs, together, on);
  for (std::size_t i = 0; i < as.size(); ++i) {
    std::array<F, 1> alone;
    multiply_each({as[i]}, {bs[i]}, alone, on);
    ASSERT_TRUE(together[i] == powers[(i / 242 + i % 242) % 242] && alone[0] == together[i]) << i;
  }
}

TOY_TEST(EveryPairing) {
  const auto [ps, qs] = all_pairs(all_elements<typename C::G1>(), all_elements<typename C::G2>());
  const auto powers = all_elements<typename C::GT>();
  std::vector<typename C::GT> results(ps.size());
  pair_each<C>(ps, qs, results, on);
  check_table(results, powers);
  for (std::size_t i = 0; i < ps.size(); ++i) results[i] = pair(ps[i], qs[i], on);
  check_table(results, powers);
}

TOY_TEST(EveryPowerAndMultiple) {
  using Scalar = typename C::Scalar;
  for_each_group<C>([&]<class T>(T) {
    const auto elements = all_elements<T>();
    const auto [bases, ks] =
        all_pairs(elements, sequence(Scalar(), elements.size(), [](const Scalar& k) { return k + 1; }));
    std::vector<T> results(bases.size());
    power_each<T>(bases, ks, results, on);
    check_table(results, elements);
  });
}

}  // namespace
}  // namespace char3::test
