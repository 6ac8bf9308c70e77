// F_{p^2} over bounded elements.
#pragma once

#include "prime/lazy/bounded.hpp"
#include "prime/tower/quadratic.hpp"

namespace char3::prime::lazy {

/// re + im i. Each part has bounds of its own.
template <class Re, class Im>
struct Pair {
  using Field = typename Re::Field;
  static constexpr int i_squared = Field::Parameters::i_squared;
  Re re;
  Im im;

  template <class A, class B>
  requires std::is_convertible_v<Re, A> && std::is_convertible_v<Im, B> CHAR3_INLINE
  operator Pair<A, B>() const {
    return {re, im};
  }
};

template <class F>
using Element2 = Pair<Element<F>, Element<F>>;

template <class Re, class Im>
CHAR3_INLINE Pair<Re, Im> pair_of(const Re& re, const Im& im) {
  return {re, im};
}

template <class A, class B, class C, class D>
CHAR3_INLINE auto operator+(const Pair<A, B>& x, const Pair<C, D>& y) {
  return pair_of(x.re + y.re, x.im + y.im);
}

template <class A, class B, class C, class D>
CHAR3_INLINE auto operator-(const Pair<A, B>& x, const Pair<C, D>& y) {
  return pair_of(x.re - y.re, x.im - y.im);
}

template <class A, class B>
CHAR3_INLINE auto operator-(const Pair<A, B>& x) {
  return pair_of(-x.re, -x.im);
}

template <int N, class A, class B>
CHAR3_INLINE auto times(const Pair<A, B>& x) {
  return pair_of(times<N>(x.re), times<N>(x.im));
}

template <class A, class B>
CHAR3_INLINE auto folded(const Pair<A, B>& x) {
  return Pair<decltype(folded(x.re)), decltype(folded(x.im))>{folded(x.re), folded(x.im)};
}

template <class A, class B>
CHAR3_INLINE auto operand(const Pair<A, B>& x) {
  return Pair<decltype(operand(x.re)), decltype(operand(x.im))>{operand(x.re), operand(x.im)};
}

template <class A, class B>
CHAR3_INLINE auto compacted(const Pair<A, B>& x) {
  return pair_of(compacted(x.re), compacted(x.im));
}

template <class A, class B>
CHAR3_INLINE auto conjugate(const Pair<A, B>& x) {
  return pair_of(x.re, -x.im);
}

/// x + Ny, which spares a negation.
template <int N, class X, class Y>
CHAR3_INLINE auto plus_times(const X& x, const Y& y) {
  if constexpr (N < 0) {
    return x - times<-N>(y);
  } else {
    return x + times<N>(y);
  }
}

template <class A, class B>
CHAR3_INLINE auto times_xi(const Pair<A, B>& x) {
  constexpr NonResidue xi = A::Field::Parameters::non_residues.back();
  return pair_of(plus_times<xi.c1 * Pair<A, B>::i_squared>(times<xi.c0>(x.re), x.im),
                 plus_times<xi.c1>(times<xi.c0>(x.im), x.re));
}

template <class A, class B, class C, class D>
CHAR3_INLINE auto operator*(const Pair<A, B>& x, const Pair<C, D>& y) {
  return dot(x, y);
}

template <class A, class B, class V, int P, int M, int S>
CHAR3_INLINE auto operator*(const Pair<A, B>& x, const Bounded<V, P, M, S>& y) {
  return Pair<decltype(x.re * y), decltype(x.im * y)>{x.re * y, x.im * y};
}

/// For a y in F_p.
template <class A, class B, class C, class D, class Y>
CHAR3_INLINE auto plus_product(const Pair<A, B>& sum, const Pair<C, D>& x, const Y& y) {
  return pair_of(plus_product(sum.re, x.re, y), plus_product(sum.im, x.im, y));
}

template <int N, class A, class B, class C, class D>
CHAR3_INLINE auto plus_linear(const Pair<A, B>& sum, const Pair<C, D>& x) {
  return pair_of(plus_linear<N>(sum.re, x.re), plus_linear<N>(sum.im, x.im));
}

template <class A, class B>
CHAR3_INLINE auto square(const Pair<A, B>& x) {
  if constexpr (Pair<A, B>::i_squared == -1) {
    using Re = decltype(difference_of_squares(x.re, x.im));
    return Pair<Re, decltype(times<2>(x.re) * x.im)>{difference_of_squares(x.re, x.im),
                                                     times<2>(x.re) * x.im};
  } else {
    return x * x;
  }
}

/// The product of all other conjugates over F_p.
template <class A, class B>
CHAR3_INLINE auto adjugate(const Pair<A, B>& x) {
  return conjugate(x);
}

/// The norm down to F_p.
template <class A, class B, class Adjugate>
CHAR3_INLINE auto norm(const Pair<A, B>& x, const Adjugate& /*adjugate*/) {
  return plus_times<-Pair<A, B>::i_squared>(square(x.re), square(x.im));
}

template <class E>
struct Pending<Pair<E, E>> {
  Pending<E> re;
  Pending<E> im;

  template <class A, class B>
  CHAR3_INLINE Pending(const Pair<A, B>& t) : re(t.re), im(t.im) {}
};

/// How a field K of the tower is held here: its Element, with enter() and unscaled() as in Holding.
template <class K>
struct Over : Holding<K> {};

template <PrimeLevel F>
struct Over<Quadratic<F>> {
  using Element = Element2<F>;

  CHAR3_INLINE static Element enter(const Quadratic<F>& x) {
    return {Holding<F>::enter(x.re), Holding<F>::enter(x.im)};
  }
  template <class At>
  CHAR3_INLINE static Element unscaled(const At& at) {
    return {Holding<F>::unscaled([&](std::size_t lane) { return &at(lane)->re; }),
            Holding<F>::unscaled([&](std::size_t lane) { return &at(lane)->im; })};
  }
};

template <class K>
using ElementOver = typename Over<K>::Element;

///@{
/// Between a field in the types of the tower, and the same here.
template <class K>
CHAR3_INLINE ElementOver<K> enter(const K& x) {
  return Over<K>::enter(x);
}
template <class V>
CHAR3_INLINE auto leave(const Bounded<V, 1, 0, 1>& x) {
  return Holding<typename V::Field>::leave(x);
}
template <class E>
CHAR3_INLINE Quadratic<typename E::Field> leave(const Pair<E, E>& x) {
  return {leave(x.re), leave(x.im)};
}
///@}

/// 1.
template <class K>
const ElementOver<K>& unit_of() {
  return detail::computed_once([] { return enter(K::one()); });
}

/// The map from x in K to the sum x^p c, for a c that is a power of ξ times an element of F_{p^2}.
template <class K>
class FrobeniusTimes {
 public:
  FrobeniusTimes() = default;
  CHAR3_INLINE explicit FrobeniusTimes(const K& c) : factor_(enter(c)) {}

  CHAR3_INLINE auto operator()(const ElementOver<K>& x) const { return conjugate(x) * factor_; }

 private:
  ElementOver<K> factor_;
};

}  // namespace char3::prime::lazy
