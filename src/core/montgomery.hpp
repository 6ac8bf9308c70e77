// Constant-time arithmetic modulo an odd p < R/2, in portable C++. R is 2^(64 N).
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/natural.hpp>

#include "core/select.hpp"
#include "platform/products.hpp"

namespace char3::core {

using detail::DoubleLimb;
using detail::Limbs;
using detail::Natural;

/// out = a + b on N limbs; returns the carry. `out` may be an input, here and below. GCC can compile
/// __builtin_add_overflow to a branch, so these use double limbs.
template <std::size_t N>
CHAR3_INLINE std::uint64_t add_limbs(std::uint64_t* out, const std::uint64_t* a, const std::uint64_t* b,
                                     std::uint64_t carry = 0) {
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) {
    const DoubleLimb sum = DoubleLimb{a[i]} + b[i] + carry;
    out[i] = static_cast<std::uint64_t>(sum);
    carry = static_cast<std::uint64_t>(sum >> 64);
  }
  return carry;
}

/// out = a - b on N limbs; returns the borrow.
template <std::size_t N>
CHAR3_INLINE std::uint64_t subtract_limbs(std::uint64_t* out, const std::uint64_t* a,
                                          const std::uint64_t* b) {
  std::uint64_t borrow = 0;
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) {
    const DoubleLimb difference = DoubleLimb{a[i]} - b[i] - borrow;
    out[i] = static_cast<std::uint64_t>(difference);
    borrow = static_cast<std::uint64_t>(difference >> 64) & 1;
  }
  return borrow;
}

template <std::size_t N>
CHAR3_INLINE bool is_less(const Limbs<N>& a, const Limbs<N>& b) {
  Limbs<N> difference;
  return subtract_limbs<N>(difference.data(), a.data(), b.data()) != 0;
}

template <std::size_t N>
CHAR3_INLINE bool are_equal(const Limbs<N>& a, const Limbs<N>& b) {
  std::uint64_t difference = 0;
  for (std::size_t i = 0; i < N; ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

template <std::size_t N>
Limbs<2 * N> multiply_limbs(const Limbs<N>& a, const Limbs<N>& b) {
  Limbs<2 * N> product{};
  CHAR3_UNROLL
  for (std::size_t i = 0; i < N; ++i) {
    std::uint64_t carry = 0;
    CHAR3_UNROLL
    for (std::size_t j = 0; j < N; ++j) {
      const DoubleLimb term = platform::multiply_add(a[i], b[j], product[i + j], carry);
      product[i + j] = static_cast<std::uint64_t>(term);
      carry = static_cast<std::uint64_t>(term >> 64);
    }
    product[i + N] = carry;
  }
  return product;
}

/// Between a limb and the word that its big-endian bytes make in memory.
CHAR3_INLINE std::uint64_t big_endian(std::uint64_t word) {
  return std::endian::native == std::endian::big ? word : __builtin_bswap64(word);
}

/// At most 8 N big-endian bytes.
template <std::size_t N>
CHAR3_INLINE Limbs<N> load_big_endian(Bytes bytes) {
  Limbs<N> limbs{};
  const std::size_t whole = bytes.size() / 8;
  for (std::size_t i = 0; i < N && i < whole; ++i) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[bytes.size() - 8 * (i + 1)], 8);
    limbs[i] = big_endian(word);
  }
  for (std::size_t i = 0; whole < N && i < bytes.size() % 8; ++i) limbs[whole] = limbs[whole] << 8 | bytes[i];
  return limbs;
}

template <std::size_t N>
CHAR3_INLINE void store_big_endian(const Limbs<N>& limbs, std::span<std::uint8_t> bytes) {
  const std::size_t whole = bytes.size() / 8;
  const std::size_t rest = bytes.size() % 8;
  for (std::size_t i = 0; i < N && i < whole; ++i) {
    const std::uint64_t word = big_endian(limbs[i]);
    std::memcpy(&bytes[bytes.size() - 8 * (i + 1)], &word, 8);
  }
  for (std::size_t i = 0; whole < N && i < rest; ++i)
    bytes[i] = static_cast<std::uint8_t>(limbs[whole] >> 8 * (rest - 1 - i));
}

/// The assembly relies on the order of the first four members.
template <std::size_t N>
struct Modulus {
  Limbs<N> p;
  std::uint64_t minus_inverse = 1;  // -1/p modulo 2^64
  Limbs<N> complement;              // R - p
  Limbs<N> inverse_of_word{};       // 1/2^64 mod p
  Limbs<N> r1{};                    // R mod p
  Limbs<N> r2{};                    // R^2 mod p
  std::size_t bits;

