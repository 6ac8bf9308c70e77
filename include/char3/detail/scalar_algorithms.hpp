// What scalars offer beyond their field operations, written once for K, which is a Scalar or an AnyScalar.
// `one` says which curve is meant.
#pragma once

#include <char3/detail/backend.hpp>
#include <char3/detail/tonelli_shanks.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

#pragma GCC visibility push(default)

namespace char3::detail {

/// The order is small_factor times a prime q, with q - 1 = 2^two_adicity t for an odd t.
struct OrderFacts {
  std::uint32_t small_factor = 1;
  std::size_t two_adicity = 0;
  std::vector<std::uint8_t> half_of_t;  // (t - 1)/2, big-endian
};

/// From the order in decimal.
OrderFacts order_facts(const std::string& order);

/// Bit i of a big-endian number; 0 past its end.
inline bool bit_of(Bytes number, std::size_t i) {
  return i / 8 < number.size() && (number[number.size() - 1 - i / 8] >> i % 8 & 1) != 0;
}

inline std::size_t bit_length_of(Bytes number) {
  std::size_t length = 8 * number.size();
  while (length > 0 && !bit_of(number, length - 1)) --length;
  return length;
}

/// Throws std::domain_error for a scalar that has no inverse, and that stands at `index` if it is in a list.
[[noreturn]] void reject_divisor(bool is_zero, std::optional<std::size_t> index = {});

template <class K>
K checked_inverse(const K& k) {
  K inverse = k.inverse_or_zero();
  if (revealed(inverse.is_zero())) reject_divisor(revealed(k.is_zero()));
  return inverse;
}

/// Constant-time in k alone.
template <class K>
K power_by_public(const K& k, Bytes exponent, const K& one) {
  K result = one;
  for (std::size_t i = bit_length_of(exponent); i-- > 0;) {
    result *= result;
    if (bit_of(exponent, i)) result *= k;
  }
  return result;
}

template <class K, std::integral Integer>
K power_by_integer(const K& k, Integer exponent, const K& one) {
  auto word = static_cast<std::uint64_t>(exponent);
  const bool is_negative = std::is_signed_v<Integer> && word >> 63 != 0;
  if (is_negative) word = 0 - word;
  std::array<std::uint8_t, 8> bytes{};
  for (std::size_t i = 0; i < 8; ++i) bytes[7 - i] = static_cast<std::uint8_t>(word >> 8 * i);
  return power_by_public(is_negative ? k.inverse() : k, bytes, one);
}

/// Constant-time in both: for each bit b the factor is 1 + b (k - 1).
template <class K>
K power_by_secret(const K& k, const K& exponent, const K& one) {
  const Secret bytes(exponent.encode());
  const K step = k - one;
  K result = one;
  for (std::size_t i = 8 * bytes->size(); i-- > 0;) result *= result * (one + step * K(bit_of(*bytes, i)));
  return result;
}

/// Square roots by the method of Tonelli and Shanks. It works among the multiples of
/// the small factor, which are a field of q elements; modulo the small factor it tries every value.
template <class K>
class ScalarRoots {
 public:
  ScalarRoots(const OrderFacts& order, const K& one) : order_(order), unit_(one) {
    if (order.small_factor != 1) unit_ = powers_of_odd_power(one * order.small_factor).back();
    for (K c = unit_; powers_.empty() || powers_[size() - 1] == unit_; c += unit_)
      powers_ = powers_of_odd_power(c);
  }

  /// The least x with x^2 = a.
  [[nodiscard]] std::optional<K> of(const K& a) const {
    const K b = a * unit_;
    const K w = power_by_public(b, order_.half_of_t, unit_);
    K root = b * w;
    Search search{*this, std::vector<bool>(size())};
    cancel_error(root * w, 0, size(), search);
    for (std::size_t j = 1; j < size(); ++j) search.multiply_if(j, root, j - 1);

    const K other_unit = 1 - unit_;
    std::optional<K> least;
    for (std::uint32_t i = 0; i < order_.small_factor; ++i, root += other_unit) {
      if (root * root != a) continue;
      for (const K& x : {root, -root}) {
        if (!least || x.encode() < least->encode()) least = x;
      }
    }
    return least;
  }

 private:
  struct Search {
    const ScalarRoots& roots;
    std::vector<bool> bits;

    [[nodiscard]] std::size_t size() const { return bits.size(); }
    void record(std::size_t j, const K& sign) { bits[j] = sign != roots.unit_; }
    void multiply_if(std::size_t j, K& a, std::size_t power) const {
      if (bits[j]) a *= roots.powers_[power];
    }
  };

  [[nodiscard]] std::size_t size() const { return order_.two_adicity; }

