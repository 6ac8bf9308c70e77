#include "ternary/field/trit_strings.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "algo/recoding.hpp"
#include "core/montgomery.hpp"
#include "ternary/field/fq.hpp"
#include "ternary/kernels/portable.hpp"

namespace char3::ternary {
namespace {

// Both directions move half a word at a time, which leaves room for the trits of an unfinished byte.
constexpr int chunk = 32;

constexpr std::uint64_t low_bits(int count) { return (std::uint64_t{1} << count) - 1; }

constexpr auto planes_of_byte = [] {
  std::array<TritWord<std::uint8_t>, 256> table{};
  for (std::size_t byte = 1; byte < 243; ++byte) {
    table[byte] = {static_cast<std::uint8_t>(2 * table[byte / 3].nonzero + (byte % 3 != 0 ? 1 : 0)),
                   static_cast<std::uint8_t>(2 * table[byte / 3].negative + (byte % 3 == 2 ? 1 : 0))};
  }
  return table;
}();

}  // namespace

void reject_coefficient(std::size_t index, int m) {
  throw std::out_of_range("no coefficient " + std::to_string(index) + " in a field of degree " +
                          std::to_string(m));
}

TritWriter::TritWriter(std::span<std::uint8_t> out) : out_(out.data()) {}

void TritWriter::write(ConstTritWords words, int count) {
  for (int first = 0; first < count; first += chunk) {
    const auto& word = words[static_cast<std::size_t>(first / 64)];
    std::uint64_t nonzero = nonzero_ | (word.nonzero >> first % 64 & low_bits(chunk)) << pending_;
    std::uint64_t negative = negative_ | (word.negative >> first % 64 & low_bits(chunk)) << pending_;
    std::uint8_t* out = out_;
    int left = pending_ + std::min(chunk, count - first);
    for (; left > 0; left -= 5, nonzero >>= 5, negative >>= 5) {
      *out = static_cast<std::uint8_t>(rebased_bits<5, 3>[nonzero & 31] + rebased_bits<5, 3>[negative & 31]);
      if (left < 5) break;
      ++out;
    }
    out_ = out;
    nonzero_ = static_cast<unsigned>(nonzero);
    negative_ = static_cast<unsigned>(negative);
    pending_ = left;
  }
}

void TritWriter::write_trit(int trit) {
  const std::array<TritWord<std::uint64_t>, 1> word{{{trit != 0 ? 1U : 0U, trit == 2 ? 1U : 0U}}};
  write(word, 1);
}

TritReader::TritReader(Bytes bytes) : in_(bytes.data()) {}

void TritReader::read(TritWords words, int count) {
  for (int first = 0; first < count; first += chunk) {
    const int wanted = std::min(chunk, count - first);
    for (; pending_ < wanted; pending_ += 5, ++in_) {
      saw_large_byte_ |= *in_ > 242;
      nonzero_ |= std::uint64_t{planes_of_byte[*in_].nonzero} << pending_;
      negative_ |= std::uint64_t{planes_of_byte[*in_].negative} << pending_;
    }
    auto& word = words[static_cast<std::size_t>(first / 64)];
    word.nonzero |= (nonzero_ & low_bits(wanted)) << first % 64;
    word.negative |= (negative_ & low_bits(wanted)) << first % 64;
    nonzero_ >>= wanted;
    negative_ >>= wanted;
    pending_ -= wanted;
  }
}

int TritReader::read_trit() {
  std::array<TritWord<std::uint64_t>, 1> word{};
  read(word, 1);
  return lowest_nonzero_trit(word);
}

DecodeFailure TritReader::finish() const {
  if (saw_large_byte_) return DecodeFailure::byte_above_242;
  return nonzero_ != 0 ? DecodeFailure::nonzero_padding : DecodeFailure::none;
}

void write_elements(ConstTritWords words, int m, std::span<std::uint8_t> out) {
  const auto each = static_cast<std::size_t>(m + 63) / 64;
  TritWriter writer(out);
  for (; !words.empty(); words = words.subspan(each)) writer.write(words.first(each), m);
}

DecodeFailure read_elements(Bytes bytes, int m, TritWords words) {
  const auto each = static_cast<std::size_t>(m + 63) / 64;
  TritReader reader(bytes);
  for (; !words.empty(); words = words.subspan(each)) reader.read(words.first(each), m);
  return reader.finish();
}

void hash_to_trits(Message message, Message domain_tag, std::uint32_t index, TritWords words, int count) {
  constexpr std::size_t bytes_per_word = 32;  // 64 trits are 102 bits, so the bias is below 2^-128
  std::array<std::uint8_t, 32 + 4> seed{};
  expand_message(message, domain_tag, std::span(seed).first(32));
  core::store_big_endian<1>({index}, std::span(seed).last(4));
  std::vector<std::uint8_t> uniform(bytes_per_word * words.size());
  expand_message(seed, domain_tag, uniform);

  for (std::size_t i = 0; i < words.size(); ++i, count -= 64) {
    std::array<algo::Digit, 64> trits;
    algo::to_trits(core::load_big_endian<4>(Bytes(uniform).subspan(i * bytes_per_word, bytes_per_word)),
                   trits);
    for (int j = 0; j < std::min(64, count); ++j) {
      words[i].nonzero |= std::uint64_t{trits[static_cast<std::size_t>(j)] != 0} << j;
      words[i].negative |= std::uint64_t{trits[static_cast<std::size_t>(j)] == 2} << j;
    }
  }
}

int lowest_nonzero_trit(ConstTritWords words) {
  for (const auto& word : words) {
    if (word.nonzero != 0) return 1 + static_cast<int>(word.negative >> std::countr_zero(word.nonzero) & 1);
  }
  return 0;
}

}  // namespace char3::ternary
