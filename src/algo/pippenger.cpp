#include "algo/pippenger.hpp"

#include <cstdlib>

#include "algo/buckets.hpp"

namespace char3::algo {
namespace {

/// A block of terms, as the Frobenius images of their bases and a digit for each image and window.
class BucketFactors {
 public:
  /// This many bases share an inversion. Their images must leave room for the buckets.
  static std::size_t run(const Law& law) {
    const std::size_t images = law.splitting.parts * law.entries.size;
    return images > 65536 ? 16 : images > 8192 ? 128 : 1024;
  }

  /// What a block of `terms` takes, with the temporaries of load().
  static std::size_t bytes(const Law& law, const Windows& windows, std::size_t terms) {
    return terms * windows.parts * (law.entries.size + windows.count() * sizeof(Digit)) +
           2 * run(law) * law.elements.size;
  }

  BucketFactors(const Law& law, const Windows& windows, std::size_t capacity)
      : law_(law),
        windows_(windows),
        factors_(law.entries.size, windows.parts * capacity),
        digits_(windows.places() * capacity) {}

  void load(const Bases& bases, const Exponents& ks) {
    const std::size_t terms = ks.size();
    size_ = windows_.parts * terms;
    core::for_each_block(terms, run(law_), [&](std::size_t begin, std::size_t size) {
      if (bases.load_entry != nullptr) {
        for (std::size_t i = begin; i < begin + size; ++i) bases.load_entry(factors_[i], bases.values[i]);
        return;
      }
      const core::Room elements(law_.elements.size, size);
      for (std::size_t i = 0; i < size; ++i) bases(law_, elements[i], begin + i);
      to_entries(law_, factors_.part(begin, size), elements);
    });
    for (std::size_t i = terms; i < size_; ++i) law_.entries.frobenius(factors_[i], factors_[i - terms]);

    const std::size_t count = windows_.count();
    core::Scratch<Digit> of_term(windows_.places());
    for (std::size_t i = 0; i < terms; ++i) {
      windows_.recode(ks[i], of_term.span());
      for (std::size_t part = 0; part < windows_.parts; ++part) {
        for (std::size_t window = 0; window < count; ++window)
          digits_[window * size_ + part * terms + i] = of_term[part * count + window];
      }
    }
  }

  /// Multiplies each factor, or its inverse, into the bucket of its digit in this window. That of 1 is
  /// `first`.
  void distribute(std::size_t window, BucketRow& buckets, std::size_t first) {
    constexpr std::size_t lookahead = 4;  // the buckets of all windows do not fit the nearer caches
    const Digit* digits = &digits_[window * size_];
    const auto bucket_of = [&](std::size_t i) {
      assert(static_cast<std::size_t>(std::abs(digits[i])) <= windows_.largest_in(window));
      return first + static_cast<std::size_t>(std::abs(digits[i])) - 1;
    };
    for (std::size_t i = 0; i < size_; ++i) {
      if (i + lookahead < size_ && digits[i + lookahead] != 0) buckets.prefetch(bucket_of(i + lookahead));
      if (digits[i] != 0) buckets.multiply_soon(bucket_of(i), factors_[i], digits[i] < 0);
    }
    buckets.flush();
  }

 private:
  const Law& law_;
  Windows windows_;
  core::Room factors_;           // by image, then by term
  core::Scratch<Digit> digits_;  // by window, then as the factors
  std::size_t size_ = 0;
};

/// Within core::scratch_limit there is room either for all factors and the buckets of one window at a time,
/// or for the buckets of all windows and a block of factors at a time.
struct BucketPlan {
  const Law* law;
  Windows windows;
  std::size_t terms;

  /// The best for exponents of at most this many bits, which stay whole if that is cheaper.
  static BucketPlan best_for(const Law& law, const Exponents& ks, std::size_t bits) {
    const BucketPlan split = BucketPlan{&law, {&law.splitting, 1}, ks.size()}.at_best_width();
    if (bits == ks.order.bits) return split;
    const BucketPlan whole = BucketPlan{&law, Windows::whole(law.splitting, bits), ks.size()}.at_best_width();
    return whole.cost() < split.cost() ? whole : split;
  }

  /// Products, counting one that sums the buckets as one and a half.
  [[nodiscard]] std::size_t cost() const { return windows.places() * terms + 3 * buckets_of_all_windows(); }
  [[nodiscard]] bool is_one_block() const { return fits(terms, windows.largest()); }
  [[nodiscard]] std::size_t block() const { return is_one_block() ? terms : BucketFactors::run(*law); }
  [[nodiscard]] std::size_t buckets() const {
    return is_one_block() ? windows.largest() : buckets_of_all_windows();
  }

