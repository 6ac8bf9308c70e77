// Compiled once for each vector kernel, with its instruction set.
#include "ternary/kernels/slices.hpp"

#include <cstring>
#include <deque>
#include <vector>

#include CHAR3_KERNEL_HEADER
#include "core/scratch.hpp"

namespace char3::ternary {
namespace {

using Lanes = CHAR3_KERNEL::Lanes;
using Word = Lanes::Word;
using Coefficient = TritWord<Word>;
constexpr std::size_t words_in_vector = sizeof(Word) / 8;

/// Karatsuba stops at this many coefficients: its sums are bound by memory, and the blocks are not.
constexpr std::size_t largest_block = 32;
/// This many sums stay in registers.
constexpr std::size_t tile = words_in_vector == 8 ? 8 : 4;

/// The least size from n on that halves evenly down to a block.
std::size_t padded_size(std::size_t n) { return n <= largest_block ? n : 2 * padded_size((n + 1) / 2); }

template <int Sign>
void combine(Coefficient* out, const Coefficient* a, const Coefficient* b, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i)
    out[i] = Sign > 0 ? Lanes::add(a[i], b[i]) : Lanes::subtract(a[i], b[i]);
}

/// out[j] = base[j] + Σ b[i] diagonals[j - i + n - 1] for j < Count. A null `base` is zero.
template <std::size_t Count>
void toeplitz_tile(Coefficient* out, const Coefficient* base, const Coefficient* diagonals,
                   const Coefficient* b, std::size_t n) {
  std::array<Coefficient, Count> sums{};
  if (base != nullptr) {
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Count; ++j) sums[j] = base[j];
  }
  for (const Coefficient* row = b + n; row != b; ++diagonals) {
    const Coefficient& factor = *--row;
    CHAR3_UNROLL
    for (std::size_t j = 0; j < Count; ++j) Lanes::accumulate_sliced(sums[j], diagonals[j], factor);
  }
  CHAR3_UNROLL
  for (std::size_t j = 0; j < Count; ++j) {
    Lanes::finish(sums[j]);
    out[j] = sums[j];
  }
}

/// The same for j < n, by the split of toeplitz.hpp. n must be a padded_size(), `out` may be `base`, and
/// `scratch` needs 3 n coefficients.
void toeplitz(Coefficient* out, const Coefficient* base, const Coefficient* diagonals, const Coefficient* b,
              std::size_t n, Coefficient* scratch) {
  const auto base_at = [&](std::size_t j) { return base != nullptr ? base + j : nullptr; };
  if (n <= largest_block) {
    static constexpr auto tiles = []<std::size_t... I>(std::index_sequence<I...>) {
      return std::array{&toeplitz_tile<I + 1>...};
    }
    (std::make_index_sequence<tile>());
    for (std::size_t j = 0, left = (n + tile - 1) / tile; left > 0; --left) {
      const std::size_t count = (n - j) / left;
      tiles[count - 1](out + j, base_at(j), diagonals + j, b, n);
      j += count;
    }
  } else {
    const std::size_t half = n / 2;
    Coefficient* shared = scratch;
    Coefficient* operand = shared + half;
    Coefficient* deeper = operand + n;
    combine<+1>(operand, b, b + half, half);
    toeplitz(shared, nullptr, diagonals + half, operand, half, deeper);
    for (const std::size_t j : {std::size_t{0}, half}) {
      if (base != nullptr) combine<+1>(out + j, base + j, shared, half);
      combine<-1>(operand, diagonals + 2 * j, diagonals + half, n - 1);
      toeplitz(out + j, base != nullptr ? out + j : shared, operand, b + half - j, half, deeper);
    }
  }
}

/// Transposes a 64 × 64 matrix of bits in every 64-bit lane.
void transpose_bits(std::array<Word, 64>& rows) {
  std::uint64_t mask = 0xffffffff;
  for (std::size_t distance = 32; distance > 0; distance /= 2, mask ^= mask << distance) {
    for (std::size_t i = 0; i < 64; i = (i + distance + 1) & ~distance) {
      const Word moved = ((rows[i] >> distance) ^ rows[i + distance]) & mask;
      rows[i] ^= moved << distance;
      rows[i + distance] ^= moved;
    }
  }
}

Word& plane_of(Coefficient& coefficient, std::size_t plane) {
  return plane == 0 ? coefficient.nonzero : coefficient.negative;
}

/// One term of the linear map that is cubing.
struct Term {
  std::uint16_t source;
  bool is_negative;
  bool is_last;  // of its coefficient of the result
};

/// Cubing is one to one, so every coefficient of the result has a term.
std::vector<Term> cubing_terms(std::size_t m, std::size_t k) {
  core::PublicScratch<int> matrix(m * m);
  core::PublicScratch<int> power(m + 3);
  power[0] = 1;
  for (std::size_t i = 0; i < m; ++i) {
    for (std::size_t j = 0; j < m; ++j) matrix[j * m + i] = power[j] % 3;
    for (int step = 0; step < 3; ++step) {  // times t, with t^m = 1 - t^k
      const int top = power[m - 1] % 3;
      std::memmove(&power[1], &power[0], (m - 1) * sizeof(int));
      power[0] = top;
      power[k] += 2 * top;
    }
  }
  std::vector<Term> terms;
  for (std::size_t j = 0; j < m; ++j) {
    for (std::size_t i = 0; i < m; ++i) {
      if (matrix[j * m + i] != 0)
        terms.push_back({static_cast<std::uint16_t>(i), matrix[j * m + i] == 2, false});
    }
    terms.back().is_last = true;
  }
  return terms;
}