  constexpr explicit Modulus(const Natural<N>& modulus)
      : p(modulus.limbs), complement((-modulus).limbs), bits(modulus.bit_length()) {
    for (int i = 0; i < 6; ++i) minus_inverse *= 2 + p[0] * minus_inverse;  // Newton's iteration
    const auto multiple = modulus.template resized<N + 1>() * Natural<N + 1>(Limbs<N + 1>{minus_inverse}) + 1;
    std::copy_n(&multiple.limbs[1], N, inverse_of_word.begin());
    r1 = power_of_two(64 * N).limbs;
    r2 = power_of_two(128 * N).limbs;
  }

  /// 2^exponent mod p, for an exponent up to 128 N + 62.
  [[nodiscard]] constexpr Natural<N> power_of_two(std::size_t exponent) const {
    using Long = Natural<2 * N + 1>;
    return (Long::power_of_two(exponent) % Natural<N>(p).template resized<2 * N + 1>()).template resized<N>();
  }

  /// a + b for M = N, or for M = 2 N the same modulo p R. Operands and result are reduced.
  template <std::size_t M>
  [[nodiscard]] Limbs<M> add(const Limbs<M>& a, const Limbs<M>& b) const {
    Limbs<M> sum;
    add_limbs<M>(sum.data(), a.data(), b.data());
    subtract_p_if_above(sum.data() + M - N);
    return sum;
  }

  /// a - b, likewise.
  template <std::size_t M>
  [[nodiscard]] Limbs<M> subtract(const Limbs<M>& a, const Limbs<M>& b) const {
    Limbs<M> difference;
    add_p_if(subtract_limbs<M>(difference.data(), a.data(), b.data()), difference.data() + M - N);
    return difference;
  }

  /// A number below a's bound that is a/2 modulo p.
  template <std::size_t M>
  [[nodiscard]] Limbs<M> halve(Limbs<M> a) const {
    const std::uint64_t mask = mask_of(a[0] & 1);
    Limbs<M> masked{};
    for (std::size_t i = 0; i < N; ++i) masked[i] = p[i] & mask;
    add_limbs<M>(a.data(), a.data(), masked.data());
    for (std::size_t i = 0; i < M; ++i) a[i] = a[i] >> 1 | (i + 1 < M ? a[i + 1] << 63 : 0);
    return a;
  }

  /// a / R mod p, for a < p R.
  [[nodiscard]] Limbs<N> reduce(Limbs<2 * N> a) const {
    Limbs<N> carries;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < N; ++i) {
      const std::uint64_t factor = a[i] * minus_inverse;
      std::uint64_t carry = 0;
      CHAR3_UNROLL
      for (std::size_t j = 0; j < N; ++j) {
        const DoubleLimb term = platform::multiply_add(factor, p[j], a[i + j], carry);
        a[i + j] = static_cast<std::uint64_t>(term);
        carry = static_cast<std::uint64_t>(term >> 64);
      }
      carries[i] = carry;
    }
    add_limbs<N>(carries.data(), carries.data(), a.data() + N);  // < 2p
    subtract_p_if_above(carries.data());
    return carries;
  }

  /// a b / R mod p, for a b < p R.
  [[nodiscard]] Limbs<N> multiply(const Limbs<N>& a, const Limbs<N>& b) const {
    return reduce(multiply_limbs(a, b));
  }

  /// A big-endian integer of any length, modulo p.
  [[nodiscard]] CHAR3_NOINLINE Limbs<N> residue(Bytes bytes) const {
    Limbs<N> value{};
    for (std::size_t size = bytes.size() % (8 * N); !bytes.empty();
         bytes = bytes.subspan(size), size = 8 * N) {
      value = add(shared_product(value, r2), shared_product(load_big_endian<N>(bytes.first(size)), r1));
    }
    return value;
  }

 private:
  [[nodiscard]] CHAR3_NOINLINE Limbs<N> shared_product(const Limbs<N>& a, const Limbs<N>& b) const {
    return multiply(a, b);
  }

  CHAR3_INLINE void add_p_if(std::uint64_t bit, std::uint64_t* a) const {
    const std::uint64_t mask = mask_of(bit);
    Limbs<N> masked;
    CHAR3_UNROLL
    for (std::size_t i = 0; i < N; ++i) masked[i] = p[i] & mask;
    add_limbs<N>(a, a, masked.data());
  }

  CHAR3_INLINE void subtract_p_if_above(std::uint64_t* a) const {
    add_p_if(subtract_limbs<N>(a, a, p.data()), a);
  }
};

}  // namespace char3::core
