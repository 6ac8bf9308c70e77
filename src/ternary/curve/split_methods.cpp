#include "ternary/curve/split_methods.hpp"

#include <cstdlib>

namespace char3::ternary {
namespace {

using algo::Digit;
using algo::Law;
using algo::Product;

/// Algorithm 1 of Granger, Page and Stam: g^(i + jq) for |i|, |j| <= 2, in affine form. The paper's five
/// inversions are shared here.
class PairTable {
 public:
  /// The entries that its room must hold.
  static constexpr std::size_t size = 25;

  PairTable(const Law& law, const void* g, const core::Row& room) : entries_(room) {
    constexpr std::array<std::array<int, 2>, 6> exponents{{{1, 0}, {2, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 2}}};
    const auto seeds = CHAR3_ROOM(law.elements.size, 6);
    seeds.assign(0, g);
    law.square(seeds[1], g);
    law.elements.frobenius(seeds[5], g);
    law.elements.multiply(seeds[2], g, seeds[5]);
    law.elements.multiply(seeds[3], seeds[2], seeds[5]);
    law.elements.multiply(seeds[4], seeds[2], g);
    law.square(seeds[5], seeds[2]);
    const auto affine = CHAR3_ROOM(law.entries.size, 7);
    algo::to_entries(law, affine, seeds);

    for (std::size_t seed = 0; seed < 6; ++seed) {
      auto [i, j] = exponents[seed];
      std::array images{affine[seed], affine[6]};
      for (int turn = 0; turn < 6; ++turn, std::swap(images[0], images[1])) {
        if (std::abs(i) <= 2 && std::abs(j) <= 2) entries_.assign(index(i, j), images[0]);
        law.entries.frobenius(images[1], images[0]);  // (i, j)^q = (-j, i + j)
        j += i;
        i -= j;
      }
    }
  }

  /// Not for (0, 0).
  const void* operator()(int i, int j) const { return entries_[index(i, j)]; }

 private:
  static std::size_t index(int i, int j) {
    const int position = 5 * (i + 2) + j + 2;
    return static_cast<std::size_t>(position);
  }

