// Straus's interleaved product of powers: the terms share one chain of squarings or cubings. Not
// constant-time.
#pragma once

#include "algo/law.hpp"

namespace char3::algo {

/// A way to recode the exponents, with the tables that it needs.
class Straus {
 public:
  /// `result` becomes the product, and may hold the only base. One term takes no heap, unless its table is
  /// too large for the stack.
  virtual void product(const Bases& bases, const Exponents& ks, Product& result) const = 0;
  /// What one term takes, in products and in bytes.
  [[nodiscard]] virtual std::size_t cost(const Law& law) const = 0;
  [[nodiscard]] virtual std::size_t bytes(const Law& law) const = 0;

  /// Raises g to the power k.
  void power(Product& g, const Exponents& k) const;

  /// So many percent of the products for exponents of this many bits.
  [[nodiscard]] std::uint64_t percent_of_cost(std::size_t percent, const Law& law, const Exponents& ks,
                                              std::size_t bits) const;

 protected:
  ~Straus() = default;
};

/// For radix 2: each part of the split exponent in non-adjacent form, with a table of odd powers and its
/// Frobenius images. On a curve this is the method of Gallant, Lambert and Vanstone, or of Galbraith, Lin and
/// Scott. A short exponent takes fewer parts.
class NafStraus final : public Straus {
 public:
  constexpr explicit NafStraus(std::size_t width) : width_(width) {}

  void product(const Bases& bases, const Exponents& ks, Product& result) const override;
  [[nodiscard]] std::size_t cost(const Law& law) const override;
  [[nodiscard]] std::size_t bytes(const Law& law) const override;

 private:
  [[nodiscard]] std::size_t entries() const { return std::size_t{1} << (width_ - 2); }
  bool recode(const Splitting& splitting, const Exponent& k, const core::Row& parts) const;

  std::size_t width_;
};

/// Exponents of at most this many bits do not pay for a table.
inline constexpr std::size_t small_exponent_bits = 24;

/// As Straus::product(), for those: from their non-adjacent forms or their balanced trits.
void small_product(const Bases& bases, const Exponents& ks, Product& result);

/// The products that this takes.
std::size_t cost_of_small(const Law& law, std::size_t terms, std::size_t bits);

}  // namespace char3::algo
