// Pippenger's bucket method for a product of many powers, in bounded memory. Not constant-time.
#pragma once

#include "algo/fixed_windows.hpp"

namespace char3::algo {

/// Terms of any type that load() turns into elements of G. Through this, a multi-power is compiled once.
template <class G>
struct Bases {
  const void* values;
  typename G::Element (*load)(const void* values, std::size_t i);
  typename G::Affine (*load_affine)(const void* values,
                                    std::size_t i) = nullptr;  // if they are affine already

  typename G::Element operator[](std::size_t i) const { return load(values, i); }
};

/// The Bases that `Load` makes of `terms`, which must outlive them.
template <class G, auto Load, class T>
CHAR3_INLINE Bases<G> loaded_by(const detail::Terms<T>& terms) {
  return {&terms, [](const void* all, std::size_t i) -> typename G::Element {
            return Load((*static_cast<const detail::Terms<T>*>(all))[i]);
          }};
}

/// A block of terms, as the Frobenius images of their bases and a digit for each image and window.
template <class G>
class BucketFactors {
 public:
  using Windows = algo::Windows<typename G::Exponents>;
  /// This many bases share an inversion. Their images must leave room for the buckets.
  static constexpr std::size_t images = G::Exponents::parts * sizeof(typename G::Affine);
  static constexpr std::size_t run = images > 65536 ? 16 : images > 8192 ? 128 : 1024;

  /// What a block of `terms` takes, with the temporaries of load().
  CHAR3_INLINE static constexpr std::size_t bytes(Windows windows, std::size_t terms) {
    return terms * windows.parts * (sizeof(typename G::Affine) + windows.count() * sizeof(Digit)) +
           2 * run * sizeof(typename G::Element);
  }

  BucketFactors(Windows windows, std::size_t capacity)
      : windows_(windows),
        factors_(windows.parts * capacity),
        digits_(windows.count() * windows.parts * capacity) {}

  /// Takes as many bases from `first` on as there are exponents.
  template <class Scalar>
  CHAR3_NOINLINE void load(Bases<G> bases, std::size_t first, detail::Terms<Scalar> exponents) {
    const std::size_t terms = exponents.size();
    const std::size_t parts = windows_.parts;
    size_ = parts * terms;
    core::for_each_block(terms, run, [&](std::size_t begin, std::size_t size) {
      if (bases.load_affine != nullptr) {
        for (std::size_t i = begin; i < begin + size; ++i)
          factors_[i] = bases.load_affine(bases.values, first + i);
        return;
      }
      core::Scratch<typename G::Element> elements(size);
      for (std::size_t i = 0; i < size; ++i) elements[i] = bases[first + begin + i];
      G::normalize(elements.span(), factors_.span().subspan(begin, size));
    });
    for (std::size_t i = terms; i < size_; ++i) factors_[i] = G::frobenius(factors_[i - terms]);

    const std::size_t count = windows_.count();
    core::Scratch<Digit> of_term(parts * count);
    for (std::size_t i = 0; i < terms; ++i) {
      windows_.recode(exponents[i], of_term.span());
      for (std::size_t part = 0; part < parts; ++part) {
        for (std::size_t window = 0; window < count; ++window)
          digits_[window * size_ + part * terms + i] = of_term[part * count + window];
      }
    }
  }

  /// Multiplies each factor, or its inverse, into the bucket of its digit in this window.
  CHAR3_NOINLINE void distribute(std::size_t window, std::span<Running<G>> buckets) {
    constexpr std::size_t lookahead = 4;  // the buckets of all windows do not fit the nearer caches
    const Digit* digits = &digits_[window * size_];
    const auto bucket_of = [&](std::size_t i) -> Running<G>& {
      assert(static_cast<std::size_t>(std::abs(digits[i])) <= buckets.size());
      return buckets[static_cast<std::size_t>(std::abs(digits[i])) - 1];
    };
    BucketFiller<G> filler;
    for (std::size_t i = 0; i < size_; ++i) {
      if (i + lookahead < size_ && digits[i + lookahead] != 0) core::prefetch(bucket_of(i + lookahead));
      if (digits[i] != 0)
        filler.multiply(bucket_of(i), digits[i] < 0 ? G::inverse(factors_[i]) : factors_[i]);
    }
    filler.flush();
  }

