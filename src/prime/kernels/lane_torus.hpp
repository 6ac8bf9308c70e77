// The routines of the avx512 kernel on compressed values, and on a GT that holds a class.
#pragma once

#include "prime/kernels/lane_buckets.hpp"

namespace char3::prime {

template <class F>
class TorusInLanes {
  using C = CurveOf<SpecOf<F>>;
  using GT = typename C::GT;
  using Scalar = typename C::Scalar;
  using Compressed = typename C::Compressed;
  using E = Sextic<TwistField<F>>;
  using Affine = TorusAffine<E>;
  using InLanes = Sextic<TwistField<LanesOf<F>>>;
  using Half = typename InLanes::Half;
  static constexpr std::size_t lanes = lanes_of<F>;

 public:
  /// Each vector has its own inversion, which comes down to one in F_p.
  static void compress(std::span<const GT> values, std::span<Compressed> out) {
    const std::size_t done = algo::for_each_vector<F>(values.size(), lanes / 2, [&](algo::Vectorful inputs) {
      std::array<TorusProjective<E>, lanes> classes;
      std::array<Affine, lanes> affine;
      for (std::size_t lane = 0; lane < lanes; ++lane)
        classes[lane] = algo::GtModel<GtBackend<F>>::AsClass::load(values[inputs[lane]]);
      const auto e = to_lanes<F, InLanes>([&](std::size_t lane) { return &classes[lane]; });
      from_lanes<F>(algo::Sigma<InLanes>::numerator(e) * e.c1.inverse_or_zero(),
                    [&](std::size_t lane) { return &affine[lane].x; });
      for (std::size_t lane = 0; lane < inputs.size; ++lane) {
        affine[lane].is_infinite = std::uint64_t{classes[lane].representative.c1.is_zero()};
        out[inputs[lane]] = algo::same_bits<Compressed>(affine[lane]);
      }
    });
    scalar_engine<F>().torus.compress(values.subspan(done), out.subspan(done));
  }

  static void decompress(std::span<const Compressed> values, std::span<GT> out) {
    const std::size_t done = algo::for_each_vector<F>(values.size(), lanes / 2, [&](algo::Vectorful inputs) {
      const auto affine = [&](std::size_t lane) -> const auto& {
        return detail::Storage::of(values[inputs[lane]]);
      };
      const auto x = to_lanes<F, Half>([&](std::size_t lane) { return &affine(lane).x; });
      Half inverse_norm = algo::affine_norm<InLanes>(x * x).inverse_or_zero();
      Vector is_identity;
      for (std::size_t lane = 0; lane < lanes; ++lane)
        is_identity[lane] = static_cast<std::int64_t>(core::mask_of(affine(lane).is_infinite));
      core::assign_if(is_identity, inverse_norm, Half());
      std::array<E, lanes> elements;
      from_lanes<F>(algo::affine_to_field<InLanes>(x, inverse_norm),
                    [&](std::size_t lane) { return &elements[lane]; });
      for (std::size_t lane = 0; lane < inputs.size; ++lane)
        out[inputs[lane]] = algo::holding_element<GT>(elements[lane]);
    });
    scalar_engine<F>().torus.decompress(values.subspan(done), out.subspan(done));
  }

  /// Powers are fastest in the field, even with the way there, which a batch of classes takes together.
  template <auto PowerEach>
  static void power_each(std::span<const GT> bases, std::span<const Scalar> ks, std::span<GT> out,
                         const Options& options, detail::Timing timing) {
    if (bases.size() < lanes / 2 || !takes_default_method(options) || !algo::any_holds_class(bases))
      return PowerEach(bases, ks, out, options, timing);
    core::for_each_block(bases.size(), lanes, [&](std::size_t begin, std::size_t size) {
      core::Scratch<Compressed, lanes> compressed(size);
      compress(bases.subspan(begin, size), compressed.span());
      decompress(compressed.span(), out.subspan(begin, size));
    });
    PowerEach(out, ks, out, options, timing);
  }

  static GT multi_power(detail::Terms<Compressed> bases, detail::Terms<Scalar> ks) {
    if constexpr (PairsInLanes<F>) {
      if (bases.size() >= GtProducts<Compressed, F>::fewest_terms)
        return algo::BatchedPippenger<GtProducts<Compressed, F>>::multi_power(bases, ks);
    }
    return ClassesInResidues<F>::multi_power(bases, ks);
  }
};

}  // namespace char3::prime