  /// c^(t 2^j) for j from 0 to size(). The last is c^(q - 1).
  [[nodiscard]] std::vector<K> powers_of_odd_power(const K& c) const {
    std::vector<K> powers{power_by_public(c, order_.half_of_t, unit_).square() * c};
    while (powers.size() <= size()) powers.push_back(powers.back().square());
    return powers;
  }

  const OrderFacts& order_;
  K unit_;                 // 1 modulo q, and 0 modulo the small factor
  std::vector<K> powers_;  // of a non-square
};

/// The index of the first scalar that has no inverse. If there is none, the time reveals nothing else.
template <class K>
std::optional<std::size_t> first_without_inverse(std::span<const K> ks, const K& one,
                                                 const OrderFacts& order) {
  const bool is_field = order.small_factor == 1;
  const auto lacks_inverse = [&](const K& k) {
    return revealed(is_field ? k.is_zero() : (one * k).inverse_or_zero().is_zero());
  };
  if (!is_field && !lacks_inverse(std::accumulate(ks.begin(), ks.end(), one, std::multiplies<>())))
    return std::nullopt;
  const auto found = std::find_if(ks.begin(), ks.end(), lacks_inverse);
  return found == ks.end() ? std::nullopt : std::optional<std::size_t>(found - ks.begin());
}

/// Montgomery's trick, in constant time, for scalars that all have inverses.
template <class K>
void invert_in_place(std::span<K> ks, const K& one) {
  constexpr std::size_t block_size = 2048;
  WipedVector<K> prefix(std::min(ks.size(), block_size));
  for (; !ks.empty(); ks = ks.subspan(std::min(ks.size(), block_size))) {
    const std::span<K> block = ks.first(std::min(ks.size(), block_size));
    prefix[0] = one * block[0];
    for (std::size_t i = 1; i < block.size(); ++i) prefix[i] = prefix[i - 1] * block[i];
    K inverse = prefix[block.size() - 1].inverse_or_zero();
    for (std::size_t i = block.size() - 1; i > 0; --i)
      inverse *= std::exchange(block[i], inverse * prefix[i - 1]);
    block[0] = inverse;
  }
}

/// invert_each(), for lists of one length.
template <class K>
void invert_scalars(std::span<const K> ks, std::span<K> out, const K& one, const OrderFacts& order) {
  if (const auto bad = first_without_inverse(ks, one, order))
    reject_divisor(revealed(ks[*bad].is_zero()), bad);
  if (ks.data() != out.data()) std::ranges::copy(ks, out.begin());
  invert_in_place(out, one);
}

/// Throws std::invalid_argument for the point at this index, which is not distinct from another.
[[noreturn]] void reject_interpolation_point(std::size_t index, const OrderFacts& order);

/// The product over j ≠ i of (at - x_j)/(x_i - x_j), for each i.
template <class K>
std::vector<K> lagrange(std::span<const K> xs, const K& at, const K& one, const OrderFacts& order) {
  std::vector<K> result(xs.size(), one);
  for (std::size_t i = 0; i < xs.size(); ++i) {
    for (std::size_t j = 0; j < xs.size(); ++j) {
      if (j != i) result[i] *= xs[i] - xs[j];
    }
  }
  if (const auto bad = first_without_inverse<K>(result, one, order)) reject_interpolation_point(*bad, order);
  invert_in_place(std::span(result), one);
  K before = one;
  K after = one;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    result[i] *= before;
    before *= at - xs[i];
  }
  for (std::size_t i = xs.size(); i-- > 0;) {
    result[i] *= after;
    after *= at - xs[i];
  }
  return result;
}

/// The end-to-end encodings of scalars, of `size` bytes each. write(k, out) writes one.
template <class K, class Write>
std::vector<std::uint8_t> encode_scalars(std::span<const K> ks, std::size_t size, const Write& write) {
  std::vector<std::uint8_t> bytes(ks.size() * size);
  for (std::size_t i = 0; i < ks.size(); ++i) write(ks[i], std::span(bytes).subspan(i * size, size));
  return bytes;
}

/// The reverse. read(bytes) gives a Decoded<K>.
template <class K, class Read>
DecodeProgress decode_scalars(Bytes bytes, std::size_t size, std::span<K> out, const Read& read) {
  if (bytes.size() != out.size() * size) return {0, DecodeFailure::wrong_length};
  for (std::size_t i = 0; i < out.size(); ++i) {
    const Decoded<K> k = read(bytes.subspan(i * size, size));
    if (!k) return {i, k.reason()};
    out[i] = *k;
  }
  return {out.size()};
}

}  // namespace char3::detail

#pragma GCC visibility pop