 private:
  Windows windows_;
  core::Scratch<typename G::Affine> factors_;  // by image, then by term
  core::Scratch<Digit> digits_;                // by window, then as the factors
  std::size_t size_ = 0;
};

/// Within core::scratch_limit there is room either for all factors and the buckets of one window at a time,
/// or for the buckets of all windows and a block of factors at a time.
template <class G>
struct BucketPlan {
  using Factors = BucketFactors<G>;

  typename Factors::Windows windows;
  std::size_t terms;

  /// The plan with the fewest products among those that fit, for windows like these but of any width.
  static BucketPlan best(std::size_t terms, typename Factors::Windows windows = {1}) {
    constexpr std::size_t widest = G::Exponents::radix == 2 ? 15 : 10;  // a digit must fit a Digit
    BucketPlan best{windows, terms};
    for (windows.width = 2; windows.width <= widest; ++windows.width) {
      const BucketPlan plan{windows, terms};
      if (fits(plan.windows, plan.block(), plan.buckets()) && plan.cost() < best.cost()) best = plan;
    }
    return best;
  }

  /// The best for exponents of at most this many bits, which stay whole if that is cheaper.
  static BucketPlan best_for(std::size_t terms, std::size_t bits, std::size_t order_bits) {
    const BucketPlan split = best(terms);
    if (bits == order_bits) return split;
    const BucketPlan whole = best(terms, Factors::Windows::whole(bits));
    return whole.cost() < split.cost() ? whole : split;
  }

  /// Products, counting one that sums the buckets as one and a half.
  [[nodiscard]] std::size_t cost() const {
    return windows.count() * terms * windows.parts + 3 * buckets_of_all_windows();
  }
  [[nodiscard]] bool is_one_block() const { return fits(windows, terms, windows.largest()); }
  [[nodiscard]] std::size_t block() const { return is_one_block() ? terms : Factors::run; }
  [[nodiscard]] std::size_t buckets() const {
    return is_one_block() ? windows.largest() : buckets_of_all_windows();
  }

 private:
  [[nodiscard]] std::size_t buckets_of_all_windows() const {
    return (windows.count() - 1) * windows.largest() + windows.largest_in(windows.count() - 1);
  }
  static bool fits(typename Factors::Windows windows, std::size_t block, std::size_t buckets) {
    return Factors::bytes(windows, block) + buckets * sizeof(Running<G>) <= core::scratch_limit;
  }
};

/// Multiplies `result` by bucket d to the power d for each d, and empties the buckets.
template <class G>
CHAR3_NOINLINE void collect_buckets(std::span<Running<G>> buckets, Running<G>& result) {
  Running<G> suffix;  // bucket d is in d of the suffix products
  for (std::size_t d = buckets.size(); d-- > 0;) {
    if (!buckets[d].is_empty()) suffix.multiply(buckets[d].value());
    if (!suffix.is_empty()) result.multiply(suffix.value());
    buckets[d] = {};
  }
}

template <class G, class Scalar>
CHAR3_NOINLINE typename G::Element pippenger(const BucketPlan<G>& plan, Bases<G> bases,
                                             detail::Terms<Scalar> exponents) {
  const auto windows = plan.windows;
  const std::size_t row_distance = plan.is_one_block() ? 0 : windows.largest();
  BucketFactors<G> factors(windows, plan.block());
  core::Scratch<Running<G>> buckets(plan.buckets());
  Running<G> result;
  core::for_each_block(exponents.size(), plan.block(), [&](std::size_t begin, std::size_t size) {
    factors.load(bases, begin, exponents.subspan(begin, size));
    for (std::size_t window = windows.count(); window-- > 0;) {
      const auto row = buckets.span().subspan(window * row_distance, windows.largest_in(window));
      factors.distribute(window, row);
      if (begin + size < exponents.size()) continue;
      result.raise(windows.width);
      collect_buckets(row, result);
    }
  });
  return result.value();
}

}  // namespace char3::algo
