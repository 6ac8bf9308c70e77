// The inputs and outputs of a batch, which in GT may each be compressed or not.
#pragma once

#include <char3/detail/engine.hpp>
#include <char3/detail/spans.hpp>

#pragma GCC visibility push(default)

namespace char3::detail {

/// A List of the group P, or of its compressed values. Use it for parameters alone.
template <class P, class Packed = typename Kinds<P>::Packed>
struct Operands {
  std::span<const P> plain;
  std::span<const Packed> packed;  // one of the two is empty

  Operands() = default;
  Operands(std::initializer_list<P> values) : plain(values.begin(), values.size()) {}
  Operands(std::initializer_list<Packed> values) : packed(values.begin(), values.size()) {}
  template <ListOf<P> Range>
  Operands(const Range& values) : plain(values) {}
  template <ListOf<Packed> Range>
  Operands(const Range& values) : packed(values) {}

  [[nodiscard]] std::size_t size() const { return plain.size() + packed.size(); }

  /// Those of a share as P: where they lie, or else in `room`.
  std::span<const P> of(Share share, WipedVector<P>& room) const {
    if constexpr (std::is_convertible_v<Packed, P>) {
      if (!packed.empty()) {
        room.assign(share.of(packed).begin(), share.of(packed).end());
        return room;
      }
    }
    return share.of(plain);
  }
};

/// The inputs of a call whose output is T.
template <class T>
using OperandsFor = Operands<Plain<T>>;

/// A call that converts its inputs or outputs copies this many at a time.
inline constexpr std::size_t converted_at_once = 1024;

/// Fills a share of `out` by calls of work(block, results), whose results are plain values. The blocks are
/// short if the call `copies` its inputs, or if `out` is compressed.
template <class T, class Work>
void fill_share(std::span<T> out, Share share, bool copies, [[maybe_unused]] Kernel kernel,
                const Work& work) {
  if constexpr (std::is_same_v<T, Plain<T>>) {
    for_each_block(
        share, [&](Share block) { work(block, block.of(out)); }, copies ? converted_at_once : share.size);
  } else {
    const auto compress_block = [&](Share block) {
      WipedVector<Plain<T>> results(block.size);
      work(block, std::span(results));
      engine<typename T::Curve>(kernel).torus.compress(results, block.of(out));
    };
    for_each_block(share, compress_block, converted_at_once);
  }
}

}  // namespace char3::detail

#pragma GCC visibility pop
