// BLS12-381 beside blst. Single multiples and hashes run in constant time on both sides.
#include <blst.h>

#include "versus.hpp"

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

  /// It must outlive the run.
  void add_to(Versus& versus, GroupId id, const std::string& group) const {
    versus.add_power(id, constant_time, [this] {
      const runtime::Inputs<std::vector<std::uint8_t>> scalars(64, [] {
        auto k = encode_each(std::vector{C::Scalar::random()});
        std::ranges::reverse(k);
        return k;
      });
      return Work{[this, k = scalars, base = hashed(0)]() mutable {
        Projective product;
        multiply(&product, &base, k().data(), C::order_bits());
      }};
    });

    add_hashes_and_decodings<P>(
        versus, group,
        [this] { return Work{[this, number = std::size_t{0}]() mutable { keep(hashed(++number)); }}; },
        [this] { return Work{[this, next = random_encodings<P>()]() mutable { keep(decoded(next())); }}; });

    add_multi_multiples<P>(versus, group, [this](std::size_t count) {
      const Terms<P> terms(count);
      std::vector<Affine> bases(count);
      for (std::size_t i = 0; i < bases.size(); ++i)
        deserialize(&bases[i], &terms.bytes[i * P::size(Form::long_point)]);
      auto little_endian = encode_each(terms.scalars);
      std::ranges::reverse(little_endian);
      return [=, this, scratch = std::vector<limb_t>(scratch_size(bases.size()) / sizeof(limb_t))]() mutable {
        Projective sum;
        sum_of_multiples(&sum, std::array<const Affine*, 2>{bases.data()}.data(), bases.size(),
                         std::array<const byte*, 2>{little_endian.data()}.data(), C::order_bits(),
                         scratch.data());
      };
    });
  }
};

void register_blst(Session& session) {
  static const BlstGroup<C::G1, blst_p1, blst_p1_affine> g1{
      blst_hash_to_g1,        blst_p1_mult,        blst_p1_uncompress,
      blst_p1_affine_in_g1,   blst_p1_deserialize, blst_p1s_mult_pippenger_scratch_sizeof,
      blst_p1s_mult_pippenger};
  static const BlstGroup<C::G2, blst_p2, blst_p2_affine> g2{
      blst_hash_to_g2,        blst_p2_mult,        blst_p2_uncompress,
      blst_p2_affine_in_g2,   blst_p2_deserialize, blst_p2s_mult_pippenger_scratch_sizeof,
      blst_p2s_mult_pippenger};

  Versus versus(session, "blst", C::name);
  versus.add_pairings([] {
    return Work{[p = g1.decoded(C::G1::random().encode()), q = g2.decoded(C::G2::random().encode())] {
      blst_fp12 f;
      blst_miller_loop(&f, &q, &p);
      blst_final_exp(&f, &f);
    }};
  });
  g1.add_to(versus, GroupId::g1, "G1");
  g2.add_to(versus, GroupId::g2, "G2");
  versus.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) { return char3::bench::run_session(argc, argv, char3::bench::register_blst); }
