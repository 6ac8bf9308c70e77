// The seams between the shared algorithms and a back end. As in the papers, every group is written
// multiplicatively.
#pragma once

#include <char3/detail/engine.hpp>

#include <concepts>

namespace char3::algo {

/// Static functions on two types: Element, which products return, and Affine, which tables hold. If they
/// differ, that is cheaper to multiply by. inverse() and frobenius() are nearly free. Exponents has the
/// `radix` and the `splitting` of its exponents. With radix 3 there are also cube(Element), and
/// cubed(Element, n) for n at once.
template <class G, class Element = typename G::Element, class Affine = typename G::Affine>
concept Group = requires(const Element g, const Affine a) {
  typename G::Exponents;
  { G::square(G::multiply(G::multiply(G::identity(), g), a)) } -> std::same_as<Element>;
  { G::frobenius(G::inverse(g)) } -> std::same_as<Element>;
  { G::frobenius(G::inverse(a)) } -> std::same_as<Affine>;
  { G::equal(g, g) } -> std::same_as<bool>;
}
&&(std::is_same_v<Element, Affine> ||
   requires(const Affine a, std::span<const Element> elements, std::span<Affine> table) {
     { G::lift(a) } -> std::same_as<Element>;
     G::normalize(elements, table);
   });

/// A group in which the public values T can be computed with.
template <class V, class T>
concept View = Group<typename V::Group> && requires(const T value) {
  { V::store(V::load(value)) } -> std::same_as<T>;
};

/// What a back end says of a public group type, Value. Law has its group law, as a LawInView does. Its views
/// are Fast for multi-powers, which it takes by its `straus`, and Tabled for fixed bases. encode() and
/// decode() take at most core::block_size values.
template <class M, class T = typename M::Value>
concept GroupModel = View<typename M::Fast, T> && View<typename M::Tabled, T> &&
    requires(const T value, const typename T::Curve::Scalar k, std::span<T> values,
             std::span<std::uint8_t> bytes, Form form, Message message) {
  { M::Law::multiply(value, value) } -> std::same_as<T>;
  { M::table_width } -> std::convertible_to<std::size_t>;
  { M::generator() } -> std::same_as<T>;
  { M::hash(message, message) } -> std::same_as<T>;
  { M::membership(value) } -> std::same_as<DecodeFailure>;
  { M::power(value, k, Options(), detail::Timing::promised) } -> std::same_as<T>;
  M::encode(values, form, bytes);
  { M::decode(bytes, form, detail::Membership::checked, values) } -> std::same_as<DecodeProgress>;
};

/// A group that is cheapest in batches of independent products. It holds an element as a Factor, and takes
/// spans of them that are padded to a multiple of `lanes`, with zeros or with any earlier factors.
///   fewest_terms                        a multi-power that has fewer is left to another method
///   G(batch)                            has the scratch for that many pairs
///   is_identity(value)                  true at least if a Factor cannot hold the public value
///   load(values, parts, out)            out[2 (parts i + j)] is image j under Frobenius of the value at
///                                       address i, and its inverse comes next
///   multiply_each(left, right, flags)   left[i] *= right[i]; flags[i] says that a Factor cannot hold the
///                                       product, which is the identity
///   unload(factors, out)                gives them to the View called Single
template <class G, class T = typename G::Value>
concept BatchGroup = View<typename G::Single, detail::Plain<T>> &&
    requires(G group, const T value, std::span<const void* const> values,
             std::span<typename G::Factor> factors, std::span<bool> flags,
             std::span<typename G::Single::Group::Affine> singles) {
  {
    G::fewest_terms + G::lanes + G::scratch_of_pair + G::scratch_of_term
    } -> std::convertible_to<std::size_t>;  // in bytes
  { G::is_identity(value) } -> std::same_as<bool>;
  G::load(values, 1, factors.data());
  group.multiply_each(factors, factors, flags);
  G::unload(factors, singles);
};

/// A GroupModel that names a BatchGroup for its multi-powers.
template <class M>
concept HasBatchGroup = BatchGroup<typename M::Batched>;

/// A group that has the `lanes` and the multiply_lanes() of Factors, for its Affine.
template <class G>
concept MultipliesLanes = (G::lanes > 1) && requires {
  &G::multiply_lanes;
};

}  // namespace char3::algo
