// For ThreadSanitizer: first use from many threads at once, shared tables, and threaded batches.
#include <NTL/ZZ_p.h>

#include <char3/families.hpp>

#include <barrier>
#include <future>
#include <iostream>

namespace {

using namespace char3;

/// Whether work(i) holds on each of four threads that start together.
template <class Work>
bool holds_on_every_thread(const Work& work) {
  constexpr int threads = 4;
  std::barrier start(threads);
  std::array<std::future<bool>, threads> results;
  for (int i = 0; i < threads; ++i) {
    results.at(static_cast<std::size_t>(i)) = std::async(std::launch::async, [&, i] {
      start.arrive_and_wait();
      return work(i + 2);
    });
  }
  return std::ranges::count_if(results, [](auto& result) { return result.get(); }) == threads;
}

template <PairingCurve C>
bool check(Kernel kernel, std::size_t batch) {
  const Options on{.kernel = kernel};
  const bool first_use = holds_on_every_thread([&](int i) {
    const auto p = C::G1::hash("p", "threads", on);
    const auto q = C::G2::decode(mul(C::G2::generator(), i, on).encode(on), on);
    return pair(p, q, on) == pow(pair(p, C::G2::generator(), on), i, on) &&
           C::GT::generator().is_in_subgroup(on);
  });

  const typename C::Prepared prepared(C::G2::generator(), on);
  const FixedBase table(C::GT::generator(), on);
  const bool shared = holds_on_every_thread(
      [&](int i) { return pair(i * C::G1::generator(), prepared, on) == pow(table, i, on); });

  const Options threaded{.kernel = kernel, .threads = 3};
  const std::vector ps(batch, C::G1::generator());
  const std::vector qs(batch, C::G2::generator());
  std::vector<typename C::GT> results(batch);
  pair_each<C>(ps, qs, results, threaded);
  decode_each(encode_each(results, C::GT::default_form, threaded), C::GT::default_form, results, threaded);
  const std::vector<typename C::Scalar> ones(9, 1);
  return first_use && shared && results == std::vector(batch, C::GT::generator()) &&
         multi_pow_vartime(std::span(results).first(9), ones, threaded) ==
             pair_product<C>(std::span(ps).first(9), std::span(qs).first(9), threaded);
}

bool check_research_curve() {
  const AnyCurve curve = AnyCurve::named("research-bls12-381-tower");
  const bool first_use = holds_on_every_thread([&](int i) {
    const AnyG1 p = curve.hash_g1("p", "threads");
    const AnyG2 q = curve.decode_g2((i * curve.generator_g2()).encode());
    return pair(p, q) == pow(pair(p, curve.generator_g2()), i) && curve.generator_gt().is_in_subgroup();
  });
  std::vector<AnyGT> results(9);
  pair_each(std::vector(9, curve.generator_g1()), std::vector(9, curve.generator_g2()), results,
            {.threads = 3});
  return first_use && results == std::vector(9, curve.generator_gt());
}

/// Each thread has its own curve and its own NTL modulus.
bool check_several_families() {
  return holds_on_every_thread([](int i) {
    NTL::ZZ_p::init(NTL::ZZ(100 + i));
    const auto curve = i % 2 == 0 ? families::Curve::named("e9")
                                  : families::Curve::from_family(families::Family::named("bn"), "20");
    const auto k = scalar(curve, i);
    return pair(k * families::G1::generator(curve), families::G2::generator(curve)) ==
               pow(families::GT::generator(curve), k) &&
           NTL::ZZ_p::modulus() == 100 + i;
  });
}

}  // namespace

int main() try {
  int failures = 0;
  const auto report = [&](std::string_view what, bool holds) {
    if (!holds) std::cerr << "FAILED: " << what << '\n';
    failures += holds ? 0 : 1;
  };
  report("several families", check_several_families());
  report("research-bls12-381-tower", check_research_curve());
  for_each_tuned_curve([&]<class C>(C) {
    for (const Kernel kernel : C::kernels) {
      // Enough for each thread to slice, on the smallest fields.
      if (is_available(kernel))
        report(C::name, check<C>(kernel, kernel == kernel_in_use<C>() && C::order_bits() < 160 ? 1200 : 27));
    }
  });
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
