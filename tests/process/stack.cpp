// Every call on a tuned curve of embedding degree 6 or 12 fits a thread with a 128 KiB stack, as musl and
// many fibre libraries give.
#include <pthread.h>

#include <functional>

#include "support/support.hpp"

namespace char3::test {
namespace {

/// The figure of docs/api.md. The rest of 128 KiB is the caller's.
constexpr std::size_t stack_limit = std::size_t{112} << 10;

/// Likewise, for any curve. A row may have a larger field than any curve that ships.
template <class C>
std::size_t stack_limit_of(Kernel kernel) {
  if (C::GT::size(Form::full) > 2000) return std::size_t{kernel == Kernel::avx512 ? 640U : 448U} << 10;
  return is_large<C> || C::GT::size(Form::full) > 700 ? std::size_t{320} << 10 : stack_limit;
}

/// Runs `work` on a painted stack, and gives the bytes of it that were written.
std::size_t stack_use(std::function<void()> work) {
  static std::string stack;
  stack.assign(std::size_t{2} << 20, '#');
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  pthread_t thread{};
  const auto start = [](void* argument) -> void* {
    (*static_cast<std::function<void()>*>(argument))();
    return nullptr;
  };
  EXPECT_EQ(pthread_create(&thread, &attributes, start, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return stack.size() - stack.find_first_not_of('#');
}

void expect_to_fit(const std::string& call, std::size_t limit, const std::function<void()>& work) {
  const std::size_t bytes = stack_use(work);
  EXPECT_LE(bytes, limit) << call;
  std::cout << call << ": " << (bytes >> 10) + 1 << " KiB\n";
}

#define EXPECT_FITS(...) \
  expect_to_fit(label + #__VA_ARGS__, stack_limit_of<C>(on.kernel), [&] { static_cast<void>(__VA_ARGS__); })

TEST(StackUnderTheLimit, TheMeasureSeesADeepCall) {
  const auto deep = [] {
    std::array<volatile char, stack_limit> frame{};
    frame.front() = frame.back();
  };
  EXPECT_GT(stack_use(deep), stack_limit);
  EXPECT_LT(stack_use([] {}), stack_limit / 4);
}

/// A batch that takes every path of its kernel: slices, lanes, and a rest of single values.
template <class C>
std::size_t size_for_every_path(const Options& on) {
  return C::is_symmetric && has_lanes<C>(on.kernel) ? 512 + 8 + 1 : 16 + 1;
}

template <class T>
void check_stack_of_group(const Options& on) {
  using C = typename T::Curve;
  std::string label = group_name<T>() + " ";
  T g;
  EXPECT_FITS(g = T::generator());  // the first use, which derives the curve's constants
  EXPECT_FITS(g = combine(T::random(), T::hash("message", "tag", on)));
  EXPECT_FITS(g.is_in_subgroup(on));

  const auto k = C::Scalar::hash("k", "tag");
  std::optional<FixedBase<T>> table;
  EXPECT_FITS(table.emplace(g, on));
  EXPECT_FITS(power(table.value(), k, on) == power_vartime(table.value(), k, on));
  EXPECT_FITS(power(g, k, on));

  std::vector values(size_for_every_path<C>(on), g);
  const std::vector ks(200, k);
  const auto some = std::span(values).first(17);
  EXPECT_FITS(power_each<T>(some, std::span(ks).first(some.size()), some, on));
  const auto from_table = C::is_symmetric ? std::span(values) : some;
  EXPECT_FITS(detail::table_power_each<T>(table.value().table(), std::vector(from_table.size(), k),
                                          from_table, on, detail::Timing::promised));
  EXPECT_FITS(hash_each(std::vector<Message>(some.size(), "message"), "tag", some, on));
  for (const std::size_t terms : {1U, 2U, is_large<C> ? 40U : 200U})
    EXPECT_FITS(multi_power(std::vector(terms, g), std::span(ks).first(terms), on));

  for (const Form form : T::forms) {
    label = group_name<T>() + " " + std::string(name(form)) + " ";
    EXPECT_FITS(T::decode(g.encode(form, on), on));
    EXPECT_FITS(decode_each(encode_each(values, form, on), form, values, on));
  }
  for (const Options& options : every_method<T>(on)) {
    label = group_name<T>() + " " + std::string(name(options.method)) + " ";
    EXPECT_FITS(power_vartime(g, k, options));
    if constexpr (detail::is_gt<T>) EXPECT_FITS(pow_vartime(g.compress(on), k, options));
  }
}

KERNEL_TEST(GroupsStayUnderTheStackLimit) {
  for_each_group<C>([&]<class T>(T) { check_stack_of_group<T>(on); });

  const std::string label;
  std::vector gs(17, C::GT::generator());
  std::vector<typename C::Compressed> cs(gs.size());
  EXPECT_FITS(compress_each<C>(gs, cs, on));
  EXPECT_FITS(decompress_each<C>(cs, gs, on));
  EXPECT_FITS(pow(C::Compressed::decode(cs[0].encode(on), on), -3, on) * cs[0]);
  EXPECT_FITS(C::GT::from_field(gs[0].to_field().inverse()));
  const auto xy = C::G2::generator().coordinates();
  EXPECT_FITS(C::G2::from_coordinates(xy.x, xy.y.square().sqrt().value()));
}

KERNEL_TEST(PairingsStayUnderTheStackLimit) {
  std::string label;
  const std::vector ps(size_for_every_path<C>(on), C::G1::generator());
  const std::vector qs(ps.size(), C::G2::generator());
  std::vector<typename C::GT> results(ps.size());
  EXPECT_FITS(pair_each<C>(ps, qs, results, on));
  EXPECT_FITS(pair_each_exact<C>(ps, qs, results, on));

  const auto some_ps = std::span(ps).first(17);
  std::vector<typename C::Prepared> prepared;
  EXPECT_FITS(prepared.assign(some_ps.size(), typename C::Prepared(qs[0], on)));
  EXPECT_FITS(pair_product<C>(some_ps, prepared, on));
  EXPECT_FITS(pair_product<C>(some_ps, std::span(qs).first(some_ps.size()), on));
  EXPECT_FITS(final_exponentiation_exact(miller_loop(ps[0], qs[0], on), on));
  for (const Algorithm algorithm : C::algorithms) {
    label = std::string(name(algorithm)) + " ";
    EXPECT_FITS(pair_each<C>(some_ps.first(9), std::span(qs).first(9), std::span(results).first(9),
                             {on.kernel, algorithm}));
    EXPECT_FITS(pair_product<C>(some_ps.first(9), std::span(qs).first(9), {on.kernel, algorithm}));
  }
}

CHAR3_TEST_OVER(EthereumStaysUnderTheStackLimit, CurveList<AltBn128>::for_each, C::kernels) {
  const std::string label;
  std::string pairs;
  for (int i = 0; i < 17; ++i)
    pairs += C::G1::generator().to_hex(Form::long_point) + C::G2::generator().to_hex(Form::long_point);
  const auto input = from_hex(pairs);
  EXPECT_FITS(evm::pairing(input, on));
  EXPECT_FITS(evm::add(evm::mul(input, on), on));
}

CHAR3_TEST_OVER(Eip2537StaysUnderTheStackLimit, BlsCurves::for_each, C::kernels) {
  if constexpr (C::name == "bls12_381") {
    const std::string label;
    const std::vector<std::uint8_t> zeros(std::size_t{17} * 384 * 3);
    EXPECT_FITS(evm::bls12_pairing(zeros, on));
    EXPECT_FITS(evm::bls12_g2msm(zeros, on));
    EXPECT_FITS(evm::bls12_map_g2(Bytes(zeros).first(128), on));
  }
}

}  // namespace
}  // namespace char3::test