 private:
  /// With the fewest products among those that fit.
  [[nodiscard]] BucketPlan at_best_width() const {
    const std::size_t widest = law->splitting.radix == 2 ? 15 : 10;  // a digit must fit a Digit
    BucketPlan best = *this;
    for (BucketPlan plan = best; plan.windows.width++ < widest && 3 * plan.windows.largest() < best.cost();) {
      if (plan.cost() < best.cost() && plan.fits(plan.block(), plan.buckets())) best = plan;
    }
    return best;
  }
  [[nodiscard]] std::size_t buckets_of_all_windows() const {
    return (windows.count() - 1) * windows.largest() + windows.largest_in(windows.count() - 1);
  }
  [[nodiscard]] bool fits(std::size_t block, std::size_t buckets) const {
    return BucketFactors::bytes(*law, windows, block) +
               BucketRow::size_for(*law, buckets) * BucketRow::stride_for(*law) <=
           core::scratch_limit;
  }
};

/// Multiplies `result` by bucket first + d - 1 to the power d, for d up to `count`, and empties those.
void collect_buckets(BucketRow& buckets, std::size_t first, std::size_t count, Product& result) {
  const Law& law = result.law;
  const auto room = CHAR3_ROOM(law.elements.size, Product::room_size);
  Product suffix(law, room[0]);  // bucket d is in d of the suffix products
  bool has_suffix = false;
  for (std::size_t i = first + count; i-- > first;) {
    if (const void* bucket = buckets.value(i); bucket != nullptr) {
      suffix.multiply(law.elements, bucket);
      has_suffix = true;
    }
    if (has_suffix) result.multiply(law.elements, suffix.value());
  }
  buckets.clear(first, count);
}

void pippenger(const BucketPlan& plan, const Bases& bases, const Exponents& ks, Product& result) {
  const Law& law = result.law;
  const Windows& windows = plan.windows;
  const std::size_t row_distance = plan.is_one_block() ? 0 : windows.largest();
  BucketFactors factors(law, windows, plan.block());
  const core::Room room(BucketRow::stride_for(law), BucketRow::size_for(law, plan.buckets()));
  BucketRow buckets(law, room);
  core::for_each_block(ks.size(), plan.block(), [&](std::size_t begin, std::size_t size) {
    factors.load(bases.subspan(begin, size), ks.subspan(begin, size));
    for (std::size_t window = windows.count(); window-- > 0;) {
      factors.distribute(window, buckets, window * row_distance);
      if (begin + size < ks.size()) continue;
      result.raise(windows.width);
      collect_buckets(buckets, window * row_distance, windows.largest_in(window), result);
    }
  });
}

/// The products of the other methods, as a plan counts them. Its products are mixed, and cost two thirds of
/// others. The way to affine form costs two.
bool buckets_pay(const BucketPlan& plan, const Straus& straus, const Bases& bases, const Exponents& ks,
                 std::size_t bits) {
  const Law& law = *plan.law;
  if (bits > small_exponent_bits)
    return plan.cost() < straus.percent_of_cost(law.entries.lanes > 1 ? 130 : 100, law, ks, bits);
  const bool has_affine = law.entries.lift != nullptr;
  const std::size_t to_affine = has_affine && bases.load_entry == nullptr ? 2 * ks.size() + 4 : 0;
  return plan.cost() + to_affine < cost_of_small(law, ks.size(), bits) * (has_affine ? 3 : 2) / 2;
}

}  // namespace

std::size_t cost_of_buckets(const Law& law, const Exponents& ks, std::size_t bits) {
  return BucketPlan::best_for(law, ks, bits).cost();
}

void product_of_powers(const Straus& straus, const Bases& bases, const Exponents& ks, Product& result) {
  const Law& law = result.law;
  const std::size_t bits = ks.longest();
  if (const auto plan = BucketPlan::best_for(law, ks, bits); buckets_pay(plan, straus, bases, ks, bits))
    return pippenger(plan, bases, ks, result);

  const auto take = [&](std::size_t begin, std::size_t size, Product& into) {
    if (bits > small_exponent_bits)
      return straus.product(bases.subspan(begin, size), ks.subspan(begin, size), into);
    small_product(bases.subspan(begin, size), ks.subspan(begin, size), into);
  };
  const std::size_t terms_at_once = core::scratch_limit / (4 * straus.bytes(law));  // with their temporaries
  core::for_each_block(ks.size(), terms_at_once, [&](std::size_t begin, std::size_t size) {
    if (begin == 0) return take(begin, size, result);
    const core::Room room(law.elements.size, Product::room_size);
    Product block(law, room[0]);
    take(begin, size, block);
    result.multiply(law.elements, block.value());
  });
}

}  // namespace char3::algo
