// The library's side of a public group type, written once over a Model:
//   Value                      the public type
//   Native, Fast, Tabled       views (below) for the group law, for multi-powers and for fixed bases
//   InLanes                    a view for lane_powers.hpp, or void
//   Term                       for Straus's method in Fast
//   table_width                the window of a fixed-base table
//   generator()  hash(message, tag)  membership(value)
//   power(value, k, options, timing)
//   encode(values, form, out)  decode(bytes, form, membership, out), for at most core::block_size values
// A view is a group with load(Value) and store(Element).
#pragma once

#include <bit>

#include "algo/lane_powers.hpp"
#include "algo/pippenger.hpp"
#include "algo/straus.hpp"

namespace char3::algo {

/// Public values and the types of every kernel have one layout.
template <class To, class From>
CHAR3_INLINE To same_bits(const From& from) {
  return std::bit_cast<To>(from);
}

template <class Model>
class GroupEngineOf final
    : public detail::GroupEngine<typename Model::Value, typename Model::Value::Curve::Scalar> {
  using T = typename Model::Value;
  using Scalar = typename T::Curve::Scalar;
  using Native = typename Model::Native;
  using Fast = typename Model::Fast;
  using Tabled = typename Model::Tabled;
  using Table = FixedBaseTable<typename Tabled::Group, Model::table_width>;

 public:
  T generator() const override { return Model::generator(); }
  T hash(Message message, Message domain_tag) const override { return Model::hash(message, domain_tag); }
  DecodeFailure membership(const T& a) const override { return Model::membership(a); }

  T multiply(const T& a, const T& b) const override {
    return Native::store(Native::Group::multiply(Native::load(a), Native::load(b)));
  }
  T square(const T& a) const override { return Native::store(Native::Group::square(Native::load(a))); }
  T cube(const T& a) const override { return Native::store(Native::Group::cube(Native::load(a))); }
  T inverse(const T& a) const override { return Native::store(Native::Group::inverse(Native::load(a))); }
  bool equal(const T& a, const T& b) const override {
    return Native::Group::equal(Native::load(a), Native::load(b));
  }

  void power_each(std::span<const T> bases, std::span<const Scalar> exponents, std::span<T> out,
                  const Options& options, detail::Timing timing) const override {
    std::size_t done = 0;
    if constexpr (requires { typename Model::InLanes::Group::InLanes; }) {
      const bool is_default = options.method == Method::automatic ||
                              (T::Curve::is_constant_time && options.method == Method::always);
      if (is_default && options.representation == Representation::automatic) {
        done = power_in_lanes<typename Model::InLanes>(bases, exponents, out);
      }
    }
    for (std::size_t i = done; i < bases.size(); ++i)
      out[i] = Model::power(bases[i], exponents[i], options, timing);
  }

  T multi_power(std::span<const T> bases, std::span<const Scalar> exponents) const override {
    using G = typename Fast::Group;
    using Term = typename Model::Term;
    const auto plan = BucketPlan<G>::best(bases.size());
    if (plan.cost() < bases.size() * Term::cost) return Fast::store(pippenger<Fast>(plan, bases, exponents));

    constexpr std::size_t terms_at_once = core::scratch_limit / (4 * sizeof(Term));  // with their temporaries
    Running<G> product;
    core::for_each_block(bases.size(), terms_at_once, [&](std::size_t begin, std::size_t size) {
      core::Scratch<typename G::Element> loaded(size);
      for (std::size_t i = 0; i < size; ++i) loaded[i] = Fast::load(bases[begin + i]);
      product.multiply(straus<Term, typename G::Element>(loaded.span(), exponents.subspan(begin, size)));
    });
    return Fast::store(product.value());
  }

  std::size_t table_size() const override { return Table::size * sizeof(typename Table::Entry); }

  void fill_table(const T& base, std::span<std::byte> table) const override {
    Table::fill(Tabled::load(base), core::entries_of<typename Table::Entry>(table));
  }

  T table_power(detail::Table table, const Scalar& exponent, detail::Timing timing) const override {
    const auto entries = core::entries_of<const typename Table::Entry>(table);
    if (T::Curve::is_constant_time && timing == detail::Timing::promised) {
      return Tabled::store(Table::template power<T::Curve::is_constant_time>(entries, exponent));
    }
    return Fast::store(
        FixedBaseTable<typename Fast::Group, Model::table_width>::template power<false>(entries, exponent));
  }

  void encode(std::span<const T> values, Form form, std::span<std::uint8_t> out) const override {
    const std::size_t width = T::size(form);
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      Model::encode(values.subspan(begin, size), form, out.subspan(begin * width, size * width));
    });
  }

  DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership,
                        std::span<T> out) const override {
    const std::size_t width = T::size(form);
    DecodeProgress total;
    core::for_each_block(out.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      if (!total) return;
      total = Model::decode(bytes.subspan(begin * width, size * width), form, membership,
                            out.subspan(begin, size));
      total.count += begin;
    });
    return total;
  }
};

/// Calls step(i) for i = 0, 1, ... below progress.count, and cuts `progress` short at the first failure.
template <class Step>
CHAR3_INLINE void refine(DecodeProgress& progress, const Step& step) {
  for (std::size_t i = 0; i < progress.count; ++i) {
    if (const DecodeFailure reason = step(i); reason != DecodeFailure::none) progress = {i, reason};
  }
}

}  // namespace char3::algo
