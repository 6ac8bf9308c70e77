// Compiled once for each vector kernel, with its instruction set.
#include "ternary/kernels/slices.hpp"

#include <cstring>
#include <deque>
#include <vector>

#include CHAR3_KERNEL_HEADER
#include "core/scratch.hpp"
#include "ternary/kernels/sliced_toeplitz.hpp"

namespace char3::ternary {
namespace {

using Lanes = CHAR3_KERNEL::Lanes;
using Word = Lanes::Word;
using Coefficient = Column<Lanes>;
using Toeplitz = SlicedToeplitz<Lanes>;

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
  return plane == 0 ? coefficient.trits.nonzero : coefficient.trits.negative;
}

/// One term of the linear map that is cubing.
struct Term {
  std::uint16_t source;
  bool is_negative;
  bool is_last;  // of its coefficient of the result
};

void copy(Coefficient* to, const Coefficient* from, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
}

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

/// Products by the rotated Toeplitz matrix of lane_product() in toeplitz.hpp, and their working memory.
struct Multiplier {
  using Buffer = Slices<Lanes>::Buffer;

  std::size_t m;
  std::size_t k;
  std::array<SplitPlan, 2> plans{SplitPlan::of<Lanes>(m, 1), SplitPlan::of<Lanes>(m, 2)};
  // Buffers and diagonals keep their padding zero.
  std::size_t padded = plans[0].size() > plans[1].size() ? plans[0].size() : plans[1].size();
  core::PublicScratch<Coefficient> diagonals{4 * padded};
  core::PublicScratch<Coefficient> rotated{2 * padded};
  core::PublicScratch<Coefficient> scratch{SplitPlan{0, 0, padded}.scratch()};

  template <std::size_t Parts>
  std::array<Buffer*, Parts> product(const std::array<const Buffer*, Parts>& a,
                                     const std::array<const Buffer*, Parts>& b,
                                     const std::array<Buffer*, Parts>& out) {
    const SplitPlan& plan = plans[Parts - 1];
    Toeplitz::Vector<Parts> results;
    Toeplitz::Input<Parts> matrix;
    Toeplitz::Input<Parts> vector;
    for (std::size_t part = 0; part < Parts; ++part) {
      Coefficient* d = &diagonals[(2 * part + 1) * padded - m];
      copy(d + m - 1, a[part]->coefficients + k, m - k);
      copy(d + 2 * m - 1 - k, a[part]->coefficients, k);
      for (std::size_t x = m - 1; x-- > 0;) d[x] = d[x + m] - d[x + m - k];
      results[part] = &rotated[part * padded];
      matrix[part] = d - (plan.size() - m);
      vector[part] = b[part]->coefficients;
    }
    Toeplitz::product<Parts>(plan, results, matrix, vector, &scratch[0]);
    for (std::size_t part = 0; part < Parts; ++part) {
      copy(out[part]->coefficients + k, results[part], m - k);
      copy(out[part]->coefficients, results[part] + m - k, k);
    }
    return out;
  }
};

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
  Multiplier multiplier{m, k};
  std::deque<Owned> buffers{};
  Buffer* zero = nullptr;
  Buffer* one = nullptr;
  Buffer* free = nullptr;  // the most recently used first, which is still in the cache

  Buffer* take(Slices* owner) {
    if (free == nullptr) {
      Owned& fresh = buffers.emplace_back(multiplier.padded);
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
  state_->zero = state_->take(this);
  state_->one = state_->take(this);
  state_->one->coefficients[0].trits.nonzero = ~Word{};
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
auto Slices<Lanes>::zero() const -> const Buffer& {
  return *state_->zero;
}

template <>
auto Slices<Lanes>::one() -> Buffer* {
  ++state_->one->holders;
  return state_->one;
}

template <>
auto Slices<Lanes>::unfilled() -> Buffer* {
  return state_->take(this);
}

template <>
auto Slices<Lanes>::sum(const Buffer& a, const Buffer& b, bool subtract) -> Buffer* {
  Buffer* out = state_->take(this);
  (subtract ? Toeplitz::combine<-1> : Toeplitz::combine<+1>)(out->coefficients, a.coefficients,
                                                             b.coefficients, state_->m);
  return out;
}

template <>
auto Slices<Lanes>::product(const Buffer& a, const Buffer& b) -> Buffer* {
  return state_->multiplier.product<1>({&a}, {&b}, {unfilled()})[0];
}

template <>
auto Slices<Lanes>::product(const std::array<const Buffer*, 2>& a, const std::array<const Buffer*, 2>& b)
    -> std::array<Buffer*, 2> {
  return state_->multiplier.product<2>(a, b, {unfilled(), unfilled()});
}

template <>
auto Slices<Lanes>::chosen(std::span<const Choice> choices) -> Buffer* {
  Word negated{};
  for (const Choice& choice : choices) negated |= choice.is_negated ? choice.mask->bits : Word{};
  Buffer* out = state_->take(this);
  for (std::size_t i = 0, m = state_->m; i < m; ++i) {
    TritWord<Word> trits{};
    for (const Choice& choice : choices) {
      const auto& [nonzero, negative] = choice.buffer->coefficients[i].trits;
      trits = {trits.nonzero | (nonzero & choice.mask->bits),
               trits.negative | (negative & choice.mask->bits)};
    }
    out->coefficients[i] = {{trits.nonzero, trits.negative ^ (trits.nonzero & negated)}};
  }
  return out;
}

template <>
auto Slices<Lanes>::cube(const Buffer& a) -> Buffer* {
  Buffer* out = state_->take(this);
  Coefficient* next = out->coefficients;
  const Coefficient* in = a.coefficients;
  for (auto term = state_->terms.begin(), end = state_->terms.end(); term != end; ++term) {
    Coefficient total = term->is_negative ? -in[term->source] : in[term->source];
    while (!term->is_last) {
      ++term;
      total = term->is_negative ? total - in[term->source] : total + in[term->source];
    }
    *next++ = total;
  }
  return out;
}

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
      Coefficient coefficient = negate ? -a.coefficients[i] : a.coefficients[i];
      rows[i % 64] = plane_of(coefficient, word % 2);
    }
    transpose_bits(rows);
    for (std::size_t e = 0; e < count; ++e)
      std::memcpy(first + e * stride + 8 * word, reinterpret_cast<std::byte*>(&rows) + 8 * e, 8);
  }
}

}  // namespace char3::ternary
