// detail::Codec, for a curve's baseline object file. The compressed forms of GT go through Compressed, and
// its full form through GT.
#pragma once

#include <char3/power.hpp>

#include "algo/group_engine.hpp"
#include "algo/random_combinations.hpp"

namespace char3 {
namespace algo {

/// How many values of T are read before they are tested together.
template <class T>
inline constexpr std::size_t read_at_once = std::min<std::size_t>(16384, combination_bytes / sizeof(T));

/// A bad batch is tested again one by one, which names its first bad value.
template <class T>
DecodeProgress decode_points(const detail::GroupEngine<T>& group, Bytes bytes, Form form,
                             detail::Membership membership, std::span<T> out) {
  if (membership == detail::Membership::unchecked || group.accepts_together == nullptr ||
      out.size() < fewest_tested_together)
    return group.decode(bytes, form, membership, out);
  const auto decode_block = [&](Bytes some, std::span<T> points) {
    const DecodeProgress read = group.decode(some, form, detail::Membership::unchecked, points);
    points = points.first(read.count);
    return group.accepts_together(points) ? read : earlier(group.membership_each(points), read);
  };
  return decode_by_blocks(bytes, form, out, decode_block, read_at_once<T>);
}

template <class C>
class GtCodecs {
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;

 public:
  explicit GtCodecs(Kernel kernel)
      : gt_(detail::engine<C>(kernel).gt), torus_(detail::engine<C>(kernel).torus) {}

  /// At most core::block_size values.
  void encode(std::span<const GT> values, Form form, std::span<std::uint8_t> out) const {
    if (form == Form::full) return gt_.encode(values, form, out);
    core::Scratch<Compressed> compressed(values.size());
    torus_.compress(values, compressed.span());
    torus_.write(compressed.span(), form, out);
  }
  void encode(std::span<const Compressed> values, Form form, std::span<std::uint8_t> out) const {
    if (form != Form::full) return torus_.write(values, form, out);
    core::Scratch<GT> whole(values.size());
    torus_.decompress(values, whole.span());
    gt_.encode(whole.span(), form, out);
  }

  [[nodiscard]] std::size_t decoded_at_once(bool is_checked) const {
    return is_checked && torus_.accepts_together != nullptr ? read_at_once<Compressed> : core::block_size;
  }

  /// At most decoded_at_once() values.
  DecodeProgress decode(Bytes bytes, Form form, bool is_checked, std::span<GT> out) const {
    const bool is_full = form == Form::full;
    const bool tests_together = is_checked && may_test_together(out.size());
    core::Scratch<Compressed> room(!is_full || tests_together ? out.size() : 0);
    const DecodeProgress read = is_full ? read_full(bytes, out) : torus_.read(bytes, form, room.span());
    const auto values = out.first(read.count);
    if (!is_full) torus_.decompress(room.span().first(read.count), values);
    if (is_full && tests_together) torus_.compress(values, room.span().first(read.count));
    if (!is_checked || (tests_together && torus_.accepts_together(room.span().first(read.count))))
      return read;
    return earlier(gt_.membership_each(values), read);
  }
  DecodeProgress decode(Bytes bytes, Form form, bool is_checked, std::span<Compressed> out) const {
    const DecodeProgress read = form == Form::full ? read_full(bytes, out) : torus_.read(bytes, form, out);
    const auto values = out.first(read.count);
    if (!is_checked || (may_test_together(values.size()) && torus_.accepts_together(values))) return read;
    return earlier(membership_each(values), read);
  }

 private:
  [[nodiscard]] bool may_test_together(std::size_t count) const {
    return torus_.accepts_together != nullptr && count >= fewest_tested_together;
  }

  DecodeProgress read_full(Bytes bytes, std::span<GT> out) const {
    return gt_.decode(bytes, Form::full, detail::Membership::unchecked, out);
  }
  DecodeProgress read_full(Bytes bytes, std::span<Compressed> out) const {
    return decode_by_blocks(bytes, Form::full, out, [&](Bytes some, std::span<Compressed> values) {
      core::Scratch<GT> whole(values.size());
      const DecodeProgress read = read_full(some, whole.span());
      torus_.compress(whole.span().first(read.count), values.first(read.count));
      return read;
    });
  }

  [[nodiscard]] DecodeProgress membership_each(std::span<const Compressed> values) const {
    DecodeProgress total;
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      if (!total) return;
      core::Scratch<GT> whole(size);
      torus_.decompress(values.subspan(begin, size), whole.span());
      total = detail::followed_by(total, gt_.membership_each(whole.span()));
    });
    return total;
  }

  const detail::GroupEngine<GT>& gt_;
  const detail::TorusEngine<C>& torus_;
};

}  // namespace algo

template <class T>
void detail::Codec<T>::encode(std::span<const T> values, Form form, std::span<std::uint8_t> out,
                              Kernel kernel) {
  if constexpr (is_point<T>) {
    group_engine<T>(kernel).encode(values, form, out);
  } else {
    const algo::GtCodecs<typename T::Curve> codecs(kernel);
    const std::size_t width = T::size(form);
    core::for_each_block(values.size(), core::block_size, [&](std::size_t begin, std::size_t size) {
      codecs.encode(values.subspan(begin, size), form, out.subspan(begin * width, size * width));
    });
  }
}

template <class T>
DecodeProgress detail::Codec<T>::decode(Bytes bytes, Form form, Membership membership, std::span<T> out,
                                        Kernel kernel) {
  if constexpr (is_point<T>) {
    return algo::decode_points(group_engine<T>(kernel), bytes, form, membership, out);
  } else {
    const algo::GtCodecs<typename T::Curve> codecs(kernel);
    const bool is_checked = membership == Membership::checked;
    return algo::decode_by_blocks(
        bytes, form, out,
        [&](Bytes some, std::span<T> values) { return codecs.decode(some, form, is_checked, values); },
        codecs.decoded_at_once(is_checked));
  }
}

}  // namespace char3
