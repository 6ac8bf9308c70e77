// How a call on spans runs: on threads, and in blocks that bound its copies.
#pragma once

#include <char3/detail/spans.hpp>

#include <functional>

#include "runtime/access.hpp"

namespace char3::runtime {

using detail::Share;

/// The contents of some arguments, which must outlive it.
class Contents {
 public:
  template <class T>
  Contents(const Meeting& curve, std::span<const T> values) {
    refs_.reserve(values.size());
    for (const T& value : values)
      refs_.push_back(value.has_curve() ? Access::content(value).get()
                                        : made_.emplace_back(curve.content(value)).get());
  }

  /// Those of a block, as plain values.
  template <class T>
  Contents(const Meeting& curve, const detail::Operands<T>& values, Share block)
      : Contents(curve, values.packed.empty() ? block.of(values.plain) : std::span<const T>()) {
    if constexpr (std::is_same_v<T, AnyGT>) {
      for (std::size_t i = 0; !values.packed.empty() && i < block.size; ++i)
        refs_.push_back(made_.emplace_back(curve.plain_content(block.of(values.packed)[i])).get());
    }
  }

  /// Those of second arguments of pairings, where a point of G1 stands for one of G2.
  template <class Q>
  static Contents of_seconds(const Meeting& curve, std::span<const Q> qs) {
    Contents contents(curve, qs);
    if constexpr (std::is_same_v<Q, AnyG1>) {
      for (Ref& q : contents.refs_) {
        if (Box image = curve->distorted(q)) q = contents.made_.emplace_back(std::move(image)).get();
      }
    }
    return contents;
  }

  operator Refs() const { return refs_; }

 private:
  std::vector<Ref> refs_;
  std::vector<Box> made_;
};

/// The same for a multi-power, which finds each content where it lies.
template <class T>
class ScatteredContents {
 public:
  ScatteredContents(const Meeting& curve, std::span<const T> values) : curve_(curve), values_(values) {}

  operator Scattered() const { return {find, this, values_.size()}; }

 private:
  // Flattened, since this file is barely optimised.
  [[gnu::flatten]] static Ref find(const void* context, std::size_t i) {
    const auto& self = *static_cast<const ScatteredContents*>(context);
    const T& value = self.values_[i];
    if (value.has_curve()) return Access::content(value).get();
    // Without a curve, every base is the identity, and each scalar is some integer.
    if (!self.made_ || std::is_same_v<T, AnyScalar>) self.made_ = self.curve_.content(value);
    return self.made_.get();
  }

  const Meeting& curve_;
  std::span<const T> values_;
  mutable Box made_;
};

/// Calls work(block) for the consecutive blocks of a share, or until it returns false.
inline void for_each_block(Share share, std::size_t size, const std::function<bool(Share)>& work) {
  const std::size_t end = share.begin + share.size;
  for (std::size_t begin = share.begin; begin < end; begin += std::min(size, end - begin)) {
    if (!work({share.index, begin, std::min(size, end - begin)})) return;
  }
}

/// Fills `out` with what work(block, results) gives, or with identities if no argument has a curve.
template <class T>
void fill(const Meeting& curve, std::span<T> out, const Options& options,
          const std::function<void(Share, Boxes)>& work, std::size_t grain = 0) {
  if (!curve) return std::fill(out.begin(), out.end(), T());
  static_cast<void>(curve.on(options));
  detail::for_each_share(
      out.size(), options.threads,
      [&](Share share) {
        for_each_block(share, curve->facts().values_at_once, [&](Share block) {
          std::vector<Box> results(block.size);
          work(block, results);
          for (std::size_t i = 0; i < block.size; ++i)
            Access::assign(out[block.begin + i], curve.handle(), std::move(results[i]));
          return true;
        });
      },
      grain);
}

/// The same where work() gives plain values, which are compressed if `out` is.
template <GroupId G>
void fill_from_plain(const Meeting& curve, std::span<AnyElement<G>> out, const Options& options,
                     const std::function<void(Share, Boxes)>& work, std::size_t grain = 0) {
  const auto compressing = [&](Share block, Boxes results) {
    work(block, results);
    std::vector<Ref> plain(results.size());
    std::ranges::transform(results, plain.begin(), [](const Box& result) { return result.get(); });
    curve->compress(plain, results, options.kernel);
  };
  fill(curve, out, options, G == GroupId::compressed ? compressing : work, grain);
}

/// The product of work(block) over all blocks, of which there is at least one.
inline Box fold(std::size_t count, std::size_t block_size, const Options& options,
                const std::function<Box(Share)>& work, const std::function<Box(Ref, Ref)>& multiply) {
  const auto combine = [&](const Box& a, const Box& b) { return a ? multiply(a.get(), b.get()) : b; };
  return detail::fold_shares(
      count, options.threads,
      [&](Share share) {
        Box total;
        for_each_block(share, block_size, [&](Share block) {
          total = combine(total, work(block));
          return true;
        });
        return total;
      },
      combine);
}

}  // namespace char3::runtime
