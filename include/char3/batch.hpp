/// \file
/// Many independent operations in one call. Outputs are arrays, vectors or spans, and inputs may also be
/// braced lists. In GT, each of them may be compressed or not. An output may be its input. Unequal lengths
/// throw std::invalid_argument. Inversions are shared.
#pragma once

#include <char3/power.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// A list of scalars for the group T, or one scalar for all.
template <class Ks, class T>
concept ExponentsOf = ListOf<Ks, ScalarOf<T>> || std::convertible_to<const Ks&, ScalarOf<T>>;

template <class T, class Ks>
auto exponents(const Ks& ks) {
  return std::conditional_t<ListOf<Ks, ScalarOf<T>>, std::span<const ScalarOf<T>>, ScalarOf<T>>(ks);
}

template <class T>
void power_each(OperandsFor<T> bases, std::span<const ScalarOf<T>> ks, std::span<T> out,
                const Options& options, Timing timing) {
  require_equal_lengths(bases.size(), ks.size());
  require_equal_lengths(bases.size(), out.size());
  require_method<T>(options, timing);
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(bases.size(), options.threads, [&](Share share) {
    WipedVector<Plain<T>> room;
    fill_share(out, share, !bases.packed.empty(), options.kernel,
               [&](Share block, std::span<Plain<T>> results) {
                 group.power_each(bases.of(block, room), block.of(ks), results, options, timing);
               });
  });
}

template <class T>
void power_each(OperandsFor<T> bases, const ScalarOf<T>& k, std::span<T> out, const Options& options,
                Timing timing) {
  require_equal_lengths(bases.size(), out.size());
  require_method<T>(options, timing);
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(bases.size(), options.threads, [&](Share share) {
    WipedVector<Plain<T>> room;
    fill_share(out, share, true, options.kernel, [&](Share block, std::span<Plain<T>> results) {
      group.power_each(bases.of(block, room), WipedVector<ScalarOf<T>>(block.size, k), results, options,
                       timing);
    });
  });
}

template <class T>
void table_power_each(Table table, std::span<const ScalarOf<T>> ks, std::span<T> out, const Options& options,
                      Timing timing) {
  require_equal_lengths(ks.size(), out.size());
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(ks.size(), options.threads, [&](Share share) {
    fill_share(out, share, false, options.kernel, [&](Share block, std::span<Plain<T>> results) {
      group.table_power_each(table, block.of(ks), results, timing);
    });
  });
}

template <class T>
DecodeProgress decode_each(Bytes bytes, Form form, std::span<T> out, Membership membership,
                           const Options& options) {
  require_choice("form", form, T::forms);
  if (bytes.size() != out.size() * T::size(form)) return {0, DecodeFailure::wrong_length};
  return fold_shares(
      out.size(), options.threads,
      [&](Share share) {
        return Codec<T>::decode(share.of(bytes, T::size(form)), form, membership, share.of(out),
                                options.kernel);
      },
      followed_by);
}

template <class T>
void decode_all(Bytes bytes, Form form, std::span<T> out, Membership membership, const Options& options) {
  const DecodeProgress progress = decode_each(bytes, form, out, membership, options);
  if (!progress) expected<T>().refuse_batch(progress, bytes.size(), form, out.size());
}

}  // namespace detail

