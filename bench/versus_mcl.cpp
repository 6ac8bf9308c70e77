// The 254-bit BN curves beside mcl, whose powers and multiples are variable-time. Also the scalars,
// multi-multiples and GT powers of bls12_381.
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
void compare_scalars_and_sums(const Comparison& table, const mcl::G1& p, const mcl::G2& q, double adx_target,
                              double avx512_target) {
  compare_arithmetic<C, typename C::Scalar, mcl::Fr>(table, "scalar");
  compare_arithmetic<C, typename C::Fp, mcl::Fp>(table, "Fp");
  for (const auto& [kernel, target] : {std::pair(Kernel::adx, adx_target), {Kernel::avx512, avx512_target}}) {
    compare_sums<typename C::G1>(table, "G1", {.kernel = kernel}, target, p);
    compare_sums<typename C::G2>(table, "G2", {.kernel = kernel}, target, q);
  }
}

/// Gives a different scalar of mcl's at each call.
class TheirScalars {
 public:
  TheirScalars() {
    for (mcl::Fr& k : scalars_) k.setByCSPRNG();
  }
  const mcl::Fr& operator()() { return scalars_[next_++ % scalars_.size()]; }

 private:
  std::array<mcl::Fr, 64> scalars_;
  std::size_t next_ = 0;
};

template <class T, class Theirs>
void compare_powers(const Comparison& table, const std::string& work, const Options& on, double avx512_target,
                    const Theirs& base) {
  using C = typename T::Curve;
  Inputs<T> g;
  Inputs<typename C::Scalar> k;
  TheirScalars their_k;
  Theirs result;
  const Work theirs{[&] {
    if constexpr (detail::is_gt<T>) {
      Theirs::pow(result, base, their_k());
    } else {
      Theirs::mul(result, base, their_k());
    }
  }};
  const auto ours = [&](detail::Timing timing) {
    return Work{[&, timing] { keep(detail::power(g(), k(), on, timing)); }};
  };
  table.row(C::name, on.kernel, work, on.kernel == Kernel::avx512 ? avx512_target : 0,
            ours(detail::Timing::promised), theirs);
  table.row(C::name, on.kernel, work + ", variable-time", on.kernel == kernel_in_use<C>(),
            ours(detail::Timing::variable), theirs);
}

/// mcl maps one element of the field to the curve, where RFC 9380 maps two.
template <class P, class Theirs>
void compare_batches(const Comparison& table, const std::string& group,
                     void (*hash)(Theirs&, const void*, std::size_t)) {
  const Options on{.kernel = Kernel::avx512};
  if (!is_available(on.kernel)) return;
  Theirs point;
  std::size_t number = 0;
  const Work their_hash{[&] { hash(point, &++number, sizeof number); }};
  table.row(P::Curve::name, on.kernel, group + " hash in a batch", 3, hashes_in_a_batch<P>(on), their_hash);

  std::array<std::string, 64> encodings;
  for (std::string& bytes : encodings) {
    their_hash.run();
    bytes = point.getStr(mcl::IoSerialize);
  }
  table.row(P::Curve::name, on.kernel, group + " checked decoding in a batch", 3, decodings_in_a_batch<P>(on),
            {[&] {
              const std::string& bytes = encodings[++number % encodings.size()];
              if (point.deserialize(bytes.data(), bytes.size()) == 0)
                throw std::logic_error("mcl refuses its own point");
            }});
}

struct TheirValues {
  mcl::G1 p;
  mcl::G2 q;
  mcl::Fp12 e;

  explicit TheirValues(const mcl::CurveParam& curve) {
    mcl::initPairing(curve);
    mcl::hashAndMapToG1(p, "p");
    mcl::hashAndMapToG2(q, "q");
    mcl::pairing(e, p, q);
  }
};

template <class C>
void compare(const Comparison& table, const mcl::CurveParam& curve, double avx512_target) {
  const TheirValues theirs(curve);
  mcl::verifyOrderG2(true);
  mcl::Fp12 f;
  const Work their_pairing{[&] { mcl::pairing(f, theirs.p, theirs.q); }};

  compare_scalars_and_sums<C>(table, theirs.p, theirs.q, 1.2, 3);
  Workloads<C> ours;
  for (const Kernel kernel : C::kernels) {
    if (!is_available(kernel)) continue;
    const Options on{.kernel = kernel};
    const double target = kernel == Kernel::adx ? 1 / 1.15 : kernel == Kernel::avx512 ? avx512_target : 0;
    table.row(C::name, kernel, "pairing", target, ours.pairing(on), their_pairing);
    if (kernel == Kernel::portable) continue;
    if (kernel == Kernel::avx512)
      table.row(C::name, kernel, "pairing in a batch", 3, ours.batch(on), their_pairing);
    compare_powers<typename C::GT>(table, "GT power", on, 2, theirs.e);
    compare_powers<typename C::G1>(table, "G1 multiple", on, 1.5, theirs.p);
    compare_powers<typename C::G2>(table, "G2 multiple", on, 1.5, theirs.q);
  }
  compare_batches<typename C::G1, mcl::G1>(table, "G1", mcl::hashAndMapToG1);
  compare_batches<typename C::G2, mcl::G2>(table, "G2", mcl::hashAndMapToG2);
}

template <class C>
void compare_bls12_381(const Comparison& table) {
  const TheirValues theirs(mcl::BLS12_381);
  compare_scalars_and_sums<C>(table, theirs.p, theirs.q, 0, 2);
  if (is_available(Kernel::avx512))
    compare_powers<typename C::GT>(table, "GT power", {.kernel = Kernel::avx512}, 2, theirs.e);
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "mcl", [](const auto& table) {
    char3::bench::compare<char3::Bn254Nogami>(table, mcl::BN254, 1.3);
    char3::bench::compare<char3::AltBn128>(table, mcl::BN_SNARK1, 1.6);
    char3::BlsCurves::for_each([&]<class C>(C) {
      if (C::name == "bls12_381") char3::bench::compare_bls12_381<C>(table);
    });
  });
}