  core::Row entries_;
};

/// Method 4: both halves in generalised non-adjacent form, so 3m/8 mixed products on average.
void power_by_frobenius(Product& g, const PairTable& table, const algo::Exponent& k) {
  const auto parts = CHAR3_ROOM(g.law.splitting.trits_of_part() * sizeof(Digit), 2);
  g.law.splitting.to_trits(k, parts.as<Digit>());
  const auto k0 = parts.part(0, 1).as<Digit>();
  const auto k1 = parts.part(1, 1).as<Digit>();
  algo::to_generalized_naf(k0, 1);
  algo::to_generalized_naf(k1, 1);
  for (std::size_t i = k0.size(); i-- > 0;) {
    g.raise(1);
    if (k0[i] != 0 || k1[i] != 0) g.multiply(g.law.entries, table(k0[i], k1[i]));
  }
}

/// Cube-and-multiply-always on balanced trits: where both are zero, the product is computed and dropped.
/// The sequence of group operations is fixed, but the field arithmetic does not run in constant time.
void power_always(Product& g, const PairTable& table, const algo::Exponent& k) {
  const Law& law = g.law;
  const algo::Windows windows{&law.splitting, 1};
  const auto room = CHAR3_ROOM(sizeof(Digit), windows.places());
  const auto digits = room.as<Digit>();
  windows.recode(k, digits);
  const auto values = CHAR3_ROOM(law.elements.size, 2);
  law.identity(values[0]);
  std::size_t at = 0;
  for (std::size_t i = windows.count(); i-- > 0;) {
    const int d0 = digits[i];
    const int d1 = digits[windows.count() + i];
    const bool is_zero = d0 == 0 && d1 == 0;
    law.raise(values[at ^ 1], values[at]);
    law.entries.multiply(values[at], values[at ^ 1], table(is_zero ? 1 : d0, d1));
    at ^= is_zero ? 1 : 0;
  }
  g.multiply(law.elements, values[at]);
}

/// g^(q^unit). That is g itself, or one of the two elements of `spare`.
const void* times_unit(const Law& law, const void* g, int unit, const core::Row& spare) {
  unit = (unit % 6 + 6) % 6;
  std::size_t next = 0;
  const auto apply = [&](algo::Map map) {
    map(spare[next], g);
    g = spare[next];
    next ^= 1;
  };
  for (int i = 0; i < unit % 3; ++i) apply(law.elements.frobenius);
  if (unit >= 3) apply(law.elements.inverse);
  return g;
}

std::size_t digits_in_theta(const Law& law) {
  return 2 * law.splitting.trits_of_part() + UnitWindows::max_width + 1;
}

}  // namespace

std::size_t UnitStraus::width() const { return m_ < (is_tau_ ? 90 : 190) ? 3 : 4; }
std::size_t UnitStraus::orbits() const {
  return static_cast<std::size_t>(algo::integer_power(3, width() - 2));
}
std::size_t UnitStraus::entries() const { return is_tau_ ? orbits() : 2 * orbits(); }

std::size_t UnitStraus::cost(const Law& /*law*/) const {
  return 5 * (2 * static_cast<std::size_t>(m_) / (2 * width() + 1) + entries()) / 4;
}

std::size_t UnitStraus::bytes(const Law& law) const {
  return entries() * law.elements.size + digits_in_theta(law) * sizeof(UnitDigit);
}

// From its first entry.
void UnitStraus::fill_table(const Law& law, const core::Row& table, const core::Row& spare) const {
  const auto entry = [&](UnitDigit digit, std::size_t side) {
    return times_unit(law, table[static_cast<std::uint8_t>(digit.orbit)], digit.unit,
                      spare.part(2 * side, 2));
  };
  for (std::size_t orbit = 1; orbit < orbits(); ++orbit) {
    const auto [left, right] = UnitWindows::of_width(width()).summands(orbit);
    law.elements.multiply(table[orbit], entry(left, 0), entry(right, 1));
  }
  for (std::size_t j = orbits(); j < table.size; ++j) {
    law.elements.frobenius(spare[0], table[j - orbits()]);
    law.elements.frobenius(spare[1], spare[0]);
    law.elements.multiply(table[j], spare[0], spare[1]);
  }
}

void UnitStraus::product(const algo::Bases& bases, const algo::Exponents& ks, Product& result) const {
  const Law& law = result.law;
  const std::size_t terms = ks.size();
  const std::size_t each = entries();
  const std::size_t count = digits_in_theta(law);
  const auto tables = CHAR3_ROOM_IF(terms == 1, law.elements.size, terms * each);
  const auto room = CHAR3_ROOM_IF(terms == 1, count * sizeof(UnitDigit), terms);
  const auto parts = CHAR3_ROOM(law.splitting.trits_of_part() * sizeof(Digit), 2);
  const auto spare = CHAR3_ROOM(law.elements.size, 4);
  for (std::size_t i = 0; i < terms; ++i) {
    law.splitting.to_trits(ks[i], parts.as<Digit>());
    UnitWindows::of_width(width()).recode(parts.part(0, 1).as<Digit>(), parts.part(1, 1).as<Digit>(),
                                          room.part(i, 1).as<UnitDigit>());
    bases(law, tables[i * each], i);
    fill_table(law, tables.part(i * each, each), spare);
  }

  // τ = -b(1 + q^∓1) for m = ±1 modulo 3, which is θ times a unit. And θ^2 = ζ^3 3.
  const int unit_of_step = is_tau_ ? (m_ % 3 == 1 ? 2 : 1) - (b_ == 1 ? 3 : 0) : 3;
  int owed = 0;
  const auto catch_up = [&] {
    if (owed > 0) result.apply([&](void* out, const void* g) { steps_(out, g, owed); });
    owed = 0;
  };
  const UnitDigit* digits = room.as<UnitDigit>().data();
  result.clear();
  for (std::size_t position = is_tau_ ? count : count / 2; position-- > 0;) {
    ++owed;
    for (std::size_t i = 0; i < terms; ++i) {
      const UnitDigit* own = digits + i * count + (is_tau_ ? position : 2 * position);
      const bool is_odd = !is_tau_ && own[0].orbit < 0;
      const UnitDigit digit = own[is_odd ? 1 : 0];
      if (digit.orbit < 0) continue;
      catch_up();
      const void* entry = tables[i * each + (is_odd ? each / 2 : 0) + static_cast<std::uint8_t>(digit.orbit)];
      result.multiply(law.elements,
                      times_unit(law, entry, digit.unit + unit_of_step * static_cast<int>(position), spare));
    }
  }
  catch_up();
}

void split_power(Product& g, const algo::Exponents& k, Method method, const UnitStraus& units) {
  if (method != Method::frobenius && method != Method::always) return units.power(g, k);
  const auto room = CHAR3_ROOM(g.law.entries.size, PairTable::size);
  const PairTable table(g.law, g.value(), room);
  g.clear();
  (method == Method::always ? power_always : power_by_frobenius)(g, table, k[0]);
}

void multiply_point(Product& p, const algo::Exponents& k, Method method, const UnitStraus& units,
                    const UnitStraus& tau) {
  if (algo::is_digit_method(method)) return algo::power_by_digits(p, k[0].limbs(), method);
  if (method != Method::automatic && method != Method::tau) return split_power(p, k, method, units);
  // If k fits one part, its trits are half as many as the digits of its expansion in τ.
  const algo::SignedExponent n(k[0]);
  if (method == Method::tau || n.bits <= algo::small_exponent_bits ||
      n.bits * 631 > 1000 * (p.law.splitting.length - 1))
    return tau.power(p, k);
  if (n.is_negative) p.apply(p.law.elements.inverse);
  algo::power_by_digits(p, n.limbs(), Method::ternary);
}

}  // namespace char3::ternary
