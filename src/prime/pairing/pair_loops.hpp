// From public points to Miller loops: sets up their walks, one at a time or in lanes.
#pragma once

#include "prime/curve/point_model.hpp"
#include "prime/pairing/final_exponentiation.hpp"
#include "prime/pairing/miller.hpp"
#include "prime/tower/heap_sextic.hpp"

namespace char3::prime {

template <class F>
struct SinglePairing : PlainPairing<F> {};

template <class F>
requires requires { typename F::KernelType::template Single<typename F::Parameters>; }
struct SinglePairing<F> : F::KernelType::template Single<typename F::Parameters> {};

/// An element of F_{p^12} in another of the types that hold one.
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

template <class F>
class PairLoops {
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

  using Single = SinglePairing<F>;
  using Field = typename Single::Field;

 public:
  static Sextic<TwistField<F>> reduced(const Sextic<TwistField<F>>& f, detail::Exponent exponent) {
    [[maybe_unused]] const typename Single::Environment environment;
    return recast<Sextic<TwistField<F>>>(final_exponentiation(recast<Field>(f), exponent));
  }

  static Sextic<TwistField<F>> product(G1s ps, G2s qs, Algorithm algorithm) {
    if (algorithm == Algorithm::affine)
      return product_by<typename Single::Affine, typename Single::AffineField>(ps, qs);
    if constexpr (HasLanes<F>) {
      constexpr std::size_t lanes = LanesOf<F>::lanes;
      if (const std::size_t whole = ps.size() / lanes * lanes; whole > 0) {
        const Sextic<TwistField<F>> in_lanes = product_in_lanes(ps.first(whole), qs.first(whole));
        return in_lanes * product(ps.subspan(whole), qs.subspan(whole), algorithm);
      }
    }
    if (algorithm == Algorithm::projective) return product_by<typename Single::Projective, Field>(ps, qs);
    return product_by<typename Single::Walk, Field>(ps, qs);
  }

  static Sextic<TwistField<F>> prepared_product(G1s ps, std::span<const typename C::Prepared> qs) {
    using Walk = typename Single::Prepared;
    [[maybe_unused]] const typename Single::Environment environment;
    return recast<Sextic<TwistField<F>>>(run<Walk, Field>(ps.size(), [&](std::size_t begin,
                                                                         std::span<Walk> walks) {
      const auto point = [&](std::size_t i) { return algo::same_bits<ProjectivePoint<F>>(ps[begin + i]); };
      algo::for_each_inverse<F>(
          walks.size(), [&](std::size_t i) { return point(i).y; },
          [&](std::size_t i, const F& inverse) {
            const auto lines = core::entries_of<const NormalizedLine<TwistField<F>>>(qs[begin + i].table());
            walks[i] = Walk::start(lines.data(), {point(i).x * inverse, point(i).z * inverse});
          });
    }));
  }

  /// Whole pairings, one in each lane, for a prefix of the pairs. Returns its length.
  static std::size_t pair_in_lanes(G1s ps, G2s qs, std::span<typename C::GT> out, detail::Exponent exponent) {
    using V = LanesOf<F>;
    return for_each_vector<V>(ps.size(), [&](const auto& at, std::size_t size) {
      const auto f = run<ProjectiveWalk<V>, HeapSextic<TwistField<V>>>(
          1, [&](std::size_t /*begin*/, std::span<ProjectiveWalk<V>> walks) {
            start_lanes(ps.subspan(at(0), size), qs.subspan(at(0), size), walks[0]);
          });
      from_lanes<V>(*final_exponentiation(f, exponent), [&](std::size_t lane) { return &out[at(lane)]; });
    });
  }

 private:
  /// The product over `count` walks; start(begin, walks) sets up those from `begin` on.
  template <class Walk, class E, class Start>
  static E run(std::size_t count, const Start& start) {
    E total = E::one();
    core::for_each_block(count, walks_at_once, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Walk, (sizeof(Walk) < 4096 ? walks_at_once : 0)> walks(size);
      start(begin, walks.span());
      LineProduct<E> f;
      prime::miller_loop<Spec>(walks.span(), f);
      total = begin == 0 ? f.value : total * f.value;
    });
    return total;
  }

  template <class Walk, class E>
  static Sextic<TwistField<F>> product_by(G1s ps, G2s qs) {
    [[maybe_unused]] const typename Single::Environment environment;
    return recast<Sextic<TwistField<F>>>(
        run<Walk, E>(ps.size(), [&](std::size_t begin, std::span<Walk> walks) {
          std::array<AffinePair, walks_at_once> pairs;
          to_affine(ps.subspan(begin, walks.size()), qs.subspan(begin, walks.size()), pairs);
          for (std::size_t i = 0; i < walks.size(); ++i) walks[i] = Walk::start(pairs[i].p, pairs[i].q);
        }));
  }

  /// For a whole number of vectors.
  CHAR3_NOINLINE static Sextic<TwistField<F>> product_in_lanes(G1s ps, G2s qs) {
    using V = LanesOf<F>;
    const auto f = run<ProjectiveWalk<V>, HeapSextic<TwistField<V>>>(
        ps.size() / V::lanes, [&](std::size_t begin, std::span<ProjectiveWalk<V>> walks) {
          for (std::size_t i = 0; i < walks.size(); ++i) {
            start_lanes(ps.subspan((begin + i) * V::lanes, V::lanes),
                        qs.subspan((begin + i) * V::lanes, V::lanes), walks[i]);
          }
        });
    std::array<Sextic<TwistField<F>>, V::lanes> parts;
    from_lanes<V>(*f, [&](std::size_t lane) { return &parts[lane]; });
    for (std::size_t i = 1; i < V::lanes; ++i) parts[0] = parts[0] * parts[i];
    return parts[0];
  }

  /// Empty lanes repeat the first pair.
  template <class V>
  CHAR3_NOINLINE static void start_lanes(G1s ps, G2s qs, ProjectiveWalk<V>& walk) {
    std::array<AffinePair, V::lanes> pairs;
    to_affine(ps, qs, pairs);
    const auto at = [&](std::size_t lane) { return &pairs[lane < ps.size() ? lane : 0]; };
    walk = ProjectiveWalk<V>::start(
        to_lanes<V, AffinePoint<V>>([&](std::size_t lane) { return &at(lane)->p; }),
        to_lanes<V, AffinePoint<TwistField<V>>>([&](std::size_t lane) { return &at(lane)->q; }));
  }

  /// With one inversion. A pair that holds an identity becomes (0, 0) and the generator of G2. Its lines then
  /// lie in F_{p^4}, which the final exponentiation takes to 1.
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
                    core::select(inverse.is_zero(), PointModel<F, K>::affine_generator(), affine_q)};
        });
  }
};

}  // namespace char3::prime
