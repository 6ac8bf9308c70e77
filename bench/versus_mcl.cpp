// The 254-bit BN curves beside mcl, whose powers and multiples are variable-time, as ours are here. Also the
// scalars and multi-multiples of bls12_381.
#include <mcl/bn.hpp>

#include "multi_multiples.hpp"

namespace char3::bench {
namespace {

/// Each operation takes the result of the last, and writes it in place.
template <class C, class Ours, class Theirs>
void compare_arithmetic(const Comparison& table, const std::string& kind) {
  auto x = Ours::random();
  const auto y = Ours::random();
  Theirs their_x;
  Theirs their_y;
  their_x.setByCSPRNG();
  their_y.setByCSPRNG();
  const auto row = [&](std::string_view work, const auto& ours, const auto& theirs) {
    const auto thousand = [](const auto& step) {
      return Work{[&] {
        for (std::int64_t i = 0; i < 1000; ++i) step(i);
      }};
    };
    table.row(C::name, kernel_in_use<C>(), "1,000 " + kind + " " + std::string(work), 1 / 1.3, thousand(ours),
              thousand(theirs));
  };
  row(
      "products", [&](auto) { x *= y; }, [&](auto) { their_x *= their_y; });
  row(
      "sums", [&](auto) { x += y; }, [&](auto) { their_x += their_y; });
  row(
      "products and sums", [&](auto) { x = x * y + y; },
      [&](auto) { their_x = their_x * their_y + their_y; });
  if constexpr (detail::is_scalar<Ours>) {
    row(
        "integers", [&](auto i) { keep(Ours(i)); }, [&](auto i) { keep(Theirs(i)); });
  }
}

template <class P, class Theirs>
void compare_sums(const Comparison& table, const std::string& group, const Options& on, double target,
                  const Theirs& step) {
  compare_multi_multiples<P>(table, group, on, target, [&](const Terms<P>& terms) {
    std::vector points(terms.points.size(), step);
    std::vector<mcl::Fr> scalars(points.size());
    for (std::size_t i = 1; i < points.size(); ++i) points[i] += points[i - 1];
    for (mcl::Fr& k : scalars) k.setByCSPRNG();
    Theirs::normalizeVec(points.data(), points.data(), points.size());
    return [=]() mutable {
      Theirs sum;
      Theirs::mulVec(sum, points.data(), scalars.data(), points.size());
    };
  });
}

/// What is compared on bls12_381 too.
template <class C>
void compare_scalars_and_sums(const Comparison& table, double adx_target, double avx512_target) {
  compare_arithmetic<C, typename C::Scalar, mcl::Fr>(table, "scalar");
  compare_arithmetic<C, typename C::Fp, mcl::Fp>(table, "Fp");
  mcl::G1 p;
  mcl::G2 q;
  mcl::hashAndMapToG1(p, "p");
  mcl::hashAndMapToG2(q, "q");
  for (const auto& [kernel, target] : {std::pair(Kernel::adx, adx_target), {Kernel::avx512, avx512_target}}) {
    compare_sums<typename C::G1>(table, "G1", {.kernel = kernel}, target, p);
    compare_sums<typename C::G2>(table, "G2", {.kernel = kernel}, target, q);
  }
}

template <class C>
void compare(const Comparison& table, const mcl::CurveParam& curve, double avx512_target) {
  mcl::initPairing(curve);
  mcl::G1 p;
  mcl::G2 q;
  mcl::Fp12 e;
  mcl::hashAndMapToG1(p, "p");
  mcl::hashAndMapToG2(q, "q");
  mcl::pairing(e, p, q);
  std::vector<mcl::Fr> scalars(64);
  for (mcl::Fr& k : scalars) k.setByCSPRNG();
  const auto k = [&, next = std::size_t{0}]() mutable -> const mcl::Fr& {
    return scalars[next++ % scalars.size()];
  };
  const std::function<const mcl::Fr&()> next_k = k;
  mcl::G1 kp;
  mcl::G2 kq;
  mcl::Fp12 f;
  const Work their_pairing{[&] { mcl::pairing(f, p, q); }};

  compare_scalars_and_sums<C>(table, 1.2, 3);
  Workloads<C> ours;
  for (const Kernel kernel : C::kernels) {
    if (!is_available(kernel)) continue;
    const Options on{.kernel = kernel};
    const bool is_best = kernel == kernel_in_use<C>();
    const double target = kernel == Kernel::adx ? 1 / 1.15 : kernel == Kernel::avx512 ? avx512_target : 0;
    table.row(C::name, kernel, "pairing", target, ours.pairing(on), their_pairing);
    if (kernel == Kernel::portable) continue;
    if (kernel == Kernel::avx512)
      table.row(C::name, kernel, "pairing in a batch", 3, ours.batch(on), their_pairing);
    table.row(C::name, kernel, "GT power", is_best, ours.gt_power(on),
              {[&] { mcl::Fp12::pow(f, e, next_k()); }});
    table.row(C::name, kernel, "G1 multiple", is_best, ours.g1_multiple(on),
              {[&] { mcl::G1::mul(kp, p, next_k()); }});
    table.row(C::name, kernel, "G2 multiple", is_best, ours.g2_multiple(on),
              {[&] { mcl::G2::mul(kq, q, next_k()); }});
  }
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "mcl", [](const auto& table) {
    char3::bench::compare<char3::Bn254Nogami>(table, mcl::BN254, 1.3);
    char3::bench::compare<char3::AltBn128>(table, mcl::BN_SNARK1, 1.6);
    char3::BlsCurves::for_each([&]<class C>(C) {
      if (C::name != "bls12_381") return;
      mcl::initPairing(mcl::BLS12_381);
      char3::bench::compare_scalars_and_sums<C>(table, 0, 2);
    });
  });
}
