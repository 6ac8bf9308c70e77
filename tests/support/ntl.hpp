// Conversions to NTL, the independent oracle.
#pragma once

#include <NTL/ZZ.h>

#include "support.hpp"

namespace char3::test {

inline NTL::ZZ integer_of(Bytes big_endian) {
  const std::vector<std::uint8_t> reversed(big_endian.rbegin(), big_endian.rend());
  return NTL::ZZFromBytes(reversed.data(), static_cast<long>(reversed.size()));
}

inline NTL::ZZ integer_of(const std::string& decimal) { return NTL::conv<NTL::ZZ>(decimal.c_str()); }

inline std::vector<std::uint8_t> bytes_of(const NTL::ZZ& value, std::size_t size) {
  std::vector<std::uint8_t> bytes(size);
  NTL::BytesFromZZ(bytes.data(), value, static_cast<long>(size));
  return {bytes.rbegin(), bytes.rend()};
}

inline std::string decimal_of(const NTL::ZZ& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

/// Residues that stress carries: 0, 1, p - 1 and its neighbours, limbs of all ones, and seeded random ones.
inline std::vector<NTL::ZZ> awkward_residues(const NTL::ZZ& p, int random_count) {
  NTL::SetSeed(NTL::ZZ(1));
  std::vector<NTL::ZZ> values{NTL::ZZ(0), NTL::ZZ(1), NTL::ZZ(2), p - 1, p - 2, p / 2, p / 2 + 1};
  for (long bits = 64; bits < NumBits(p); bits += 64) {
    const NTL::ZZ power = NTL::power2_ZZ(bits);
    values.insert(values.end(), {power - 1, power, p - power, p / power * power - 1});
  }
  for (int i = 0; i < random_count; ++i) values.push_back(NTL::RandomBnd(p));
  return values;
}

/// g^k by plain square-and-multiply, for k >= 0.
template <class T, class Multiply>
T plain_power(const T& g, const NTL::ZZ& k, T result, const Multiply& multiply) {
  for (long i = NumBits(k); i-- > 0;) {
    result = multiply(result, result);
    if (bit(k, i) != 0) result = multiply(result, g);
  }
  return result;
}

}  // namespace char3::test
