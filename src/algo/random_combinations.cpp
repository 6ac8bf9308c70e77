#include "algo/random_combinations.hpp"

#include <char3/bytes.hpp>

#include <system_error>
#include <vector>

#include "algo/buckets.hpp"

namespace char3::algo {
namespace {

/// An outsider survives each random bit of its exponents with a chance of one half.
constexpr std::size_t bits_of_assurance = 129;
constexpr std::size_t widest_round = 12;

constexpr std::size_t divided_up(std::size_t a, std::size_t b) { return (a + b - 1) / b; }

class CombinedValues final : public Buckets {
 public:
  CombinedValues(const Law& law, const Bases& values, bool (*test)(const void*), std::size_t count)
      : law_(law),
        form_(values.form(law)),
        is_member_(test),
        factors_(form_.size, values.values.size()),
        room_(BucketRow::stride_for(law), BucketRow::size_for(law, count)),
        buckets_(law, room_) {
    for (std::size_t i = 0; i < factors_.size; ++i) values.load_factor(law, factors_[i], i);
  }

  void distribute(std::span<const std::uint16_t> places) override {
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (i + 1 < places.size()) buckets_.prefetch(places[i + 1]);
      buckets_.multiply(places[i], form_, factors_[i]);
    }
  }
  void multiply(std::size_t bucket, std::size_t by) override {
    if (buckets_.value(by) != nullptr) buckets_.multiply(bucket, law_.elements, buckets_.value(by));
  }
  void clear(std::size_t first, std::size_t count) override { buckets_.clear(first, count); }
  bool is_member(std::size_t bucket) override {
    return buckets_.value(bucket) == nullptr || is_member_(buckets_.value(bucket));
  }

 private:
  const Law& law_;
  const Factors& form_;
  bool (*is_member_)(const void*);
  core::Room factors_;
  core::Room room_;
  BucketRow buckets_;
};

}  // namespace

CombinationPlan::CombinationPlan(std::size_t count, const CombinationTerms& terms)
    : count_(count), terms_(terms) {
  for (std::size_t width = 2; width <= widest_round && std::size_t{1} << width <= terms.most_buckets;
       ++width) {
    if (cost(width) < cost(width_)) width_ = width;
  }
}

// A bucket's first factor is free, and collecting it takes two products that cost half as much again.
std::size_t CombinationPlan::cost(std::size_t width) const {
  return divided_up(bits_of_assurance, width) *
         (count_ + (std::size_t{2} << width) + divided_up(width, terms_.widest_exponent) * terms_.test_cost);
}

bool CombinationPlan::pays() const { return 8 * cost(width_) < 7 * count_ * terms_.test_cost; }

bool CombinationPlan::accepts(Buckets& buckets) const {
  std::vector<std::uint8_t> bytes(2 * count_);
  std::vector<std::uint16_t> places(count_);
  for (std::size_t bits = 0; bits < bits_of_assurance; bits += width_) {
    try {
      random_bytes(bytes);
    } catch (const std::system_error&) {  // without randomness, each value is tested on its own
      return false;
    }
    for (std::size_t i = 0; i < count_; ++i)
      places[i] = static_cast<std::uint16_t>((bytes[2 * i] << 8 | bytes[2 * i + 1]) >> (16 - width_));
    buckets.clear(0, this->buckets());
    buckets.distribute(places);
    if (!accepts_round(buckets)) return false;
  }
  return true;
}

// The top digit of a bucket's number is its row. Row d is in d of the suffix products, and then joins row 0,
// which leaves the buckets of the lower digits.
bool CombinationPlan::accepts_round(Buckets& buckets) const {
  const std::size_t suffix = std::size_t{1} << width_;
  const std::size_t combination = suffix + 1;
  for (std::size_t bits = width_; bits > 0;) {
    const std::size_t rows = std::size_t{1} << std::min(bits, terms_.widest_exponent);
    bits -= std::min(bits, terms_.widest_exponent);
    const std::size_t length = std::size_t{1} << bits;
    buckets.clear(suffix, 2);
    for (std::size_t row = rows - 1; row > 0; --row) {
      for (std::size_t i = 0; i < length; ++i) {
        buckets.multiply(suffix, row * length + i);
        if (bits > 0) buckets.multiply(i, row * length + i);
      }
      buckets.multiply(combination, suffix);
    }
    if (!buckets.is_member(combination)) return false;
  }
  return true;
}

bool accepts_together(const Law& law, const Bases& values, bool (*is_member)(const void* element),
                      std::size_t widest_exponent, std::size_t test_cost) {
  const CombinationTerms terms{widest_exponent, test_cost,
                               combination_bytes / 2 / BucketRow::stride_for(law)};
  const std::size_t count = values.values.size();
  std::size_t done = 0;
  for (std::size_t blocks = divided_up(count, combination_bytes / values.form(law).size); blocks > 0;
       --blocks) {
    const std::size_t size = (count - done) / blocks;
    const CombinationPlan plan(size, terms);
    if (!plan.pays()) return false;
    CombinedValues buckets(law, values.subspan(done, size), is_member, plan.buckets());
    if (!plan.accepts(buckets)) return false;
    done += size;
  }
  return true;
}

// The torus has q^2 - q + 1 elements, which is odd. Its least divisor is at most any prime of the cofactor.
std::size_t widest_exponent_in_torus(std::span<const std::uint64_t> p, int degree) {
  for (std::uint64_t divisor = 3; divisor < std::uint64_t{1} << widest_round; divisor += 2) {
    std::uint64_t rest = 0;
    for (std::size_t i = p.size(); i-- > 0;)
      rest = static_cast<std::uint64_t>((detail::DoubleLimb{rest} << 64 | p[i]) % divisor);
    std::uint64_t q = 1;
    for (int i = 0; i < degree; ++i) q = q * rest % divisor;
    if ((q * q - q + 1) % divisor == 0) return static_cast<std::size_t>(std::bit_width(divisor)) - 1;
  }
  return widest_round;
}

}  // namespace char3::algo