thread_local Slices<Lanes>* current_batch = nullptr;

}  // namespace

template <>
struct Slices<Lanes>::State {
  struct Owned : Buffer {
    explicit Owned(std::size_t size) : Buffer{}, memory(size) {}
    core::PublicScratch<Coefficient> memory;
  };

  std::size_t m;
  std::size_t k;
  std::vector<Term> terms = cubing_terms(m, k);
  std::size_t padded = padded_size(m);  // buffers and diagonals keep their padding zero
  core::PublicScratch<Coefficient> scratch{6 * padded};
  std::deque<Owned> buffers{};
  Buffer* free = nullptr;  // the most recently used first, which is still in the cache

  Buffer* take(Slices* owner) {
    if (free == nullptr) {
      Owned& fresh = buffers.emplace_back(padded);
      fresh.coefficients = &fresh.memory[0];
      fresh.owner = owner;
      free = &fresh;
    }
    free->holders = 1;
    return std::exchange(free, free->next_free);
  }
};

template <>
Slices<Lanes>::Slices(int m, int k)
    : state_(new State{static_cast<std::size_t>(m), static_cast<std::size_t>(k)}) {
  current_batch = this;
}

template <>
Slices<Lanes>::~Slices() {
  current_batch = nullptr;
}

template <>
Slices<Lanes>& Slices<Lanes>::current() {
  return *current_batch;
}

template <>
void Slices<Lanes>::recycle(Buffer* buffer) {
  buffer->next_free = std::exchange(state_->free, buffer);
}

template <>
auto Slices<Lanes>::one() -> Buffer* {
  Buffer* out = state_->take(this);
  std::memset(out->coefficients, 0, state_->m * sizeof(Coefficient));
  out->coefficients[0].nonzero = ~Word{};
  return out;
}

template <>
auto Slices<Lanes>::sum(const Buffer& a, const Buffer& b, bool subtract) -> Buffer* {
  Buffer* out = state_->take(this);
  (subtract ? combine<-1> : combine<+1>)(out->coefficients, a.coefficients, b.coefficients, state_->m);
  return out;
}

// The rotated Toeplitz matrix of lane_product() in toeplitz.hpp.
template <>
auto Slices<Lanes>::product(const Buffer& a, const Buffer& b) -> Buffer* {
  const std::size_t m = state_->m;
  const std::size_t k = state_->k;
  const auto copy = [](Coefficient* to, const Coefficient* from, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
  };
  const std::size_t padded = state_->padded;
  Coefficient* diagonals = &state_->scratch[padded - m];
  Coefficient* rotated = &state_->scratch[2 * padded];
  copy(diagonals + m - 1, a.coefficients + k, m - k);
  copy(diagonals + 2 * m - 1 - k, a.coefficients, k);
  for (std::size_t x = m - 1; x-- > 0;)
    diagonals[x] = Lanes::subtract(diagonals[x + m], diagonals[x + m - k]);
  toeplitz(rotated, nullptr, &state_->scratch[0], b.coefficients, padded, rotated + padded);

  Buffer* out = state_->take(this);
  copy(out->coefficients + k, rotated, m - k);
  copy(out->coefficients, rotated + m - k, k);
  return out;
}

template <>
auto Slices<Lanes>::cube(const Buffer& a) -> Buffer* {
  Buffer* out = state_->take(this);
  Coefficient* next = out->coefficients;
  const Coefficient* in = a.coefficients;
  const Coefficient zero{};
  Coefficient total = zero;
  for (const Term term : state_->terms) {
    total = term.is_negative ? Lanes::subtract(total, in[term.source]) : Lanes::add(total, in[term.source]);
    if (term.is_last) *next++ = std::exchange(total, zero);
  }
  return out;
}

// Element e is bit e / words_in_vector of lane e % words_in_vector.
template <>
auto Slices<Lanes>::load(const std::byte* first, std::size_t stride, std::size_t count) -> Buffer* {
  Buffer* out = state_->take(this);
  for (std::size_t word = 0; word < 2 * ((state_->m + 63) / 64); ++word) {
    std::array<Word, 64> rows{};
    for (std::size_t e = 0; e < count; ++e)
      std::memcpy(reinterpret_cast<std::byte*>(&rows) + 8 * e, first + e * stride + 8 * word, 8);
    transpose_bits(rows);
    for (std::size_t i = word / 2 * 64; i < state_->m && i / 64 == word / 2; ++i)
      plane_of(out->coefficients[i], word % 2) = rows[i % 64];
  }
  return out;
}

template <>
void Slices<Lanes>::store(const Buffer& a, bool negate, std::byte* first, std::size_t stride,
                          std::size_t count) const {
  for (std::size_t word = 0; word < 2 * ((state_->m + 63) / 64); ++word) {
    std::array<Word, 64> rows{};
    for (std::size_t i = word / 2 * 64; i < state_->m && i / 64 == word / 2; ++i) {
      Coefficient coefficient = a.coefficients[i];
      if (negate) coefficient.negative ^= coefficient.nonzero;
      rows[i % 64] = plane_of(coefficient, word % 2);
    }
    transpose_bits(rows);
    for (std::size_t e = 0; e < count; ++e)
      std::memcpy(first + e * stride + 8 * word, reinterpret_cast<std::byte*>(&rows) + 8 * e, 8);
  }
}

}  // namespace char3::ternary
