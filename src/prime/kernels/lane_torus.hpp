// Powers of compressed values on the avx512 kernel. They are fastest in the field, even with the way there.
#pragma once

#include "prime/kernels/lane_buckets.hpp"

namespace char3::prime {

template <class F>
class CompressedPowers {
  using C = CurveOf<SpecOf<F>>;
  using GT = typename C::GT;
  using Scalar = typename C::Scalar;
  using Compressed = typename C::Compressed;

 public:
  static GT power(const Compressed& base, const Scalar& k, const Options& options, detail::Timing timing) {
    if (!takes_default_method(options))
      return scalar_engine<F>().torus.compressed_power(base, k, options, timing);
    GT g;
    scalar_engine<F>().torus.decompress({&base, 1}, {&g, 1});
    single_routines<GT>().power_each({&g, 1}, {&k, 1}, {&g, 1}, options, timing);
    return g;
  }

  static GT multi_power(detail::Terms<Compressed> bases, detail::Terms<Scalar> ks) {
    GT product;
    core::for_each_block(bases.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      core::Scratch<GT> values(size);
      {
        core::Scratch<Compressed> some(size);
        for (std::size_t i = 0; i < size; ++i) some[i] = bases[begin + i];
        scalar_engine<F>().torus.decompress(some.span(), values.span());
      }
      product = single_routines<GT>().multiply(
          product, multi_power_in_lanes<GT, F>(values.span(), ks.subspan(begin, size)));
    });
    return product;
  }
};

}  // namespace char3::prime
