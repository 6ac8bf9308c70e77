/// \file
/// Many independent operations in one call. Outputs are arrays, vectors or spans, and inputs may also be
/// braced lists. An output may be its input. Unequal lengths throw std::invalid_argument. Inversions are
/// shared.
#pragma once

#include <char3/power.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

template <class T>
concept Decodable = GroupElement<T> || is_compressed<T>;

/// A list of scalars for the group T, or one scalar for all.
template <class Ks, class T>
concept ExponentsOf = ListOf<Ks, ScalarOf<T>> || std::convertible_to<const Ks&, ScalarOf<T>>;

template <class T, class Ks>
auto exponents(const Ks& ks) {
  return std::conditional_t<ListOf<Ks, ScalarOf<T>>, std::span<const ScalarOf<T>>, ScalarOf<T>>(ks);
}

template <class T>
void power_each(std::span<const T> bases, std::span<const ScalarOf<T>> ks, std::span<T> out,
                const Options& options, Timing timing) {
  require_equal_lengths(bases.size(), ks.size());
  require_equal_lengths(bases.size(), out.size());
  require_method<T>(options, timing);
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(bases.size(), options.threads, [&](Share share) {
    group.power_each(share.of(bases), share.of(ks), share.of(out), options, timing);
  });
}

template <class T>
void power_each(std::span<const T> bases, const ScalarOf<T>& k, std::span<T> out, const Options& options,
                Timing timing) {
  require_equal_lengths(bases.size(), out.size());
  require_method<T>(options, timing);
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(bases.size(), options.threads, [&](Share share) {
    for_each_block(share, [&](Share block) {
      const WipedVector<ScalarOf<T>> ks(block.size, k);
      group.power_each(block.of(bases), ks, block.of(out), options, timing);
    });
  });
}

template <class T>
void power_each(const FixedBase<T>& base, std::span<const ScalarOf<T>> ks, std::span<T> out,
                const Options& options, Timing timing) {
  require_equal_lengths(ks.size(), out.size());
  const auto& group = group_engine<T>(options.kernel);
  for_each_share(ks.size(), options.threads, [&](Share share) {
    group.table_power_each(base.table(), share.of(ks), share.of(out), timing);
  });
}

template <class T>
DecodeProgress decode_each(Bytes bytes, Form form, std::span<T> out, Membership membership,
                           const Options& options) {
  require_choice("form", form, T::forms);
  if (bytes.size() != out.size() * T::size(form)) return {0, DecodeFailure::wrong_length};
  const auto& group = group_engine<T>(options.kernel);
  return fold_shares(
      out.size(), options.threads,
      [&](Share share) {
        return group.decode(share.of(bytes, T::size(form)), form, membership, share.of(out));
      },
      followed_by);
}

template <is_compressed T>
DecodeProgress decode_each(Bytes bytes, Form form, std::span<T> out, Membership membership,
                           const Options& options) {
  using GT = typename T::Curve::GT;
  require_choice("form", form, GT::forms);
  if (bytes.size() != out.size() * GT::size(form)) return {0, DecodeFailure::wrong_length};
  const auto& engine = detail::engine<typename T::Curve>(options.kernel);
  const auto decode_share = [&](Share share) {
    DecodeProgress total;
    for_each_block(share, [&](Share block) {
      if (!total) return;
      WipedVector<GT> whole(block.size);
      const DecodeProgress progress =
          engine.gt.decode(block.of(bytes, GT::size(form)), form, membership, whole);
      engine.torus.compress(std::span(whole).first(progress.count), block.of(out).first(progress.count));
      total = followed_by(total, progress);
    });
    return total;
  };
  return fold_shares(out.size(), options.threads, decode_share, followed_by);
}

template <class T>
void decode_all(Bytes bytes, Form form, std::span<T> out, Membership membership, const Options& options) {
  const DecodeProgress progress = decode_each(bytes, form, out, membership, options);
  if (!progress)
    expected<std::conditional_t<is_compressed<T>, typename T::Curve::GT, T>>().refuse_batch(
        progress, bytes.size(), form, out.size());
}

}  // namespace detail

