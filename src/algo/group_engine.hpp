// The library's side of a public group type, written once over a GroupModel.
#pragma once

#include <bit>

#include "algo/batched_pippenger.hpp"
#include "algo/pippenger.hpp"
#include "algo/straus.hpp"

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

/// So many percent of the products that Straus's method takes for exponents of this many bits. A fifth of a
/// term's cost is its table.
template <class Term, class Scalar>
constexpr std::size_t percent_of_straus(std::size_t percent, std::size_t terms, std::size_t bits) {
  constexpr std::size_t full = Scalar::Curve::order_bits();
  return terms * Term::cost * (full + 4 * bits) / (5 * full) * percent / 100;
}

/// By Straus's method, without tables if the exponents are small. Or by Pippenger's, if it MayUseBuckets and
/// those are cheaper.
template <class Term, bool MayUseBuckets, class G, class Scalar>
typename G::Element product_of_powers(Bases<G> bases, detail::Terms<Scalar> exponents) {
  const std::size_t terms = exponents.size();
  const std::size_t bits = longest_of(exponents);
  const bool are_small = bits <= small_exponent_bits;
  if constexpr (MayUseBuckets) {
    const auto plan = BucketPlan<G>::best_for(terms, bits, Scalar::Curve::order_bits());
    // A plan counts mixed products, which cost two thirds of others. The way to affine form costs two.
    constexpr bool has_affine = !std::is_same_v<typename G::Affine, typename G::Element>;
    const std::size_t to_affine = are_small && has_affine && bases.load_affine == nullptr ? 2 * terms + 4 : 0;
    const std::size_t without =
        are_small ? cost_of_small<G>(terms, bits) * (has_affine ? 3 : 2) / 2
                  : percent_of_straus<Term, Scalar>(MultipliesLanes<G> ? 130 : 100, terms, bits);
    if (plan.cost() + to_affine < without) return pippenger(plan, bases, exponents);
  }

  constexpr std::size_t terms_at_once = core::scratch_limit / (4 * sizeof(Term));  // with their temporaries
  Running<G> product;
  core::for_each_block(terms, terms_at_once, [&](std::size_t begin, std::size_t size) {
    core::Scratch<typename G::Element> loaded(size);
    core::Scratch<Scalar> ks(size);
    for (std::size_t i = 0; i < size; ++i) {
      loaded[i] = bases[begin + i];
      ks[i] = exponents[begin + i];
    }
    product.multiply(are_small ? small_product<G, Scalar>(loaded.span(), ks.span())
                               : straus<Term, typename G::Element, Scalar>(loaded.span(), ks.span()));
  });
  return product.value();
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

  static T product(std::span<const T> values) {
    Running<G> total;
    for (const T& a : values) total.multiply(V::load(a));
    return V::store(total.value());
  }
};

template <GroupModel Model>
class GroupRoutines : public Model::Law {
  using T = typename Model::Value;
  using Scalar = typename T::Curve::Scalar;
  using Fast = typename Model::Fast;
  using Tabled = typename Model::Tabled;
  using Table = FixedBaseTable<typename Tabled::Group, Model::table_width>;

  CHAR3_INLINE static typename Fast::Group::Element load(const T& a) { return Fast::load(a); }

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
    return Fast::store(product_of_powers(loaded_by<typename Fast::Group, load>(bases), exponents));
  }

  CHAR3_NOINLINE static typename Fast::Group::Element product_of_powers(Bases<typename Fast::Group> bases,
                                                                        detail::Terms<Scalar> exponents) {
    return algo::product_of_powers<typename Model::Term, !HasBatchGroup<Model>>(bases, exponents);
  }

  static std::size_t table_size() { return Table::size * sizeof(typename Table::Entry); }

  static void fill_table(const T& base, std::span<std::byte> table) {
    Table::fill(Tabled::load(base), core::entries_of<typename Table::Entry>(table));
  }

  static T table_power(detail::Table table, const Scalar& exponent, detail::Timing timing) {
    const auto entries = core::entries_of<const typename Table::Entry>(table);
    if (T::Curve::is_constant_time && timing == detail::Timing::promised) {
      return Tabled::store(Table::template power<T::Curve::is_constant_time>(entries, exponent));
    }
    return Fast::store(
        FixedBaseTable<typename Fast::Group, Model::table_width>::template power<false>(entries, exponent));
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
