// The exponents of any curve, and how a group cuts them into parts and windows.
#pragma once

#include <char3/scalar.hpp>

#include "algo/recoding.hpp"
#include "core/attributes.hpp"
#include "core/dispatch.hpp"

namespace char3::algo {

/// The scalars of a curve.
struct Order {
  std::span<const std::uint64_t> limbs;
  std::size_t bits;
  void (*write_limbs)(const void* scalar, std::uint64_t* out);
};

template <class C>
inline constexpr Order order_of = [] {
  constexpr std::size_t size = std::tuple_size_v<typename detail::ScalarArithmetic<C>::Plain>;
  static_assert(size <= most_limbs && size <= C::order_value.limbs.size());
  return Order{{C::order_value.limbs.data(), size}, C::order_bits(), core::write_limbs<C>};
}();

/// A scalar as its least non-negative representative.
class Exponent {
 public:
  Exponent(const Order& order, const void* scalar);
  template <class C>
  CHAR3_INLINE Exponent(const Scalar<C>& k) : Exponent(order_of<C>, &k) {}

  [[nodiscard]] CHAR3_INLINE std::span<const std::uint64_t> limbs() const {
    return {limbs_.data(), order_->limbs.size()};
  }

 protected:
  explicit Exponent(const Order& order) : order_(&order) {}

  const Order* order_;
  std::array<std::uint64_t, most_limbs> limbs_;

  friend struct SignedExponent;
};

/// A public exponent as its representative of least absolute value, so that -5 is as short as 5. Its limbs
/// are that absolute value.
struct SignedExponent : Exponent {
  explicit SignedExponent(const Exponent& k);

  bool is_negative;
  std::size_t bits;
};

/// A view of the scalars of a multi-power or a batch.
struct Exponents {
  const Order& order;
  detail::Addresses scalars;

  CHAR3_INLINE Exponents(const Order& of, const detail::Addresses& values) : order(of), scalars(values) {}
  template <class C>
  CHAR3_INLINE Exponents(const detail::Terms<Scalar<C>>& ks) : Exponents(order_of<C>, ks.addresses) {}
  template <class C>
  CHAR3_INLINE Exponents(std::span<const Scalar<C>> ks) : Exponents(detail::Terms<Scalar<C>>(ks)) {}
  template <class C>
  CHAR3_INLINE Exponents(const Scalar<C>& k) : Exponents(std::span(&k, 1)) {}

  [[nodiscard]] CHAR3_INLINE std::size_t size() const { return scalars.size(); }
  CHAR3_INLINE Exponent operator[](std::size_t i) const { return {order, scalars[i]}; }
  [[nodiscard]] CHAR3_INLINE Exponents subspan(std::size_t begin, std::size_t count) const {
    return {order, scalars.subspan(begin, count)};
  }

  /// The bits of the longest, or those of the order if it is nearly as long. Not constant-time.
  [[nodiscard]] std::size_t longest() const;
  /// The bits of all of them together. Not constant-time.
  [[nodiscard]] std::size_t total_bits() const;
};

/// Whether a batch of these powers, if it need not hide them, is faster one by one than in vectors.
template <class C>
CHAR3_INLINE bool are_tiny(std::span<const Scalar<C>> ks, detail::Timing timing) {
  return (!C::is_constant_time || timing == detail::Timing::variable) && Exponents(ks).longest() <= 10;
}

/// How a group's exponents are cut into parts k_0, k_1, ... with g^k = g^k_0 frobenius(g)^k_1 ... Each is
/// below radix^length / 2 in absolute value. λ is the eigenvalue of the Frobenius map.
struct Splitting {
  int radix;  // 3 if cubes are cheap, else 2
  std::size_t parts;
  std::size_t length;

  /// For radix 3, where 3^(length - 1) is this sign times 1 + λ, so that cutting the trits in two is enough.
  int sign_of_half = 0;

  /// For radix 2: the parts in two's complement, in constant time.
  void (*to_limbs)(const std::uint64_t* k, std::uint64_t* parts) = nullptr;

  /// Splitting makes every part of a short exponent as long as those of a full one, unless λ is short. A
  /// group may know a short μ = Σ mu[j] λ^(j+1), with each mu[j] = ±1. Then this gives two parts with k = k_0
  /// + k_1 μ, or is false if k is too long for that.
  bool (*to_short_limbs)(const std::uint64_t* k, std::uint64_t* halves) = nullptr;
  std::span<const int> mu{};

  [[nodiscard]] CHAR3_INLINE constexpr std::size_t limbs_of_part() const { return (length + 63) / 64; }
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t trits_of_part() const { return length + 1; }

  /// For radix 3: the two parts, end to end. Not constant-time.
  void to_trits(const Exponent& k, std::span<Digit> out) const;
};

/// Windows of `width` digits, over the parts of split exponents or over short ones as a whole.
struct Windows {
  const Splitting* splitting;
  std::size_t width;
  std::size_t parts = splitting->parts;
  std::size_t length = splitting->length;

  /// For exponents of at most this many bits, each as one part.
  static Windows whole(const Splitting& splitting, std::size_t bits);

  /// Windows in a part, and in all of them.
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t count() const { return (length + width - 1) / width; }
  [[nodiscard]] CHAR3_INLINE constexpr std::size_t places() const { return parts * count(); }
  /// The largest absolute value of a digit.
  [[nodiscard]] constexpr std::size_t largest() const {
    return static_cast<std::size_t>(integer_power(splitting->radix, width) / 2);
  }
  /// The same in one window: the top one may be narrower, but takes a carry.
  [[nodiscard]] std::size_t largest_in(std::size_t window) const;

  /// One signed digit for each place; those of part i start at out[i * count()]. In constant time for the
  /// parts of radix 2.
  void recode(const Exponent& k, std::span<Digit> out) const;
  /// Likewise for the two halves of to_short_limbs(), if k has them.
  bool recode_short(const Exponent& k, std::span<Digit> out) const;
  /// The digit of ks[i] in a place goes to out[place * lanes + i]. The other lanes get 0.
  void recode_in_lanes(const Exponents& ks, std::size_t lanes, std::span<Digit> out) const;
};

}  // namespace char3::algo
