// detail::Codec, for a curve's baseline object file. The compressed forms of GT go through Compressed, and
// its full form through GT.
#pragma once

#include <char3/power.hpp>

#include "algo/group_engine.hpp"

namespace char3 {
namespace algo {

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

  DecodeProgress decode(Bytes bytes, Form form, bool is_checked, std::span<GT> out) const {
    core::Scratch<Compressed> compressed(form == Form::full ? 0 : out.size());
    const DecodeProgress read =
        form == Form::full ? read_full(bytes, out) : torus_.read(bytes, form, compressed.span());
    if (form != Form::full) torus_.decompress(compressed.span().first(read.count), out.first(read.count));
    if (!is_checked) return read;
    return earlier(gt_.membership_each(out.first(read.count)), read);
  }
  DecodeProgress decode(Bytes bytes, Form form, bool is_checked, std::span<Compressed> out) const {
    const DecodeProgress read = form == Form::full ? read_full(bytes, out) : torus_.read(bytes, form, out);
    if (!is_checked) return read;
    return earlier(membership_each(out.first(read.count)), read);
  }

 private:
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
    return group_engine<T>(kernel).decode(bytes, form, membership, out);
  } else {
    const algo::GtCodecs<typename T::Curve> codecs(kernel);
    return algo::decode_by_blocks(bytes, form, out, [&](Bytes some, std::span<T> values) {
      return codecs.decode(some, form, membership == Membership::checked, values);
    });
  }
}

}  // namespace char3
