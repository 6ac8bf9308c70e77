// The float kernel: pairings in double-precision arithmetic, and the portable routines for the rest.
#pragma once

#include "platform/rounding.hpp"
#include "prime/engine.hpp"
#include "prime/tower/float_fields.hpp"

#if defined(__FAST_MATH__)
#error "The float kernel rounds by adding and subtracting a constant, which -ffast-math would remove"
#endif

namespace char3::prime {

struct Doubles {
  using Single = double;
  using Pair [[gnu::vector_size(16)]] = double;

  CHAR3_INLINE static double from_piece(std::uint16_t piece) { return piece; }
};

/// A walk on the field type V that starts from points of an integer kernel.
template <template <class> class Walk, class V>
struct ConvertedWalk : Walk<V> {
  template <class F>
  static ConvertedWalk start(const AffinePoint<F>& p, const AffinePoint<TwistField<F>>& q) {
    return {Walk<V>::start({V(p.x), V(p.y)}, {TwistField<V>(q.x), TwistField<V>(q.y)})};
  }
};

/// Reads prepared lines, which every kernel stores as integers.
template <class F, class V>
struct ConvertedPreparedWalk {
  const NormalizedLine<TwistField<F>>* next = nullptr;
  LinePoint<V> p;

  static ConvertedPreparedWalk start(const NormalizedLine<TwistField<F>>* lines, const LinePoint<F>& p) {
    return {lines, {V(p.x_over_y), V(p.one_over_y)}};
  }

  NormalizedLine<TwistField<V>> next_line() {
    const auto& [of_x, constant] = *next++;
    return p.evaluate({TwistField<V>(of_x), TwistField<V>(constant)});
  }
};

/// The types of one pairing, for points over F.
template <class F, class Numbers>
struct FloatPairing {
  using V = FloatFp<typename F::Parameters, Numbers>;
  using Walk = ConvertedWalk<JacobianWalk, V>;
  using Projective = ConvertedWalk<ProjectiveWalk, V>;
  using Affine = ConvertedWalk<AffineWalk, V>;
  using Prepared = ConvertedPreparedWalk<F, V>;
  using Field = Sextic<TwistField<V>>;
  using Environment = platform::DefaultRounding;
};

struct Float : Portable {
  static constexpr Kernel id = Kernel::floating;
};

template <class Spec>
auto make_engine(Float /*kernel*/) {
  using F = Fp<Spec, Float>;
  auto engine = core::engine_for<CurveOf<Spec>, Kernel::portable>();
  engine.kernel = Float::id;
  use_loops<F, PairLoops<F, FloatPairing<F, Doubles>>>(engine.pairing);
  return engine;
}

}  // namespace char3::prime
