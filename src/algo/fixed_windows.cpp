#include "algo/fixed_windows.hpp"

#include "algo/buckets.hpp"

namespace char3::algo {

void fill_window_tables(const Law& law, const void* g, std::size_t entries, const core::Row& tables) {
  const bool has_affine = law.entries.lift != nullptr;
  const auto elements = CHAR3_ROOM(law.elements.size, has_affine ? entries : 0);
  const core::Row powers = has_affine ? elements.part(0, entries) : tables.part(0, entries);
  powers.assign(0, g);
  consecutive_powers(law, powers);
  to_entries(law, tables, powers);
  for (std::size_t i = entries; i < tables.size; ++i) law.entries.frobenius(tables[i], tables[i - entries]);
}

void Regular::power(Product& g, const Exponents& ks, bool is_secret) const {
  const Law& law = g.law;
  const Windows windows{&law.splitting, width};
  const std::size_t entries = windows.largest();
  const std::size_t count = windows.count();
  const auto digits = CHAR3_ROOM(lanes * sizeof(Digit), windows.places());
  windows.recode_in_lanes(ks, lanes, digits.as<Digit>());
  const auto tables = CHAR3_ROOM_IF(lanes == 1, law.entries.size, windows.parts * entries);
  fill_window_tables(law, g.value(), entries, tables);

  const auto entry = CHAR3_ROOM(law.entries.size, 1);
  g.clear();
  for (std::size_t window = count; window-- > 0;) {
    g.raise(width);
    for (std::size_t part = 0; part < windows.parts; ++part) {
      const auto chosen = digits.part(part * count + window, 1).as<Digit>();
      if (!is_secret && is_zero(chosen)) continue;
      look_up(entry[0], tables[part * entries], entries, chosen.data());
      g.multiply(law.entries, entry[0]);
    }
  }
}

void Regular::product(const detail::Addresses& bases, void (*load)(void* out, const detail::Addresses& terms),
                      const Exponents& ks, Product& result) const {
  const Law& law = result.law;
  const Windows windows{&law.splitting, width};
  const core::Room room(BucketRow::stride_for(law), BucketRow::size_for(law, windows.places()));
  BucketRow columns(law, room);
  const core::Room table(law.entries.size, windows.largest());
  const auto digits = CHAR3_ROOM(lanes * sizeof(Digit), windows.places());
  const auto spare = CHAR3_ROOM(law.elements.size, 1);
  core::for_each_block(ks.size(), lanes, [&](std::size_t begin, std::size_t size) {
    windows.recode_in_lanes(ks.subspan(begin, size), lanes, digits.as<Digit>());
    load(spare[0], bases.subspan(begin, size));
    fill_window_tables(law, spare[0], table.size, table);
    for (std::size_t place = 0; place < digits.size; ++place) {
      look_up(spare[0], table[0], table.size, digits.part(place, 1).as<Digit>().data());
      columns.multiply(place, law.entries, spare[0]);
    }
  });

  // Horner's rule along the windows, and within each along the parts.
  for (std::size_t window = windows.count(); ks.size() > 0 && window-- > 0;) {
    for (std::size_t part = windows.parts - 1; part-- > 0;) {
      law.elements.frobenius(spare[0], columns.value((part + 1) * windows.count() + window));
      columns.multiply(part * windows.count() + window, law.elements, spare[0]);
    }
    result.raise(width);
    result.multiply(law.elements, columns.value(window));
  }
}

void FixedBaseTable::fill(Product& g, void* table) const {
  const Law& law = g.law;
  const core::Row entries{static_cast<std::byte*>(table), law.entries.size, size()};
  const core::Room powers(law.elements.size, windows.largest());
  for (std::size_t first = 0; first < entries.size; first += powers.size) {
    powers.assign(0, g.value());
    consecutive_powers(law, powers);
    to_entries(law, entries.part(first, powers.size), powers);
    g.raise(windows.width);
  }
}

TableRows::TableRows(const Law& law, const void* table, const Windows& windows)
    : form(law.entries),
      first(static_cast<const std::byte*>(table)),
      entries(windows.largest()),
      count(windows.count()) {}

const void* TableRows::image(std::size_t part, std::size_t window, int digit, const core::Row& spare) const {
  const void* entry = (*this)(window, digit);
  for (std::size_t i = 0; i < part; entry = spare[i++ % 2]) form.frobenius(spare[i % 2], entry);
  return entry;
}

namespace {

/// Multiplies in the entries of one part.
void multiply_entries(const TableRows& rows, Digits digits, LookUp look_up, Product& result) {
  const Factors& form = result.law.entries;
  const auto entry = CHAR3_ROOM(form.size, 1);
  for (std::size_t window = 0; window < rows.count; ++window) {
    if (look_up != nullptr) {
      look_up(entry[0], rows(window), rows.entries, &digits[window]);
      result.multiply(form, entry[0]);
    } else if (digits[window] != 0) {
      result.multiply(form, rows(window, digits[window]), digits[window] < 0);
    }
  }
}

/// Those of all parts, where each lane gathers a product of its own.
void multiply_entries_in_lanes(const TableRows& rows, Digits digits, Product& result) {
  const Law& law = result.law;
  const auto room = CHAR3_ROOM(BucketRow::stride_for(law), BucketRow::size_for(law, law.entries.lanes));
  const auto images = CHAR3_ROOM(law.entries.size, 2);
  BucketRow partial(law, room);
  std::size_t lane = 0;
  for (std::size_t part = 0; part < law.splitting.parts; ++part) {
    for (std::size_t window = 0; window < rows.count; ++window) {
      const Digit digit = digits[part * rows.count + window];
      if (digit == 0) continue;
      partial.multiply_soon(lane, rows.image(part, window, digit, images), digit < 0);
      if (++lane == law.entries.lanes) lane = 0;
    }
  }
  partial.flush();
  for (lane = 0; lane < law.entries.lanes && partial.value(lane) != nullptr; ++lane)
    result.multiply(law.elements, partial.value(lane));
}

}  // namespace

void FixedBaseTable::power(const void* table, const Exponent& k, LookUp look_up, Product& result) const {
  const Law& law = result.law;
  const TableRows rows(law, table, windows);
  const auto room = CHAR3_ROOM(sizeof(Digit), windows.places());
  const auto digits = room.as<Digit>();
  if (look_up == nullptr && windows.recode_short(k, digits)) {
    multiply_entries(rows, digits.subspan(rows.count), nullptr, result);
    power_mu(result);
    return multiply_entries(rows, digits, nullptr, result);
  }
  windows.recode(k, digits);
  if (look_up == nullptr && law.entries.lanes > 1) return multiply_entries_in_lanes(rows, digits, result);
  for (std::size_t part = windows.parts; part-- > 0;) {  // Horner's rule
    result.apply(law.elements.frobenius);
    multiply_entries(rows, digits.subspan(part * rows.count), look_up, result);
  }
}

void FixedBaseTable::power_each(const Law& law, const void* table, const Exponents& ks,
                                const core::Row& out) const {
  if (law.entries.lanes == 1 || ks.size() < law.entries.lanes) {
    const auto room = CHAR3_ROOM(law.elements.size, Product::room_size);
    for (std::size_t i = 0; i < ks.size(); ++i) {
      Product result(law, room[0]);
      power(table, ks[i], nullptr, result);
      out.assign(i, result.value());
    }
    return;
  }

  const TableRows rows(law, table, windows);
  const core::Room digits(ks.size() * sizeof(Digit), windows.places());
  windows.recode_in_lanes(ks, ks.size(), digits.as<Digit>());
  const auto images = CHAR3_ROOM(law.entries.size, 2);
  const core::Room room(BucketRow::stride_for(law), BucketRow::size_for(law, ks.size()));
  BucketRow powers(law, room);
  for (std::size_t place = 0; place < digits.size; ++place) {
    const auto chosen = digits.part(place, 1).as<Digit>();
    for (std::size_t i = 0; i < ks.size(); ++i) {
      if (chosen[i] == 0) continue;
      const void* entry = rows.image(place / rows.count, place % rows.count, chosen[i], images);
      powers.multiply_soon(i, entry, chosen[i] < 0);
    }
  }
  powers.flush();
  for (std::size_t i = 0; i < ks.size(); ++i)
    powers.value(i) != nullptr ? out.assign(i, powers.value(i)) : law.identity(out[i]);
}

}  // namespace char3::algo