///@{
/// `out[i] = gs[i]^ks[i]`, with the timing of pow() and pow_vartime(). `ks` may be one scalar for all.
template <class Named = void, class Out, detail::GtBase T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void pow_each(std::type_identity_t<detail::OperandsFor<T>> gs, const Ks& ks, Out&& out,
              const Options& options = {}) {
  detail::power_each<T>(gs, detail::exponents<T>(ks), out, options, detail::Timing::promised);
}
template <class Named = void, class Out, detail::GtBase T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void pow_each_vartime(std::type_identity_t<detail::OperandsFor<T>> gs, const Ks& ks, Out&& out,
                      const Options& options = {}) {
  detail::power_each<T>(gs, detail::exponents<T>(ks), out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = ks[i] * ps[i]`, with the timing of mul() and mul_vartime(). `ks` may be one scalar for all.
template <class Named = void, class Out, detail::is_point T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void mul_each(std::type_identity_t<detail::OperandsFor<T>> ps, const Ks& ks, Out&& out,
              const Options& options = {}) {
  detail::power_each<T>(ps, detail::exponents<T>(ks), out, options, detail::Timing::promised);
}
template <class Named = void, class Out, detail::is_point T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void mul_each_vartime(std::type_identity_t<detail::OperandsFor<T>> ps, const Ks& ks, Out&& out,
                      const Options& options = {}) {
  detail::power_each<T>(ps, detail::exponents<T>(ks), out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = g^ks[i]` for the base g of a table, with the timing of pow() and pow_vartime().
template <class Named = void, detail::GtBase Base, class Out, detail::GtBase T = detail::ValueOf<Out>>
requires detail::MayName<Named, typename T::Curve> && std::is_same_v<typename Base::Curve, typename T::Curve>
void pow_each(const FixedBase<Base>& g, detail::List<detail::ScalarOf<Base>> ks, Out&& out,
              const Options& options = {}) {
  detail::table_power_each<T>(g.table(), ks, out, options, detail::Timing::promised);
}
template <class Named = void, detail::GtBase Base, class Out, detail::GtBase T = detail::ValueOf<Out>>
requires detail::MayName<Named, typename T::Curve> && std::is_same_v<typename Base::Curve, typename T::Curve>
void pow_each_vartime(const FixedBase<Base>& g, detail::List<detail::ScalarOf<Base>> ks, Out&& out,
                      const Options& options = {}) {
  detail::table_power_each<T>(g.table(), ks, out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = ks[i] * P` for the base P of a table, with the timing of mul() and mul_vartime().
template <class C, int Index>
void mul_each(const FixedBase<Point<C, Index>>& p, detail::List<typename C::Scalar> ks,
              std::span<std::type_identity_t<Point<C, Index>>> out, const Options& options = {}) {
  detail::table_power_each(p.table(), ks, out, options, detail::Timing::promised);
}
template <class C, int Index>
void mul_each_vartime(const FixedBase<Point<C, Index>>& p, detail::List<typename C::Scalar> ks,
                      std::span<std::type_identity_t<Point<C, Index>>> out, const Options& options = {}) {
  detail::table_power_each(p.table(), ks, out, options, detail::Timing::variable);
}
///@}

/// `out[i] = T::hash(messages[i], domain_tag)`, with the same timing, for the group T of `out`. The messages
/// are strings, byte strings or Message views, of any lengths. The tag must not be empty.
template <detail::MessageRange Messages = detail::Braced<Message>, class Range,
          GroupElement T = detail::ValueOf<Range>>
void hash_each(const Messages& messages, Message domain_tag, Range&& out, const Options& options = {}) {
  const std::span<const detail::ValueOf<const Messages>> all = messages;
  const std::span<T> results = out;
  detail::require_equal_lengths(all.size(), results.size());
  const auto& group = detail::group_engine<T>(options.kernel);
  detail::for_each_share(all.size(), options.threads, [&](detail::Share share) {
    detail::fill_share(results, share, true, options.kernel, [&](detail::Share block, auto hashes) {
      group.hash_each(detail::views_of(block.of(all)), domain_tag, hashes);
    });
  });
}

/// `out[i] = gs[i].compress()`.
template <class Named = void, class Out, class C = detail::CurveIn<Out>>
requires detail::MayName<Named, C> && std::is_same_v<detail::ValueOf<Out>, Compressed<C>>
void compress_each(detail::List<typename C::GT> gs, Out&& out, const Options& options = {}) {
  const std::span<Compressed<C>> results = out;
  detail::require_equal_lengths(gs.size(), results.size());
  const auto& engine = detail::engine<C>(options.kernel);
  detail::for_each_share(gs.size(), options.threads, [&](detail::Share share) {
    engine.torus.compress(share.of(gs), share.of(results));
  });
}

/// `out[i] = gs[i].decompress()`.
template <class Named = void, class Out, class C = detail::CurveIn<Out>>
requires detail::MayName<Named, C> && std::is_same_v<detail::ValueOf<Out>, Gt<C>>
void decompress_each(detail::List<typename C::Compressed> gs, Out&& out, const Options& options = {}) {
  const std::span<Gt<C>> results = out;
  detail::require_equal_lengths(gs.size(), results.size());
  const auto& engine = detail::engine<C>(options.kernel);
  detail::for_each_share(gs.size(), options.threads, [&](detail::Share share) {
    engine.torus.decompress(share.of(gs), share.of(results));
  });
}

/// The encodings of points or elements of GT, end to end.
template <class Range, GroupElement T = detail::ValueOf<Range>>
std::vector<std::uint8_t> encode_each(const Range& values, Form form, const Options& options = {}) {
  detail::require_choice("form", form, T::forms);
  const std::span<const T> all = values;
  std::vector<std::uint8_t> bytes(all.size() * T::size(form));
  detail::for_each_share(all.size(), options.threads, [&](detail::Share share) {
    detail::Codec<T>::encode(share.of(all), form, share.of(std::span(bytes), T::size(form)), options.kernel);
  });
  return bytes;
}

/// The same for a braced list.
template <GroupElement T>
std::vector<std::uint8_t> encode_each(std::initializer_list<T> values, Form form,
                                      const Options& options = {}) {
  return encode_each(std::span(values), form, options);
}

/// Decodes `out.size()` encodings of one form, end to end, into points or elements of GT, compressed or not,
/// as far as the first bad one. What `out` holds from there on is unspecified. The bytes are input, so
/// another number of them is DecodeFailure::wrong_length.
template <class Range, GroupElement T = detail::ValueOf<Range>>
[[nodiscard]] DecodeProgress try_decode_each(Bytes bytes, Form form, Range&& out,
                                             const Options& options = {}) {
  return detail::decode_each<T>(bytes, form, out, detail::Membership::checked, options);
}

/// Like try_decode_each(), but throws DecodeError, with the index of the first bad value.
template <class Range, GroupElement T = detail::ValueOf<Range>>
void decode_each(Bytes bytes, Form form, Range&& out, const Options& options = {}) {
  detail::decode_all<T>(bytes, form, out, detail::Membership::checked, options);
}

/// Like try_decode_each(), for trusted bytes: skips the test of the order.
template <class Range, GroupElement T = detail::ValueOf<Range>>
[[nodiscard]] DecodeProgress try_decode_each_unchecked(Bytes bytes, Form form, Range&& out,
                                                       const Options& options = {}) {
  return detail::decode_each<T>(bytes, form, out, detail::Membership::unchecked, options);
}

/// Like try_decode_each_unchecked(), but throws DecodeError.
template <class Range, GroupElement T = detail::ValueOf<Range>>
void decode_each_unchecked(Bytes bytes, Form form, Range&& out, const Options& options = {}) {
  detail::decode_all<T>(bytes, form, out, detail::Membership::unchecked, options);
}

}  // namespace char3

#pragma GCC visibility pop
