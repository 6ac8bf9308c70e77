// The multi-powers of a kernel with lanes. A batch of powers in slices takes so much less time than buckets
// in lanes that up to thousands of terms, the fastest multi-power is that batch and a product.
#pragma once

#include "algo/torus_engine.hpp"
#include "ternary/field/side_by_side.hpp"

namespace char3::ternary {

/// What a batch of powers costs, as algo::Straus::percent_of_cost(); 0 if it has no such way.
struct BatchCosts {
  std::size_t in_slices;
  std::size_t in_lanes;
};

/// PowerEach and Product are the kernel's routines for the Model, and Otherwise is a multi-power of In.
template <class F, class Model, BatchCosts Costs, auto PowerEach, auto Product, auto Otherwise, class In,
          class T = typename Model::Value, class Scalar = typename T::Curve::Scalar>
T multi_power_in_vectors(detail::Terms<In> bases, detail::Terms<Scalar> ks) {
  // The terms that fill no slice are a multi-power of their own.
  const std::size_t loose = bases.size() % Slices<typename F::KernelType::Lanes>::width;
  const bool has_slices = bases.size() >= fewest_sliced<F>;
  const std::size_t count = has_slices && loose < fewest_sliced<F> ? bases.size() - loose : bases.size();
  const std::size_t percent = has_slices ? Costs.in_slices : count >= lanes_of<F> ? Costs.in_lanes : 0;
  if (percent == 0) return Otherwise(bases, ks);
  const algo::Law& law = algo::law_of<typename Model::Fast::Group>;
  const algo::Exponents together = ks.subspan(0, count);
  const std::size_t bits = algo::Exponents(ks).longest();
  if (bits <= algo::small_exponent_bits || algo::cost_of_buckets(law, together, bits) <
                                               Model::straus.percent_of_cost(percent, law, together, bits))
    return Otherwise(bases, ks);

  T total;
  core::for_each_block(count, core::block_size, [&](std::size_t begin, std::size_t size) {
    core::Scratch<T, 0> powers(size + 1);
    core::Scratch<Scalar, 0> exponents(size);
    for (std::size_t i = 0; i < size; ++i) {
      if constexpr (std::is_same_v<In, T>) {
        powers[i] = bases[begin + i];
      } else {
        powers[i] = Model::AsClass::store(Model::AsClass::load(bases[begin + i]));
      }
      exponents[i] = ks[begin + i];
    }
    PowerEach(powers.span().first(size), exponents.span(), powers.span().first(size), {},
              detail::Timing::variable);
    powers[size] = total;
    total = Product(powers.span().first(begin == 0 ? size : size + 1));
  });
  if (count == bases.size()) return total;
  return Model::Law::multiply(total, multi_power_in_vectors<F, Model, Costs, PowerEach, Product, Otherwise>(
                                         bases.subspan(count, loose), ks.subspan(count, loose)));
}

}  // namespace char3::ternary
