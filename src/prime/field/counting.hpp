// A kernel that counts the operations of the real algorithms, to compare them with the paper's figures.
#pragma once

#include "prime/field/portable.hpp"

namespace char3::prime {

struct Counting : Portable {
  /// Unreduced products and reductions in F_p on this thread so far. A reduced product is one of each.
  static inline thread_local std::size_t products = 0;
  static inline thread_local std::size_t reductions = 0;

  template <class Spec>
  struct Arithmetic : Portable::Arithmetic<Spec> {
    using Base = Portable::Arithmetic<Spec>;

    template <std::size_t M>
    static void multiply(Limbs<M>& out, const typename Base::Narrow& a, const typename Base::Narrow& b) {
      ++products;
      if (M == Base::n) ++reductions;
      Base::multiply(out, a, b);
    }
    template <std::size_t M>
    static void square(Limbs<M>& out, const typename Base::Narrow& a) {
      multiply(out, a, a);
    }
    static void square_repeatedly(typename Base::Narrow& a, std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) multiply(a, a, a);
    }
    static void reduce(typename Base::Narrow& out, const typename Base::Wide& a) {
      ++reductions;
      Base::reduce(out, a);
    }
  };
};

}  // namespace char3::prime
