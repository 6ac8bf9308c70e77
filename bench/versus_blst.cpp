// BLS12-381 beside blst. Single multiples and hashes run in constant time on both sides.
#include <blst.h>

#include "multi_multiples.hpp"

namespace char3::bench {
namespace {

using C = Bls12_381;

/// blst's functions for one group, which has the type P here.
template <class P, class Projective, class Affine>
struct BlstGroup {
  void (*hash)(Projective*, const byte*, std::size_t, const byte*, std::size_t, const byte*, std::size_t);
  void (*multiply)(Projective*, const Projective*, const byte*, std::size_t);
  BLST_ERROR (*uncompress)(Affine*, const byte*);
  bool (*is_in_group)(const Affine*);
  BLST_ERROR (*deserialize)(Affine*, const byte*);
  std::size_t (*scratch_size)(std::size_t);
  void (*sum_of_multiples)(Projective*, const Affine* const*, std::size_t, const byte* const*, std::size_t,
                           limb_t*);

  [[nodiscard]] Projective hashed(std::size_t number) const {
    Projective point;
    hash(&point, reinterpret_cast<const byte*>(&number), sizeof number, Message(hash_tag).bytes().data(),
         hash_tag.size(), nullptr, 0);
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
              {[&] { keep(P::hash(std::as_bytes(std::span(&++number, 1)), hash_tag, on)); }},
              {[&] { keep(hashed(++number)); }});

    const auto bytes = encode_each(random_values<P>(64), Form::short_point);
    const auto next = [&] {
      return Bytes(bytes).subspan(++number % 64 * (bytes.size() / 64), bytes.size() / 64);
    };
    table.row(C::name, on.kernel, group + " checked decoding", target, {[&] { keep(P::decode(next(), on)); }},
              {[&] { keep(decoded(next())); }});

    if (on.kernel == Kernel::avx512) {
      table.row(C::name, on.kernel, group + " hash in a batch", 3, hashes_in_a_batch<P>(on),
                {[&] { keep(hashed(++number)); }});
      table.row(C::name, on.kernel, group + " checked decoding in a batch", 3, decodings_in_a_batch<P>(on),
                {[&] { keep(decoded(next())); }});
    }

    compare_multi_multiples<P>(
        table, group, on, on.kernel == Kernel::avx512 ? 2 : 1, [&](const Terms<P>& terms) {
          std::vector<Affine> bases(terms.points.size());
          for (std::size_t i = 0; i < bases.size(); ++i)
            deserialize(&bases[i], &terms.bytes[i * P::size(Form::long_point)]);
          auto little_endian = encode_each(terms.scalars);
          std::ranges::reverse(little_endian);
          return [=, this,
                  scratch = std::vector<limb_t>(scratch_size(bases.size()) / sizeof(limb_t))]() mutable {
            Projective sum;
            sum_of_multiples(&sum, std::array<const Affine*, 2>{bases.data()}.data(), bases.size(),
                             std::array<const byte*, 2>{little_endian.data()}.data(), C::order_bits(),
                             scratch.data());
          };
        });
  }
};

void compare(const Comparison& table) {
  const BlstGroup<C::G1, blst_p1, blst_p1_affine> g1{
      blst_hash_to_g1,        blst_p1_mult,        blst_p1_uncompress,
      blst_p1_affine_in_g1,   blst_p1_deserialize, blst_p1s_mult_pippenger_scratch_sizeof,
      blst_p1s_mult_pippenger};
  const BlstGroup<C::G2, blst_p2, blst_p2_affine> g2{
      blst_hash_to_g2,        blst_p2_mult,        blst_p2_uncompress,
      blst_p2_affine_in_g2,   blst_p2_deserialize, blst_p2s_mult_pippenger_scratch_sizeof,
      blst_p2s_mult_pippenger};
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
      table.row(C::name, kernel, "pairing in a batch", 4, ours.batch(on), their_pairing);
    g1.compare(table, "G1", on, 1);
    g2.compare(table, "G2", on, 1);
  }
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "blst", char3::bench::compare);
}