///@{
/// `out[i] = gs[i]^ks[i]`, with the timing of pow() and pow_vartime(). `ks` may be one scalar for all.
template <class Named = void, class Out, detail::is_gt T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void pow_each(std::type_identity_t<detail::List<T>> gs, const Ks& ks, Out&& out,
              const Options& options = {}) {
  detail::power_each<T>(gs, detail::exponents<T>(ks), out, options, detail::Timing::promised);
}
template <class Named = void, class Out, detail::is_gt T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void pow_each_vartime(std::type_identity_t<detail::List<T>> gs, const Ks& ks, Out&& out,
                      const Options& options = {}) {
  detail::power_each<T>(gs, detail::exponents<T>(ks), out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = ks[i] * ps[i]`, with the timing of mul() and mul_vartime(). `ks` may be one scalar for all.
template <class Named = void, class Out, detail::is_point T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void mul_each(std::type_identity_t<detail::List<T>> ps, const Ks& ks, Out&& out,
              const Options& options = {}) {
  detail::power_each<T>(ps, detail::exponents<T>(ks), out, options, detail::Timing::promised);
}
template <class Named = void, class Out, detail::is_point T = detail::ValueOf<Out>,
          detail::ExponentsOf<T> Ks = detail::Braced<detail::ScalarOf<T>>>
requires detail::MayName<Named, typename T::Curve>
void mul_each_vartime(std::type_identity_t<detail::List<T>> ps, const Ks& ks, Out&& out,
                      const Options& options = {}) {
  detail::power_each<T>(ps, detail::exponents<T>(ks), out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = g^ks[i]` for the base g of a table, with the timing of pow() and pow_vartime().
template <class C>
void pow_each(const FixedBase<Gt<C>>& g, detail::List<typename C::Scalar> ks, std::span<typename C::GT> out,
              const Options& options = {}) {
  detail::power_each<Gt<C>>(g, ks, out, options, detail::Timing::promised);
}
template <class C>
void pow_each_vartime(const FixedBase<Gt<C>>& g, detail::List<typename C::Scalar> ks,
                      std::span<typename C::GT> out, const Options& options = {}) {
  detail::power_each<Gt<C>>(g, ks, out, options, detail::Timing::variable);
}
///@}

///@{
/// `out[i] = ks[i] * P` for the base P of a table, with the timing of mul() and mul_vartime().
template <class C, int Index>
void mul_each(const FixedBase<Point<C, Index>>& p, detail::List<typename C::Scalar> ks,
              std::span<std::type_identity_t<Point<C, Index>>> out, const Options& options = {}) {
  detail::power_each(p, ks, out, options, detail::Timing::promised);
}
template <class C, int Index>
void mul_each_vartime(const FixedBase<Point<C, Index>>& p, detail::List<typename C::Scalar> ks,
                      std::span<std::type_identity_t<Point<C, Index>>> out, const Options& options = {}) {
  detail::power_each(p, ks, out, options, detail::Timing::variable);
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
    detail::for_each_block_of_messages(all, share, [&](detail::Share block, std::span<const Message> views) {
      group.hash_each(views, domain_tag, block.of(results));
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
  const auto& group = detail::group_engine<T>(options.kernel);
  detail::for_each_share(all.size(), options.threads, [&](detail::Share share) {
    group.encode(share.of(all), form, share.of(std::span(bytes), T::size(form)));
  });
  return bytes;
}

/// The same for compressed values.
template <class Range, detail::is_compressed T = detail::ValueOf<Range>>
std::vector<std::uint8_t> encode_each(const Range& values, Form form, const Options& options = {}) {
  using GT = typename T::Curve::GT;
  detail::require_choice("form", form, GT::forms);
  const std::span<const T> all = values;
  std::vector<std::uint8_t> bytes(all.size() * GT::size(form));
  const auto& engine = detail::engine<typename T::Curve>(options.kernel);
  const auto slots = [&](detail::Share part) { return part.of(std::span(bytes), GT::size(form)); };
  detail::for_each_share(all.size(), options.threads, [&](detail::Share share) {
    detail::for_each_block(share, [&](detail::Share block) {
      if (form == Form::full) {
        detail::WipedVector<GT> whole(block.size);
        engine.torus.decompress(block.of(all), whole);
        return engine.gt.encode(whole, form, slots(block));
      }
      for (std::size_t i = block.begin; i < block.begin + block.size; ++i)
        engine.torus.write_compressed(all[i], form, slots({block.index, i, 1}));
    });
  });
  return bytes;
}

/// The same for a braced list.
template <detail::Decodable T>
std::vector<std::uint8_t> encode_each(std::initializer_list<T> values, Form form,
                                      const Options& options = {}) {
  return encode_each(std::span(values), form, options);
}

/// Decodes `out.size()` encodings of one form, end to end, into points or elements of GT, compressed or not,
/// as far as the first bad one. What `out` holds from there on is unspecified. The bytes are input, so
/// another number of them is DecodeFailure::wrong_length.
template <class Range, detail::Decodable T = detail::ValueOf<Range>>
[[nodiscard]] DecodeProgress try_decode_each(Bytes bytes, Form form, Range&& out,
                                             const Options& options = {}) {
  return detail::decode_each<T>(bytes, form, out, detail::Membership::checked, options);
}

/// Like try_decode_each(), but throws DecodeError, with the index of the first bad value.
template <class Range, detail::Decodable T = detail::ValueOf<Range>>
void decode_each(Bytes bytes, Form form, Range&& out, const Options& options = {}) {
  detail::decode_all<T>(bytes, form, out, detail::Membership::checked, options);
}

/// Like try_decode_each(), for trusted bytes: skips the test of the order.
template <class Range, detail::Decodable T = detail::ValueOf<Range>>
[[nodiscard]] DecodeProgress try_decode_each_unchecked(Bytes bytes, Form form, Range&& out,
                                                       const Options& options = {}) {
  return detail::decode_each<T>(bytes, form, out, detail::Membership::unchecked, options);
}

/// Like try_decode_each_unchecked(), but throws DecodeError.
template <class Range, detail::Decodable T = detail::ValueOf<Range>>
void decode_each_unchecked(Bytes bytes, Form form, Range&& out, const Options& options = {}) {
  detail::decode_all<T>(bytes, form, out, detail::Membership::unchecked, options);
}

}  // namespace char3

#pragma GCC visibility pop
