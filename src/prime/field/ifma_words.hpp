// The words that hold a set of residues on AVX-512 IFMA: one vector for up to eight moduli, or two.
#pragma once

#include "prime/field/ifma.hpp"

namespace char3::prime::ifma {

struct OneVector {
  using Type = Words;

  /// The first words of a list.
  CHAR3_INLINE static constexpr Type of(const std::uint64_t* w) {
    return Type{w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]};
  }
  CHAR3_INLINE static Type all(std::uint64_t word) { return Type{} + word; }

  /// sum plus the low, or the high, 52 bits of a product. Only the low 52 bits of a and b count.
  CHAR3_INLINE static Type plus_low(const Type& sum, const Type& a, const Type& b) {
    return Type(ifma::plus_low(Vector(sum), Vector(a), Vector(b)));
  }
  CHAR3_INLINE static Type plus_high(const Type& sum, const Type& a, const Type& b) {
    return Type(ifma::plus_high(Vector(sum), Vector(a), Vector(b)));
  }
  /// What lies above the low 52 bits, with its sign.
  CHAR3_INLINE static Type carry(const Type& a) { return Type(Vector(a) >> 52); }
};

/// The same over twice the words of W.
template <class W>
struct Twice {
  struct Type {
    typename W::Type first, second;

    CHAR3_INLINE Type operator+(const Type& b) const { return {first + b.first, second + b.second}; }
    CHAR3_INLINE Type operator-(const Type& b) const { return {first - b.first, second - b.second}; }
    CHAR3_INLINE Type operator&(const Type& b) const { return {first & b.first, second & b.second}; }
    CHAR3_INLINE Type operator<<(int shift) const { return {first << shift, second << shift}; }
    CHAR3_INLINE Type operator>>(int shift) const { return {first >> shift, second >> shift}; }
  };

  CHAR3_INLINE static constexpr Type of(const std::uint64_t* words) {
    constexpr std::size_t in_first = sizeof(typename W::Type) / 8;
    return {W::of(words), W::of(words + in_first)};
  }
  CHAR3_INLINE static Type all(std::uint64_t word) { return {W::all(word), W::all(word)}; }
  CHAR3_INLINE static Type plus_low(const Type& sum, const Type& a, const Type& b) {
    return {W::plus_low(sum.first, a.first, b.first), W::plus_low(sum.second, a.second, b.second)};
  }
  CHAR3_INLINE static Type plus_high(const Type& sum, const Type& a, const Type& b) {
    return {W::plus_high(sum.first, a.first, b.first), W::plus_high(sum.second, a.second, b.second)};
  }
  CHAR3_INLINE static Type carry(const Type& a) { return {W::carry(a.first), W::carry(a.second)}; }
};

template <std::size_t Count>
using WordsFor = std::conditional_t<Count <= 8, OneVector, Twice<OneVector>>;

}  // namespace char3::prime::ifma
