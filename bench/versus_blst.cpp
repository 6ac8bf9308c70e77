// BLS12-381 beside blst. Multiples and hashes run in constant time on both sides.
#include <blst.h>

#include "comparison.hpp"

namespace char3::bench {
namespace {

using C = Bls12_381;
constexpr std::string_view tag = "CHAR3-BENCHMARK";

/// blst's functions for one group, which has the type P here.
template <class P, class Projective, class Affine>
struct BlstGroup {
  void (*hash)(Projective*, const byte*, std::size_t, const byte*, std::size_t, const byte*, std::size_t);
  void (*multiply)(Projective*, const Projective*, const byte*, std::size_t);
  BLST_ERROR (*uncompress)(Affine*, const byte*);
  bool (*is_in_group)(const Affine*);

  [[nodiscard]] Projective hashed(std::size_t number) const {
    Projective point;
    hash(&point, reinterpret_cast<const byte*>(&number), sizeof number, Message(tag).bytes().data(),
         tag.size(), nullptr, 0);
    return point;
  }

  [[nodiscard]] Affine decoded(Bytes bytes) const {
    Affine point;
    if (uncompress(&point, bytes.data()) != BLST_SUCCESS || !is_in_group(&point))
      throw std::logic_error("blst refuses a point of ours");
    return point;
  }

  void compare(const Comparison& table, const std::string& group, const Options& on, double target) const {
    Inputs<P> points;
    Inputs<C::Scalar> scalars;
    const Projective base = hashed(0);
    table.row(C::name, on.kernel, group + " multiple", target, {[&] { keep(mul(points(), scalars(), on)); }},
              {[&] {
                auto k = scalars().encode();
                std::ranges::reverse(k);
                Projective product;
                multiply(&product, &base, k.data(), C::order_bits());
              }});

    std::size_t number = 0;
    table.row(C::name, on.kernel, group + " hash", target,
              {[&] { keep(P::hash(std::as_bytes(std::span(&++number, 1)), tag, on)); }},
              {[&] { keep(hashed(++number)); }});

    const auto bytes = encode_each(random_values<P>(64), Form::short_point);
    const auto next = [&] {
      return Bytes(bytes).subspan(++number % 64 * (bytes.size() / 64), bytes.size() / 64);
    };
    table.row(C::name, on.kernel, group + " checked decoding", target, {[&] { keep(P::decode(next(), on)); }},
              {[&] { keep(decoded(next())); }});
  }
};

void compare(const Comparison& table) {
  const BlstGroup<C::G1, blst_p1, blst_p1_affine> g1{blst_hash_to_g1, blst_p1_mult, blst_p1_uncompress,
                                                     blst_p1_affine_in_g1};
  const BlstGroup<C::G2, blst_p2, blst_p2_affine> g2{blst_hash_to_g2, blst_p2_mult, blst_p2_uncompress,
                                                     blst_p2_affine_in_g2};
  const auto p = g1.decoded(C::G1::random().encode());
  const auto q = g2.decoded(C::G2::random().encode());
  const Work their_pairing{[&] {
    blst_fp12 f;
    blst_miller_loop(&f, &q, &p);
    blst_final_exp(&f, &f);
  }};

  Workloads<C> ours;
  for (const Kernel kernel : {Kernel::adx, Kernel::avx512}) {
    if (!is_available(kernel)) continue;
    const Options on{.kernel = kernel};
    table.row(C::name, kernel, "pairing", 1, ours.pairing(on), their_pairing);
    if (kernel == Kernel::avx512)
      table.row(C::name, kernel, "pairing in a batch", 1, ours.batch(on), their_pairing);
    g1.compare(table, "G1", on, 1);
    g2.compare(table, "G2", on, 1);
  }
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "blst", char3::bench::compare);
}
