// From public points to Miller loops: sets up their walks.
#pragma once

#include "algo/group_engine.hpp"
#include "prime/pairing/final_exponentiation.hpp"
#include "prime/pairing/miller.hpp"

namespace char3::prime {

/// The types of one pairing. A kernel may have its own.
template <class F>
struct PlainPairing {
  using Walk = ProjectiveWalk<F>;  // the default
  using Projective = ProjectiveWalk<F>;
  using Affine = AffineWalk<F>;
  using Prepared = PreparedWalk<F>;
  using Field = Sextic<TwistField<F>>;
  /// What must be in force while those types compute.
  struct Environment {};

  static_assert(PairableLine<Line<TwistField<F>>> && PairableLine<NormalizedLine<TwistField<F>>>);
};

/// An element of the full field in another of the types that hold one.
template <class To, class From>
To recast(const From& f) {
  if constexpr (std::is_constructible_v<To, From>) {
    return static_cast<To>(f);
  } else {
    const auto half = [](const auto& c) {
      using K = decltype(To::Half::a0);
      return typename To::Half{static_cast<K>(c.a0), static_cast<K>(c.a1), static_cast<K>(c.a2)};
    };
    return {half(f.c0), half(f.c1)};
  }
}

template <class F, class Types = PlainPairing<F>>
class PairLoops {
 protected:
  using Spec = typename F::Parameters;
  using C = CurveOf<Spec>;
  using G1s = std::span<const typename C::G1>;
  using G2s = std::span<const typename C::G2>;
  using K = TwistField<F>;

  /// This many walks share their squarings and their inversion.
  static constexpr std::size_t walks_at_once = 16;

  struct AffinePair {
    AffinePoint<F> p;
    AffinePoint<K> q;
  };

  using Field = typename Types::Field;

 public:
  static Sextic<TwistField<F>> reduced(const Sextic<TwistField<F>>& f, detail::Exponent exponent) {
    [[maybe_unused]] const typename Types::Environment environment;
    return recast<Sextic<TwistField<F>>>(final_power<Spec>(recast<Field>(f), exponent));
  }

  static Sextic<TwistField<F>> product(G1s ps, G2s qs, Algorithm algorithm) {
    if (algorithm == Algorithm::affine) return product_by<typename Types::Affine, Field>(ps, qs);
    if (algorithm == Algorithm::projective) return product_by<typename Types::Projective, Field>(ps, qs);
    return product_by<typename Types::Walk, Field>(ps, qs);
  }

  static Sextic<TwistField<F>> prepared_product(G1s ps, std::span<const typename C::Prepared> qs) {
    using Walk = typename Types::Prepared;
    [[maybe_unused]] const typename Types::Environment environment;
    return recast<Sextic<TwistField<F>>>(
        run<Walk, Field>(ps.size(), [&](std::size_t begin, std::span<Walk> walks) {
          std::array<LinePoint<F>, walks_at_once> points;
          to_line_points(ps.subspan(begin, walks.size()), points);
          for (std::size_t i = 0; i < walks.size(); ++i)
            walks[i] = Walk::start(lines_of(qs[begin + i]), points[i]);
        }));
  }

  /// Whole pairings for a prefix of the pairs, if that is faster than one by one. Returns its length.
  static std::size_t pair_together(G1s /*ps*/, G2s /*qs*/, std::span<typename C::GT> /*out*/,
                                   Algorithm /*algorithm*/, detail::Exponent /*exponent*/) {
    return 0;
  }

 protected:
  /// The product over `count` walks; start(begin, walks) sets up those from `begin` on.
  template <class Walk, class E, class Start>
  static E run(std::size_t count, const Start& start) {
    E total = E::one();
    core::for_each_block(count, walks_at_once, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Walk, (sizeof(E) < 2048 ? walks_at_once : sizeof(Walk) < 4608 ? 1 : 0)> walks(size);
      start(begin, walks.span());
      LineProduct<E> f;
      prime::miller_loop<Spec>(walks.span(), f);
      total = begin == 0 ? f.value : total * f.value;
    });
    return total;
  }

  template <class Walk, class E>
  static Sextic<TwistField<F>> product_by(G1s ps, G2s qs) {
    [[maybe_unused]] const typename Types::Environment environment;
    return recast<Sextic<TwistField<F>>>(
        run<Walk, E>(ps.size(), [&](std::size_t begin, std::span<Walk> walks) {
          std::array<AffinePair, walks_at_once> pairs;
          to_affine(ps.subspan(begin, walks.size()), qs.subspan(begin, walks.size()), pairs);
          for (std::size_t i = 0; i < walks.size(); ++i) walks[i] = Walk::start(pairs[i].p, pairs[i].q);
        }));
  }

  static const NormalizedLine<TwistField<F>>* lines_of(const typename C::Prepared& q) {
    return core::entries_of<const NormalizedLine<TwistField<F>>>(q.table()).data();
  }

  /// With one inversion.
  CHAR3_NOINLINE static void to_line_points(G1s ps, std::span<LinePoint<F>> out) {
    const auto p = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<F>>(ps[i]); };
    algo::for_each_inverse<F>(
        ps.size(), [&](std::size_t i) { return p(i).y; },
        [&](std::size_t i, const F& inverse) {
          out[i] = {p(i).x * inverse, p(i).z * inverse};
        });
  }

  /// With one inversion. A pair that holds an identity becomes (0, 0) and the generator of G2. Its lines then
  /// lie in K[σ], which the final exponentiation takes to 1.
  CHAR3_NOINLINE static void to_affine(G1s ps, G2s qs, std::span<AffinePair> out) {
    const auto p = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<F>>(ps[i]); };
    const auto q = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<K>>(qs[i]); };
    algo::for_each_inverse<F>(
        ps.size(), [&](std::size_t i) { return p(i).z * absolute_norm(q(i).z); },
        [&](std::size_t i, const F& inverse) {
          const F p_scale = inverse * absolute_norm(q(i).z);
          const K q_scale = scaled_adjugate(q(i).z, inverse * p(i).z);
          const AffinePoint<K> affine_q{q(i).x * q_scale, q(i).y * q_scale};
          out[i] = {{p(i).x * p_scale, p(i).y * p_scale},
                    core::select(inverse.is_zero(), affine_generator<K>(), affine_q)};
        });
  }
};

}  // namespace char3::prime
