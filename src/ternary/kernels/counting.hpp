// A kernel that counts the products of the real algorithms, to compare them with the paper's figures.
#pragma once

#include "ternary/kernels/portable.hpp"

namespace char3::ternary {

struct Counting : Portable {
  using Lanes = Counting;

  /// Products in F_q on this thread so far.
  static inline thread_local std::size_t products = 0;

  template <class Spec>
  static Polynomial<Counting, Spec::m> multiply(const Polynomial<Counting, Spec::m>& a,
                                                const Polynomial<Counting, Spec::m>& b) {
    ++products;
    return Portable::multiply<Spec>(a, b);
  }
};

}  // namespace char3::ternary
