// The library's side of a public group type, written once over a GroupModel.
#pragma once

#include <bit>

#include "algo/batched_pippenger.hpp"
#include "algo/fixed_windows.hpp"
#include "algo/group.hpp"
#include "algo/pippenger.hpp"

namespace char3::algo {

/// Public values and the types of every kernel have one layout.
template <class To, class From>
CHAR3_INLINE To same_bits(const From& from) {
  return std::bit_cast<To>(from);
}

/// Calls decode(bytes, values) on blocks, as far as the first failure.
template <class T, class Decode>
CHAR3_INLINE DecodeProgress decode_by_blocks(Bytes bytes, Form form, std::span<T> out, const Decode& decode,
                                             std::size_t block_size = core::block_size) {
  const std::size_t width = T::size(form);
  DecodeProgress total;
  core::for_each_block(out.size(), block_size, [&](std::size_t begin, std::size_t size) {
    if (!total) return;
    total = decode(bytes.subspan(begin * width, size * width), out.subspan(begin, size));
    total.count += begin;
  });
  return total;
}

/// The first failure, of a test on the values that were read and of their reading.
CHAR3_INLINE DecodeProgress earlier(DecodeProgress tested, DecodeProgress read) {
  return tested.reason != DecodeFailure::none ? tested : read;
}

/// A decode() from Read, which is one without the test of membership, and from that test on many values.
template <class T, auto Read, auto MembershipEach>
DecodeProgress decode_and_test(Bytes bytes, Form form, detail::Membership membership, std::span<T> out) {
  return decode_by_blocks(bytes, form, out, [&](Bytes some, std::span<T> values) {
    const DecodeProgress read = Read(some, form, values);
    if (membership == detail::Membership::unchecked) return read;
    return earlier(MembershipEach(values.first(read.count)), read);
  });
}

/// The public product of these powers, in the View V.
template <class V>
CHAR3_NOINLINE auto multi_power_in(const Straus& straus, const Bases& bases, const Exponents& ks) {
  Running<typename V::Group> product;
  product_of_powers(straus, bases, ks, product);
  return V::store(product.element());
}

/// The same in constant time, with tables of Entry.
template <class V, class Entry, std::size_t Width, class T>
T regular_multi_power(std::span<const T> bases, std::span<const typename T::Curve::Scalar> ks) {
  using G = typename V::Group;
  Running<G, Entry> product;
  regular<G, Entry, Width>.product(
      detail::Terms(bases).addresses,
      [](void* out, const detail::Addresses& term) {
        Untyped<typename G::Element, T>::template call<V::load>(out, term[0]);
      },
      ks, product);
  return V::store(product.element());
}

/// The public value of raise(g), which takes a power of `base` in place. Its tables hold Entry.
template <class V, class Entry = typename V::Group::Affine, class T, class Raise>
CHAR3_NOINLINE auto power_in(const T& base, const Raise& raise) {
  Running<typename V::Group, Entry> g([&]() __attribute__((always_inline)) { return V::load(base); });
  raise(g);
  return V::store(g.element());
}

/// The group law on the public values T, in the View V.
template <class V, class T>
struct LawInView {
  using G = typename V::Group;

  static T multiply(const T& a, const T& b) { return V::store(G::multiply(V::load(a), V::load(b))); }
  static T square(const T& a) { return V::store(G::square(V::load(a))); }
  static T cube(const T& a) { return V::store(G::cube(V::load(a))); }
  static T inverse(const T& a) { return V::store(G::inverse(V::load(a))); }
  static bool equal(const T& a, const T& b) { return G::equal(V::load(a), V::load(b)); }

  static T product(std::span<const T> values) { return product_in<V>(loaded_by<V>(detail::Terms(values))); }
};

/// The layout of the table of a FixedBase.
template <GroupModel Model>
inline constexpr FixedBaseTable fixed_base_table_of{
    {&Model::Tabled::Group::Exponents::splitting, Model::table_width}};

template <GroupModel Model>
class GroupRoutines : public Model::Law {
  using T = typename Model::Value;
  using Scalar = typename T::Curve::Scalar;
  using Fast = typename Model::Fast;
  using Tabled = typename Model::Tabled;
  static constexpr FixedBaseTable table = fixed_base_table_of<Model>;
  using Entry = typename Tabled::Group::Affine;

 public:
  static T generator() { return Model::generator(); }
  static T hash(Message message, Message domain_tag) { return Model::hash(message, domain_tag); }
  static DecodeFailure membership(const T& a) { return Model::membership(a); }

  static void power_each(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                         const Options& options, detail::Timing timing) {
    for (std::size_t i = 0; i < bases.size(); ++i)
      out[i] = Model::power(bases[i], exponents[i], options, timing);
  }

  static T multi_power(detail::Terms<T> bases, detail::Terms<Scalar> exponents) {
    if (bases.size() == 1) return Model::power(bases[0], exponents[0], {}, detail::Timing::variable);
    if constexpr (HasBatchGroup<Model>) {
      if (bases.size() >= Model::Batched::fewest_terms)
        return BatchedPippenger<typename Model::Batched>::multi_power(bases, exponents);
    }
    return multi_power_in<Fast>(Model::straus, loaded_by<Fast>(bases), exponents);
  }

  static std::size_t table_size() {
    constexpr std::size_t entries = table.size();
    return entries * sizeof(Entry);
  }

  static void fill_table(const T& base, std::span<std::byte> entries) {
    Running<typename Tabled::Group> g([&] { return Tabled::load(base); });
    table.fill(g, entries.data());
  }

  static T table_power(detail::Table entries, const Scalar& exponent, detail::Timing timing) {
    if constexpr (T::Curve::is_constant_time) {
      if (timing == detail::Timing::promised)
        return table_power_in<Tabled>(entries, exponent, secret_lookup<typename Tabled::Group, Entry>);
    }
    return table_power_in<Fast>(entries, exponent, nullptr);
  }

  static void encode(std::span<const T> values, Form form, std::span<std::uint8_t> out) {
    const std::size_t width = T::size(form);
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      Model::encode(values.subspan(begin, size), form, out.subspan(begin * width, size * width));
    });
  }

  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<T> out) {
    return decode_by_blocks(bytes, form, out, [&](Bytes some, std::span<T> values) {
      return Model::decode(some, form, membership, values);
    });
  }

 private:
  template <class V>
  CHAR3_INLINE static T table_power_in(detail::Table entries, const Scalar& exponent, LookUp look_up) {
    Running<typename V::Group> power;
    table.power(entries.data(), exponent, look_up, power);
    return V::store(power.element());
  }
};

template <class Model>
inline constexpr auto group_engine_of = detail::group_routines<typename Model::Value, GroupRoutines<Model>>;

/// Calls step(i) for i = 0, 1, ... below progress.count, and cuts `progress` short at the first failure.
template <class Step>
CHAR3_INLINE void refine(DecodeProgress& progress, const Step& step) {
  for (std::size_t i = 0; i < progress.count; ++i) {
    if (const DecodeFailure reason = step(i); reason != DecodeFailure::none) progress = {i, reason};
  }
}

}  // namespace char3::algo
