/// \file
/// The interface that every curve offers, for code written once for all of them.
#pragma once

#include <char3/pairing.hpp>
#include <char3/power.hpp>
#include <char3/security.hpp>

#include <concepts>

#pragma GCC visibility push(default)

namespace char3 {

/// A value with a generator, a hash and checked encodings.
template <class T>
concept Encodable = std::regular<T> && requires(const T a, Bytes bytes, Form form) {
  { T::identity() } -> std::same_as<T>;
  { T::generator() } -> std::same_as<T>;
  { T::random() } -> std::same_as<T>;
  { T::hash("message", "tag") } -> std::same_as<T>;
  { T::size(form) } -> std::same_as<std::size_t>;
  { a.encode(form) } -> std::convertible_to<Bytes>;
  { T::decode(bytes) } -> std::same_as<T>;
  { T::try_decode(bytes) } -> std::same_as<Decoded<T>>;
};

/// A group written additively, with multiples by K.
template <class P, class K>
concept PointGroup = Encodable<P> && requires(const P p, const K k) {
  { p + p } -> std::same_as<P>;
  { -p } -> std::same_as<P>;
  { k* p } -> std::same_as<P>;
  { mul_vartime(p, k) } -> std::same_as<P>;
};

/// A group written multiplicatively, with powers by K.
template <class G, class K>
concept TargetGroup = Encodable<G> && requires(const G g, const K k) {
  { g* g } -> std::same_as<G>;
  { g.inverse() } -> std::same_as<G>;
  { pow(g, k) } -> std::same_as<G>;
  { pow_vartime(g, k) } -> std::same_as<G>;
};

/// A curve with a pairing e: G1 × G2 → GT on groups of one prime order.
template <class C>
concept PairingCurve = PointGroup<typename C::G1, typename C::Scalar> &&
    PointGroup<typename C::G2, typename C::Scalar> && TargetGroup<typename C::GT, typename C::Scalar> &&
    requires(const typename C::Scalar k, const typename C::G1 p, const typename C::G2 q,
             std::span<const typename C::G1> ps, std::span<const typename C::G2> qs,
             std::span<typename C::GT> results) {
  { C::name } -> std::convertible_to<std::string_view>;
  { C::order() } -> std::same_as<std::string>;
  { C::is_symmetric } -> std::convertible_to<bool>;
  { C::is_constant_time } -> std::convertible_to<bool>;
  { C::security } -> std::convertible_to<Security>;
  { C::Scalar::random() } -> std::same_as<typename C::Scalar>;
  { (k + k) * k.inverse() } -> std::same_as<typename C::Scalar>;
  { char3::pair(p, q) } -> std::same_as<typename C::GT>;
  { char3::pair_product<C>(ps, qs) } -> std::same_as<typename C::GT>;
  char3::pair_each<C>(ps, qs, results);
};

}  // namespace char3

#pragma GCC visibility pop
