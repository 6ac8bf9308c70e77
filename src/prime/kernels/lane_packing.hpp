// The Packing of the avx512 kernel. A packed element is the number that its lane held, in Montgomery form for
// R' and below 2p, in words of 64 bits. So it moves in and out by a transposition, without a product.
#pragma once

#include "prime/field/packing.hpp"
#include "prime/kernels/lanes.hpp"

namespace char3::prime {

template <class Spec>
class Packing<Fp<Spec, Avx512>> {
  using F = Fp<Spec, Avx512>;
  using V = FpLanes<F>;

 public:
  template <class InLanes, class Room>
  CHAR3_INLINE static InLanes unpack(const Room& first, std::size_t stride) {
    CoefficientArray<V, InLanes> coefficients;
    for (std::size_t j = 0; j < coefficients.size(); ++j)
      coefficients[j] = read(reinterpret_cast<const std::byte*>(&first) + j * sizeof(F), stride);
    return std::bit_cast<InLanes>(coefficients);
  }

  template <class InLanes, class Room>
  CHAR3_INLINE static void pack(const InLanes& value, Room& first, std::size_t stride) {
    const auto coefficients = std::bit_cast<CoefficientArray<V, InLanes>>(value);
    for (std::size_t j = 0; j < coefficients.size(); ++j)
      write(coefficients[j], reinterpret_cast<std::byte*>(&first) + j * sizeof(F), stride);
  }

 private:
  CHAR3_INLINE static V read(const std::byte* first, std::size_t stride) {
    return V::from_words([&](std::size_t lane)
                             __attribute__((always_inline)) { return first + lane * stride; });
  }
  CHAR3_INLINE static void write(const V& a, std::byte* first, std::size_t stride) {
    a.to_words([&](std::size_t lane) __attribute__((always_inline)) { return first + lane * stride; });
  }
};

}  // namespace char3::prime
