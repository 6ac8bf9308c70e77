// The quotient group E*/K*, for any E = c0 + c1 w over K. Granger, Page and Stam, section 3 and Table 2.
#pragma once

#include <char3/torus.hpp>

#include "algo/batch_inverse.hpp"

namespace char3 {
namespace algo {

/// What the torus needs to know of σ, a K-multiple of w. A tower specialises it with
///   is_constant_time
///   times_sigma(e)            σe
///   numerator(e)              the n for which e is in the class of n/e.c1 + σ
///   frobenius_coordinate(X)   the X' for which the Frobenius image of X + σ is in the class of X' + σ
template <class E>
struct Sigma;

template <class E>
E plus_sigma(const typename E::Half& x) {
  return {x, Sigma<E>::times_sigma(E::one()).c1};
}

template <class E>
E scaled(const E& e, const typename E::Half& x) {
  const auto [c0, c1] = products(std::array{x, x}, std::array{e.c0, e.c1});
  return {c0, c1};
}

/// `a = b` if `condition`; without a branch if the field runs in constant time.
template <class E, class T>
CHAR3_INLINE void replace_if(bool condition, T& a, const T& b) {
  if constexpr (Sigma<E>::is_constant_time) {
    core::assign_if(condition, a, b);
  } else if (condition) {
    a = b;
  }
}

/// (X + σ) e, the mixed product without its test for the identity.
template <class E>
E mixed_product(const typename E::Half& x, const E& e) {
  return scaled(e, x) + Sigma<E>::times_sigma(e);
}

/// `out[i] = in[i].affine()`, with one inversion.
template <class E>
CHAR3_NOINLINE void to_affine(std::span<const TorusProjective<E>> in, std::span<TorusAffine<E>> out) {
  using K = typename E::Half;
  if constexpr (!Sigma<E>::is_constant_time) {
    // A decoded or decompressed value is X + σ already.
    const K one = plus_sigma<E>({}).c1;
    for (; !in.empty() && in[0].representative.c1 == one; in = in.subspan(1), out = out.subspan(1)) {
      out[0] = TorusAffine<E>::from_coordinate(in[0].representative.c0);
    }
  }
  for_each_inverse<K>(
      in.size(), [&](std::size_t i) -> const K& { return in[i].representative.c1; },
      [&](std::size_t i, const K& inverse) {
        out[i] = {Sigma<E>::numerator(in[i].representative) * inverse, std::uint64_t{inverse.is_zero()}};
      });
}

/// The norm of X + σ, from X^2.
template <class E>
typename E::Half affine_norm(const typename E::Half& x_squared) {
  return x_squared - Sigma<E>::times_sigma(plus_sigma<E>({})).c0;
}

/// (X - σ)/(X + σ) = 1 - 2σ (X - σ)/N, from 1/N for the norm N. A 0 in its place gives 1.
template <class E>
E affine_to_field(const typename E::Half& x, const typename E::Half& inverse_norm) {
  const E half = Sigma<E>::times_sigma(E{x * inverse_norm, {}} - Sigma<E>::times_sigma(E{inverse_norm, {}}));
  return E::one() - half - half;
}

/// `out[i] = in[i].to_field()`, with one inversion: conj(e)/e = conj(e)^2 / N(e).
template <class E>
CHAR3_NOINLINE void to_field(std::span<const TorusProjective<E>> in, std::span<E> out) {
  using K = typename E::Half;
  for (std::size_t i = 0; i < in.size(); ++i) out[i].c0 = in[i].representative.norm();
  for_each_inverse<K>(
      in.size(), [&](std::size_t i) -> const K& { return out[i].c0; },
      [&](std::size_t i, const K& inverse) {
        out[i] = scaled(in[i].representative.conjugate().square(), inverse);
      });
}

}  // namespace algo

template <class E>
CHAR3_NOINLINE TorusProjective<E> TorusAffine<E>::projective() const {
  E e = algo::plus_sigma<E>(x);
  algo::replace_if<E>(is_infinite != 0, e, E::one());
  return {e};
}

template <class E>
CHAR3_NOINLINE TorusAffine<E> TorusAffine<E>::inverse() const {
  return {-x, is_infinite};
}

template <class E>
CHAR3_NOINLINE TorusAffine<E> TorusAffine<E>::frobenius() const {
  return {algo::Sigma<E>::frobenius_coordinate(x), is_infinite};
}

template <class E>
TorusProjective<E> TorusAffine<E>::operator*(const TorusAffine& b) const {
  TorusProjective<E> product{E{x * b.x, {}} + algo::Sigma<E>::times_sigma(algo::plus_sigma<E>(x + b.x))};
  algo::replace_if<E>(is_infinite != 0, product, b.projective());
  algo::replace_if<E>(b.is_infinite != 0, product, projective());
  return product;
}

template <class E>
TorusProjective<E> TorusAffine<E>::operator*(const TorusProjective<E>& b) const {
  return b * *this;
}

template <class E>
bool TorusAffine<E>::operator==(const TorusAffine& b) const {
  return core::all(is_infinite == b.is_infinite, x == b.x);
}

// conj(1 + conj(g)) / (1 + conj(g)) = g when conj(g) = 1/g; only -1 needs another representative.
template <class E>
CHAR3_NOINLINE TorusProjective<E> TorusProjective<E>::from_field_unchecked(const E& g) {
  E e{g.c0 + E::Half::one(), -g.c1};
  algo::replace_if<E>(e.c0.is_zero(), e.c1, E::Half::one());  // w is in the class of σ
  return {e};
}

template <class E>
E TorusProjective<E>::to_field() const {
  E g;
  algo::to_field<E>({this, 1}, {&g, 1});
  return g;
}

template <class E>
TorusAffine<E> TorusProjective<E>::affine() const {
  TorusAffine<E> result;
  algo::to_affine<E>({this, 1}, {&result, 1});
  return result;
}

template <class E>
CHAR3_NOINLINE TorusProjective<E> TorusProjective<E>::inverse() const {
  return {representative.conjugate()};
}

template <class E>
TorusProjective<E> TorusProjective<E>::square() const {
  return {representative.square()};
}

template <class E>
TorusProjective<E> TorusProjective<E>::cube() const {
  return {representative.cube()};
}

template <class E>
CHAR3_NOINLINE TorusProjective<E> TorusProjective<E>::frobenius() const {
  return {representative.frobenius()};
}

template <class E>
TorusProjective<E> TorusProjective<E>::operator*(const TorusProjective& b) const {
  return {representative * b.representative};
}

template <class E>
TorusProjective<E> TorusProjective<E>::operator*(const TorusAffine<E>& b) const {
  TorusProjective product{algo::mixed_product(b.x, representative)};
  algo::replace_if<E>(b.is_infinite != 0, product, *this);
  return product;
}

template <class E>
bool TorusProjective<E>::operator==(const TorusProjective& b) const {
  using algo::products;
  const auto [left, right] = products(std::array{representative.c0, representative.c1},
                                      std::array{b.representative.c1, b.representative.c0});
  // 0 is in no class, but its cross products would equal those of every one.
  return core::all(left == right, !representative.is_zero(), !b.representative.is_zero());
}

}  // namespace char3
