#include "algo/random_combinations.hpp"

#include <char3/bytes.hpp>

#include <system_error>
#include <vector>

namespace char3::algo {
namespace {

/// An outsider survives each random bit of its exponents with a chance of one half.
constexpr std::size_t bits_of_assurance = 129;
constexpr std::size_t widest_round = 12;

constexpr std::size_t divided_up(std::size_t a, std::size_t b) { return (a + b - 1) / b; }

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
