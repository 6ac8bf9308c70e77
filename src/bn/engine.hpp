// A BN curve on one kernel.
#pragma once

#include "algo/engine_base.hpp"
#include "bn/gt_backend.hpp"

namespace char3::bn {

template <class F>
class Engine final : public algo::EngineBase<F::KernelType::id, PointModel<F, F>, PointModel<F, Fp2<F>>,
                                             algo::GtModel<GtBackend<F>>> {
  using Spec = typename F::Parameters;
  using C = BnCurve<Spec>;
  using G1s = std::span<const typename C::G1>;
  using G2s = std::span<const typename C::G2>;
  using GT = typename C::GT;
  using MillerValue = typename C::MillerValue;
  using K = Fp2<F>;

  /// This many pairs share their squarings and their inversion, on the stack.
  static constexpr std::size_t pairs_at_once = 16;

 public:
  GT pair_product(G1s ps, G2s qs, Algorithm algorithm) const override {
    return final_exponentiation(miller_loop(ps, qs, algorithm), detail::Exponent::standard);
  }

  void pair_each(G1s ps, G2s qs, std::span<GT> out, Algorithm algorithm) const override {
    for (std::size_t i = 0; i < ps.size(); ++i)
      out[i] = pair_product(ps.subspan(i, 1), qs.subspan(i, 1), algorithm);
  }

  MillerValue miller_loop(G1s ps, G2s qs, Algorithm algorithm) const override {
    const auto start = [&](std::size_t begin, auto walks) {
      start_walks(ps.subspan(begin, walks.size()), qs.subspan(begin, walks.size()), walks);
    };
    return algorithm == Algorithm::affine ? run<AffineWalk<F>>(ps.size(), start)
                                          : run<ProjectiveWalk<F>>(ps.size(), start);
  }

  GT final_exponentiation(const MillerValue& f, detail::Exponent exponent) const override {
    return algo::same_bits<GT>(bn::final_exponentiation(algo::same_bits<Fp12<F>>(f), exponent));
  }

  std::size_t prepared_size() const override { return line_count<Spec> * sizeof(NormalizedLine<F>); }

  // For the identity every z0 is zero, so every line comes out as 1.
  void prepare(const typename C::G2& q, std::span<std::byte> table) const override {
    const auto affine = algo::normalized<CompleteGroup<K>>(algo::same_bits<ProjectivePoint<K>>(q));
    prepare_lines(affine, core::entries_of<NormalizedLine<F>>(table));
  }

  MillerValue miller_loop(G1s ps, std::span<const typename C::Prepared> qs) const override {
    return run<PreparedWalk<F>>(ps.size(), [&](std::size_t begin, std::span<PreparedWalk<F>> walks) {
      const auto point = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<F>>(ps[begin + i]); };
      algo::for_each_inverse<F>(
          walks.size(), [&](std::size_t i) { return point(i).y; },
          [&](std::size_t i, const F& inverse) {
            const auto lines = core::entries_of<const NormalizedLine<F>>(qs[begin + i].table());
            walks[i] = {lines.data(), {point(i).x * inverse, point(i).z * inverse}};
          });
    });
  }

 private:
  /// start(begin, walks) sets up the walks of the pairs from `begin` on.
  template <class Walk, class Start>
  static MillerValue run(std::size_t count, const Start& start) {
    Fp12<F> total = Fp12<F>::one();
    core::for_each_block(count, pairs_at_once, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Walk, pairs_at_once> walks(size);
      start(begin, walks.span());
      LineProduct<F> f;
      bn::miller_loop<Spec>(walks.span(), f);
      total = begin == 0 ? f.value : total * f.value;
    });
    return algo::same_bits<MillerValue>(total);
  }

  /// A pair that holds an identity becomes (0, 0) and the generator of G2. Its lines then lie in F_{p^4},
  /// which the final exponentiation takes to 1.
  template <class Walk>
  static void start_walks(G1s ps, G2s qs, std::span<Walk> walks) {
    const auto p = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<F>>(ps[i]); };
    const auto q = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<K>>(qs[i]); };
    algo::for_each_inverse<F>(
        walks.size(), [&](std::size_t i) { return p(i).z * q(i).z.norm(); },
        [&](std::size_t i, const F& inverse) {
          const F p_scale = inverse * q(i).z.norm();
          const K q_scale = q(i).z.conjugate() * (inverse * p(i).z);
          const AffinePoint<K> affine_q{q(i).x * q_scale, q(i).y * q_scale};
          walks[i] =
              Walk::start({p(i).x * p_scale, p(i).y * p_scale},
                          core::select(inverse.is_zero(), PointModel<F, K>::affine_generator(), affine_q));
        });
  }
};

}  // namespace char3::bn
