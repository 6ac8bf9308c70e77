// The kernel of the Counted types: the portable one, and a count of each operation.
#pragma once

#include "core/counting.hpp"
#include "prime/field/portable.hpp"

namespace char3::prime {

struct Counting : Portable, core::CountingKernel {
  template <class Spec>
  struct Arithmetic {
    using Base = Portable::Arithmetic<Spec>;
    using Narrow = typename Base::Narrow;
    static constexpr std::size_t n = Base::n;

    template <std::size_t M>
    CHAR3_NOINLINE static void add(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      core::count<Counting, &OperationCounts::sums>(M / n);
      Base::add(out, a, b);
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void subtract(Limbs<M>& out, const Limbs<M>& a, const Limbs<M>& b) {
      core::count<Counting, &OperationCounts::sums>(M / n);
      Base::subtract(out, a, b);
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void halve(Limbs<M>& out, const Limbs<M>& a) {
      core::count<Counting, &OperationCounts::sums>(M / n);
      Base::halve(out, a);
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void multiply(Limbs<M>& out, const Narrow& a, const Narrow& b) {
      core::count<Counting, &OperationCounts::products>();
      core::count<Counting, &OperationCounts::reductions>(M == n ? 1 : 0);
      Base::multiply(out, a, b);
    }
    template <std::size_t M>
    CHAR3_NOINLINE static void square(Limbs<M>& out, const Narrow& a) {
      core::count<Counting, &OperationCounts::squares>();
      core::count<Counting, &OperationCounts::reductions>(M == n ? 1 : 0);
      Base::square(out, a);
    }
    static void square_repeatedly(Narrow& a, std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) square(a, a);
    }
    CHAR3_NOINLINE static void reduce(Narrow& out, const typename Base::Wide& a) {
      core::count<Counting, &OperationCounts::reductions>();
      Base::reduce(out, a);
    }
  };
};

}  // namespace char3::prime
