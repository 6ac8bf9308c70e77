// Tests many values for membership together, by products of them with short random exponents.
// docs/mathematics.md proves that an outsider passes with a chance below 2^-128. What runs depends on the
// randomness and on the verdict, and not on the values.
#pragma once

#include "algo/law.hpp"

namespace char3::algo {

/// What the test asks of a group. A bucket is a product, and is empty at first.
class Buckets {
 public:
  /// Multiplies each value into the bucket of that number.
  virtual void distribute(std::span<const std::uint16_t> places) = 0;
  virtual void multiply(std::size_t bucket, std::size_t by) = 0;
  virtual void clear(std::size_t first, std::size_t count) = 0;
  virtual bool is_member(std::size_t bucket) = 0;

 protected:
  ~Buckets() = default;
};

/// What a group costs and allows.
struct CombinationTerms {
  std::size_t widest_exponent;  // in bits: 2^this is at most the least prime of the cofactor
  std::size_t test_cost;        // of one test of membership, in products
  std::size_t most_buckets;
};

/// In each round a value goes to one of 2^width buckets, whose number is cut into its exponents.
class CombinationPlan {
 public:
  /// The cheapest for this many values.
  CombinationPlan(std::size_t count, const CombinationTerms& terms);

  /// Whether it is clearly cheaper than a test of each value.
  [[nodiscard]] bool pays() const;
  /// With two to spare.
  [[nodiscard]] std::size_t buckets() const { return (std::size_t{1} << width_) + 2; }
  /// Whether every combination is a member. Throws if the system has no randomness.
  bool accepts(Buckets& buckets) const;

 private:
  [[nodiscard]] std::size_t cost(std::size_t width) const;
  bool accepts_round(Buckets& buckets) const;

  std::size_t count_;
  CombinationTerms terms_;
  std::size_t width_ = 1;
};

/// The widest exponent for the torus T6 over the field of p^degree elements. It is at most 12 bits.
std::size_t widest_exponent_in_torus(std::span<const std::uint64_t> p, int degree);

/// No shorter batch pays for the test.
inline constexpr std::size_t fewest_tested_together = 256;

/// The factors of one test take at most this much memory, and its buckets half as much.
inline constexpr std::size_t combination_bytes = std::size_t{5} << 20;

/// True if all values are members. False if one is not, if they are too few to pay for the test, or if the
/// system has no randomness.
bool accepts_together(const Law& law, const Bases& values, bool (*is_member)(const void* element),
                      std::size_t widest_exponent, std::size_t test_cost);

}  // namespace char3::algo
