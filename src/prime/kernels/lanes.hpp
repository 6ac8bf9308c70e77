// Moves elements of F_p, and aggregates of them, into the lanes of the avx512 kernel and back.
#pragma once

#include <cstring>

#include "algo/lanes.hpp"
#include "prime/field/adx.hpp"
#include "prime/field/ifma_words.hpp"
#include "prime/field/lazy_lanes.hpp"
#include "prime/residue/conversion.hpp"

namespace char3::prime {

// MemorySanitizer cannot follow secrets through assembly, which Valgrind checks as the adx kernel.
#if defined(CHAR3_WITHOUT_ASSEMBLY)
using SingleKernel = Portable;
#else
using SingleKernel = Adx;
#endif

/// Single elements are those of SingleKernel.
struct Avx512 : SingleKernel {
  static constexpr Kernel id = Kernel::avx512;
  template <std::size_t Count>
  using ResidueWords = ifma::WordsFor<Count>;
  struct Environment {};
};

using algo::from_lanes;
using algo::lanes_of;
using algo::LanesOf;
using algo::to_lanes;

}  // namespace char3::prime

template <class Spec>
struct char3::algo::Lanes<char3::prime::Fp<Spec, char3::prime::Avx512>> {
  using F = prime::Fp<Spec, prime::Avx512>;
  using Field = prime::FpLanes<F>;
  using Mask = prime::Vector;
  static constexpr std::size_t count = Field::lanes;

  template <class Aggregate, std::size_t Count, class At>
  static Aggregate gather(const At& at) {
    const auto values =
        array_of<Count>([&](std::size_t i) { return reinterpret_cast<const std::byte*>(at(i)); });
    Aggregate result;
    for (std::size_t j = 0; j < core::count_of<Field, Aggregate>; ++j)
      load(values.data(), j, reinterpret_cast<std::byte*>(&result));
    return result;
  }

  template <std::size_t Count, class Aggregate, class At>
  static void scatter(const Aggregate& value, const At& at) {
    const auto values = array_of<Count>([&](std::size_t i) { return reinterpret_cast<std::byte*>(at(i)); });
    for (std::size_t j = 0; j < core::count_of<Field, Aggregate>; ++j)
      store(reinterpret_cast<const std::byte*>(&value), j, values.data());
  }

 private:
  /// Coefficient j of the aggregate, from those of the values.
  CHAR3_NOINLINE static void load(const std::byte* const* values, std::size_t j, std::byte* aggregate) {
    const Field a = Field::load([&](std::size_t i) { return values[i] + j * sizeof(F); });
    std::memcpy(aggregate + j * sizeof(Field), &a, sizeof a);
  }

  CHAR3_NOINLINE static void store(const std::byte* aggregate, std::size_t j, std::byte* const* values) {
    Field a;
    std::memcpy(&a.limbs, aggregate + j * sizeof(Field), sizeof a);
    a.store([&](std::size_t i) { return values[i] + j * sizeof(F); });
  }
};
