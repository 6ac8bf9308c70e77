// Stands in front of the compiler's <immintrin.h> under CHAR3_EMULATE_AVX512, and gives the kernels' AVX-512
// intrinsics through SIMDe. They are not inlined, which keeps the build short.
#pragma once

#include_next <immintrin.h>
#include <simde/x86/avx512/broadcast.h>
#include <simde/x86/avx512/ternarylogic.h>
#include <simde/x86/avx512/test.h>
#include <simde/x86/gfni.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace emulated {
namespace {

using Words [[gnu::vector_size(64)]] = std::uint64_t;
using HalfWords [[gnu::vector_size(64)]] = std::uint32_t;

template <class T>
[[gnu::always_inline]] inline auto in(const T& argument) {
  if constexpr (sizeof(T) == 64) {
    return std::bit_cast<simde__m512i>(argument);
  } else {
    return argument;
  }
}

template <class Call, class... Arguments>
[[gnu::noinline]] auto call(Call function, const Arguments&... arguments) {
  const auto result = function(in(arguments)...);
  if constexpr (sizeof(result) == 64) {
    return std::bit_cast<__m512i>(result);
  } else {
    return result;
  }
}

// SIMDe 0.7 lacks the rest, or has a shift by 64 in it, so they follow Intel's definitions.

[[gnu::noinline, maybe_unused]] __m512i multishift(std::uint64_t mask, const __m512i& offsets,
                                                   const __m512i& source) {
  auto bytes = std::bit_cast<std::array<std::uint8_t, 64>>(offsets);
  for (int i = 0; i < 64; ++i)
    bytes[i] = mask >> i & 1 ? std::rotr(std::uint64_t(source[i / 8]), bytes[i] & 63) : 0;
  return std::bit_cast<__m512i>(bytes);
}

template <int Shift>
[[gnu::noinline]] __m512i madd52(const __m512i& sum, const __m512i& a, const __m512i& b) {
  constexpr std::uint64_t low = (std::uint64_t{1} << 52) - 1;
  auto result = Words(sum);
  for (int i = 0; i < 8; ++i)
    result[i] += std::uint64_t(__uint128_t{Words(a)[i] & low} * (Words(b)[i] & low) >> Shift) & low;
  return __m512i(result);
}

/// SIMDe's takes each index for an address, and here they may be secret.
[[gnu::noinline, maybe_unused]] __m512i permuted(const __m512i& a, const __m512i& indices, const __m512i& b) {
  Words result{};
  for (std::uint64_t i = 0; i < 16; ++i)
    result |= Words((Words(indices) & 15) == i) & Words(i < 8 ? a : b)[i % 8];
  return __m512i(result);
}

template <class Lanes, int Bits, int Shift>
[[gnu::always_inline]] inline __m512i funnel(const __m512i& low, const __m512i& high) {
  return __m512i(Lanes(low) >> Shift % Bits | Lanes(high) << (Bits - 1 - Shift % Bits) << 1);
}

[[gnu::noinline, maybe_unused]] __m512i masked_load(unsigned mask, const void* from) {
  std::uint64_t words[8]{};
  for (int i = 0; i < 8; ++i) {
    if (mask >> i & 1) std::memcpy(&words[i], static_cast<const char*>(from) + 8 * i, 8);
  }
  return std::bit_cast<__m512i>(words);
}

}  // namespace
}  // namespace emulated

#define CHAR3_SIMDE(name, ...) emulated::call([](auto... x) { return simde##name(x...); }, __VA_ARGS__)
// For an intrinsic that may be a macro, or that ends with an immediate.
#define CHAR3_SIMDE_4(name, last, ...) \
  emulated::call([](auto w, auto x, auto y, auto z) { return simde##name(w, x, y, z, last); }, __VA_ARGS__)

#undef _mm256_mask_ternarylogic_epi64
#undef _mm256_ternarylogic_epi64
#undef _mm512_gf2p8affine_epi64_epi8
#undef _mm512_mask_ternarylogic_epi32
#undef _mm512_mask_ternarylogic_epi64
#undef _mm512_shrdi_epi32
#undef _mm512_shrdi_epi64

#define _mm256_loadu_epi64(from) _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from))
#define _mm256_mask_ternarylogic_epi64(a, mask, b, c, table) \
  CHAR3_SIMDE_4(_mm256_mask_ternarylogic_epi64, table, a, simde__mmask8(mask), b, c)
#define _mm256_ternarylogic_epi64(a, b, c, table) _mm256_mask_ternarylogic_epi64(a, 15, b, c, table)
#define _mm512_gf2p8affine_epi64_epi8(a, matrix, constant) \
  emulated::call([](auto x, auto y) { return simde_mm512_gf2p8affine_epi64_epi8(x, y, constant); }, a, matrix)
#define _mm512_loadu_si512(from) emulated::masked_load(0xff, from)
#define _mm512_madd52hi_epu64 emulated::madd52<52>
#define _mm512_madd52lo_epu64 emulated::madd52<0>
#define _mm512_mask_ternarylogic_epi32(a, mask, b, c, table) \
  CHAR3_SIMDE_4(_mm512_mask_ternarylogic_epi32, table, a, mask, b, c)
#define _mm512_mask_ternarylogic_epi64(a, mask, b, c, table) \
  CHAR3_SIMDE_4(_mm512_mask_ternarylogic_epi64, table, a, mask, b, c)
#define _mm512_maskz_broadcast_i64x4(...) CHAR3_SIMDE(_mm512_maskz_broadcast_i64x4, __VA_ARGS__)
#define _mm512_maskz_loadu_epi64 emulated::masked_load
#define _mm512_maskz_multishift_epi64_epi8 emulated::multishift
#define _mm512_permutex2var_epi64 emulated::permuted
#define _mm512_shrdi_epi32(low, high, shift) emulated::funnel<emulated::HalfWords, 32, shift>(low, high)
#define _mm512_shrdi_epi64(low, high, shift) emulated::funnel<emulated::Words, 64, shift>(low, high)
#define _mm512_test_epi32_mask(...) CHAR3_SIMDE(_mm512_test_epi32_mask, __VA_ARGS__)
#define _mm512_test_epi64_mask(...) CHAR3_SIMDE(_mm512_test_epi64_mask, __VA_ARGS__)
