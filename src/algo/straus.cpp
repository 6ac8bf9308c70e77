#include "algo/straus.hpp"

#include <algorithm>
#include <cstdlib>

namespace char3::algo {
namespace {

/// With room for an exponent that is just too long for one part, as 128 bits are in G1.
std::size_t naf_positions(const Splitting& splitting) { return splitting.length + 3; }

/// out[j] = g^(2j + 1), from out[0] = g.
void odd_powers(const Law& law, const core::Row& out) {
  const auto square = CHAR3_ROOM(law.elements.size, 1);
  law.square(square[0], out[0]);
  for (std::size_t j = 1; j < out.size; ++j) law.elements.multiply(out[j], out[j - 1], square[0]);
}

/// The digits of one part of one exponent, and the odd powers that they choose from.
struct NafColumn {
  const Digit* digits;
  const std::byte* table;
};

}  // namespace

void Straus::power(Product& g, const Exponents& k) const {
  const Bases base{{g.value(), 0, 1}};
  SignedExponent(k[0]).bits <= small_exponent_bits ? small_product(base, k, g) : product(base, k, g);
}

// A fifth of a term's cost is its table.
std::uint64_t Straus::percent_of_cost(std::size_t percent, const Law& law, const Exponents& ks,
                                      std::size_t bits) const {
  const std::uint64_t products =
      std::uint64_t{ks.size()} * cost(law) * (ks.order.bits + 4 * bits) / (5 * ks.order.bits);
  return products * percent / 100;
}

std::size_t NafStraus::cost(const Law& law) const {
  return law.splitting.parts * naf_positions(law.splitting) / (width_ + 1) + 2 * entries();
}

std::size_t NafStraus::bytes(const Law& law) const {
  return law.splitting.parts * (entries() * law.entries.size + naf_positions(law.splitting) * sizeof(Digit));
}

// Returns whether the parts are those of k = k_0 + k_1 μ, whose digits are one bit narrower.
bool NafStraus::recode(const Splitting& splitting, const Exponent& k, const core::Row& parts) const {
  const auto room = CHAR3_ROOM(sizeof(Digit), naf_positions(splitting) + 1);
  const auto recode_part = [&](std::size_t i, std::span<const std::uint64_t> limbs, std::size_t length,
                               std::size_t width) {
    const auto bits = room.as<Digit>().first(length);
    to_bits(limbs, bits);
    to_binary_naf(bits, width, parts.part(i, 1).as<Digit>());
  };
  if (const SignedExponent n(k); n.bits < naf_positions(splitting)) {
    recode_part(0, n.limbs(), n.bits + 1, width_);
    if (n.is_negative) negate(parts.part(0, 1).as<Digit>());
    return false;
  }
  const auto split = CHAR3_ROOM(8 * splitting.limbs_of_part(), splitting.parts);
  std::uint64_t* limbs = split.as<std::uint64_t>().data();
  const bool is_short =
      splitting.to_short_limbs != nullptr && splitting.to_short_limbs(k.limbs().data(), limbs);
  if (!is_short) splitting.to_limbs(k.limbs().data(), limbs);
  for (std::size_t i = 0; i < (is_short ? 2 : split.size); ++i)
    recode_part(i, split.part(i, 1).as<std::uint64_t>(), splitting.length, is_short ? width_ - 1 : width_);
  return is_short;
}

void NafStraus::product(const Bases& bases, const Exponents& ks, Product& result) const {
  const Law& law = result.law;
  const std::size_t terms = ks.size();
  const std::size_t parts = law.splitting.parts;
  const std::size_t positions = naf_positions(law.splitting);
  const std::size_t each = entries();
  const bool has_affine = law.entries.lift != nullptr;
  const auto digits = CHAR3_ROOM_IF(terms == 1, positions * sizeof(Digit), terms * parts);
  const auto tables =
      CHAR3_ROOM_IF(terms == 1, law.entries.size, parts * terms * each);  // by part, then term
  const auto elements =
      CHAR3_ROOM_IF(terms == 1 || !has_affine, law.elements.size, has_affine ? terms * each : 0);
  const auto column_room = CHAR3_ROOM_IF(terms == 1, sizeof(NafColumn), terms * parts);
  const auto are_short = CHAR3_ROOM_IF(terms == 1, sizeof(bool), terms);

  digits.fill_with_zeros();
  const core::Row powers = has_affine ? elements.part(0, terms * each) : tables.part(0, terms * each);
  for (std::size_t i = 0; i < terms; ++i) {
    const bool is_short = are_short.as<bool>()[i] =
        recode(law.splitting, ks[i], digits.part(i * parts, parts));
    const core::Row own = powers.part(i * each, is_short ? each / 2 : each);
    bases(law, own[0], i);
    odd_powers(law, own);
    if (!is_short) continue;
    result.clear();
    result.multiply(law.elements, own[0]);
    power_mu(result);
    own.assign(own.size, result.value());
    odd_powers(law, own.part(own.size, own.size));
  }
  to_entries(law, tables, powers);

  const auto columns = column_room.as<NafColumn>();
  std::size_t count = 0;
  for (std::size_t i = 0; i < terms; ++i) {
    const auto part_of = [&](std::size_t part) { return digits.part(i * parts + part, 1).as<Digit>(); };
    std::size_t used = parts;
    while (used > 1 && is_zero(part_of(used - 1))) --used;
    const bool is_short = are_short.as<bool>()[i];
    for (std::size_t part = 0; part < used; ++part) {
      const std::size_t first = is_short ? i * each + part * each / 2 : (part * terms + i) * each;
      for (std::size_t j = first; part > 0 && !is_short && j < first + each; ++j)
        law.entries.frobenius(tables[j], tables[j - terms * each]);
      columns[count++] = {part_of(part).data(), tables[first]};
    }
  }

  result.clear();
  for (std::size_t position = positions; position-- > 0;) {
    result.raise(1);
    for (const auto& [of_part, table] : columns.first(count)) {
      if (const int digit = of_part[position]; digit != 0)
        result.multiply(law.entries, table + static_cast<std::size_t>(std::abs(digit)) / 2 * tables.stride,
                        digit < 0);
    }
  }
}

std::size_t cost_of_small(const Law& law, std::size_t terms, std::size_t bits) {
  return terms * (law.splitting.radix == 3 ? 5 * bits : 4 * bits + 6) / 12;
}

void small_product(const Bases& bases, const Exponents& ks, Product& result) {
  const Law& law = result.law;
  using Places = std::array<Digit, small_exponent_bits + 1>;
  const auto elements = CHAR3_ROOM_IF(ks.size() == 1, law.elements.size, ks.size());
  core::Scratch<Places> digits(ks.size());
  std::size_t longest = 0;
  for (std::size_t i = 0; i < ks.size(); ++i) {
    bases(law, elements[i], i);
    const SignedExponent k(ks[i]);
    std::size_t place = 0;
    for (int n = static_cast<int>(k.limbs()[0]) * (k.is_negative ? -1 : 1); n != 0; ++place) {
      const int digit = law.splitting.radix == 3 ? (n % 3 + 4) % 3 - 1 : n % 2 == 0 ? 0 : 2 - (n & 3);
      digits[i][place] = static_cast<Digit>(digit);
      n = law.splitting.radix == 3 ? (n - digit) / 3 : (n - digit) / 2;
    }
    longest = std::max(longest, place);
  }

  result.clear();
  for (std::size_t place = longest; place-- > 0;) {
    result.raise(1);
    for (std::size_t i = 0; i < ks.size(); ++i) {
      if (const Digit digit = digits[i][place]; digit != 0)
        result.multiply(law.elements, elements[i], digit < 0);
    }
  }
}

}  // namespace char3::algo
