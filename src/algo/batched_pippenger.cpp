#include "algo/batched_pippenger.hpp"

#include <algorithm>

namespace char3::algo {

// A block and a batch are sized to share the second-level cache, unless their inversions would then show.
// Split exponents need fewer buckets, but a split makes one of middling length as long as any.
BatchPlan::BatchPlan(const BatchLaw& law, const Exponents& ks)
    : law_(law), ks_(ks), parts_(law.splitting.parts) {
  const std::size_t length = law.splitting.length;
  const std::size_t bytes_of_term =
      parts_ * (2 * law.factor + sizeof(Placement) + ks.order.limbs.size_bytes()) + law.scratch_of_term;
  const std::size_t bytes_of_pair = PairedBuckets::bytes_of_pair(law.factor) + law.scratch_of_pair;
  largest_block_ = std::max<std::size_t>((192 << 10) / bytes_of_term / 8 * 8, 64);
  largest_batch_ = std::max<std::size_t>((256 << 10) / bytes_of_pair / 8 * 8, 64);
  const std::size_t most_buckets =
      (core::scratch_limit - largest_block_ * bytes_of_term - largest_batch_ * bytes_of_pair) /
      PairedBuckets::bytes_of_bucket(law.factor);

  std::size_t longest = 0;
  std::size_t whole_bits = 0;
  std::size_t split_bits = 0;
  for (std::size_t term = 0; term < ks.size(); ++term) {
    const std::size_t bits = SignedExponent(ks[term]).bits;
    if (bits == 0) continue;
    longest = std::max(longest, bits);
    whole_bits += bits + 1;
    split_bits += bits + 2 < length ? bits + 1 : parts_ * length;
  }
  const auto whole = cheapest_windows(longest + 1, whole_bits, most_buckets);
  windows_ = cheapest_windows(length, split_bits, most_buckets);
  const auto with_collection = [&](const CostedWindows& each) {
    return each.products + 3 * law.lanes * each.windows.length;
  };
  if (with_collection(whole) < with_collection(windows_)) {
    windows_ = whole;
    parts_ = 1;
  }
}

std::size_t BatchPlan::padded(std::size_t count, std::size_t most) const {
  return std::min((count + law_.lanes - 1) / law_.lanes * law_.lanes, most);
}

std::size_t BatchPlan::batch() const { return padded(windows_.products / 2 + 1, largest_batch_); }

void BatchPlan::multi_power(PairProducts& products, const detail::Addresses& bases, void* out) const {
  PairedBuckets buckets(products, law_.factor, law_.lanes, windows_.windows.buckets(), batch());
  distribute(bases, buckets);
  buckets.fold(windows_.windows);
  collect(buckets, out);
}

void BatchPlan::distribute(const detail::Addresses& bases, PairedBuckets& buckets) const {
  const std::size_t block = padded(bases.size(), largest_block_);
  const std::size_t limbs_of_term =
      parts_ == 1 ? ks_.order.limbs.size() : parts_ * law_.splitting.limbs_of_part();
  core::Scratch<const void*, 0> chosen(block);
  core::Scratch<std::uint64_t, 0> limbs(block * limbs_of_term + 1);
  const core::Room factors(law_.factor, 2 * block * parts_);
  core::Scratch<Placement, 0> placements(block * parts_);

  for (std::size_t next = 0; next < bases.size();) {
    std::size_t terms = 0;
    for (; next < bases.size() && terms < block; ++next) {
      const Exponent k = ks_[next];
      const void* base = bases[next];
      if (bit_length(k.limbs()) == 0 || law_.is_identity(base)) continue;
      const auto to = limbs.span().subspan(terms * limbs_of_term, limbs_of_term);
      if (parts_ == 1) {
        const SignedExponent n(k);
        std::ranges::copy(n.limbs(), to.begin());
        if (n.is_negative) negate(to);
      } else {
        law_.splitting.to_limbs(k.limbs().data(), to.data());
      }
      chosen[terms++] = base;
    }
    if (terms == 0) break;

    law_.load(factors[0], chosen.span().first(terms), parts_);
    for (std::size_t window = 0; window < windows_.windows.count; ++window) {
      const std::size_t placed = windows_.windows.place(window, limbs.span().first(terms * limbs_of_term + 1),
                                                        placements.span().first(terms * parts_));
      buckets.multiply(placements.span().first(placed), factors[0]);
    }
  }
}

// After the fold there is one bucket for each bit.
void BatchPlan::collect(PairedBuckets& buckets, void* out) const {
  const SignedWindows& windows = windows_.windows;
  const core::Room held(law_.factor, padded(windows.length));
  core::Scratch<std::size_t, 0> positions(windows.length);
  std::size_t count = 0;
  for (std::size_t window = 0; window < windows.count; ++window) {
    for (std::size_t bit = 0; bit < windows.width(window); ++bit) {
      const void* factor = buckets.held(windows.bucket(window, std::size_t{1} << bit));
      if (factor == nullptr) continue;
      held.assign(count, factor);
      positions[count++] = windows.position(window) + bit;
    }
  }
  held.part(count, padded(count) - count).fill_with_zeros();
  if (count > 0) law_.join(out, held[0], positions.span().first(count));
}

}  // namespace char3::algo
