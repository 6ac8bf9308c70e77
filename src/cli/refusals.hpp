// What the command adds to the library's words when it refuses a value. These readings cost too much for the
// library to try, or need the whole record.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/records.hpp"

namespace char3::cli {

template <class T>
bool is_valid(const AnyCurve& curve, std::string_view text, Dialect dialect) {
  return !T::dialect_forms(curve, dialect).empty() && T::try_from_text(curve, text, dialect);
}

/// As in "; it would be valid on bls12_381", for a text that another curve of that name would take.
template <class T>
std::string lookalike_hint(const AnyCurve& curve, std::string_view text, Dialect dialect) {
  const Names lookalikes{"bls12_381", "research-bls12-381", "research-bls12-381-tower"};
  if (std::ranges::count(lookalikes, curve.name()) == 0) return {};
  for (const std::string_view other : lookalikes) {
    if (other == curve.name() || std::ranges::count(AnyCurve::names(), other) == 0) continue;
    const AnyCurve lookalike = AnyCurve::named(other);
    // Zeros are the identity of a research curve, which is no sign that they came from there.
    if (is_valid<T>(lookalike, text, dialect) && !T::from_text(lookalike, text, dialect).is_identity())
      return "; it would be valid on " + std::string(other);
  }
  return {};
}

/// Why a text that is refused is not a T.
template <class T>
std::string verdict_on(const AnyCurve& curve, std::string_view text, Dialect dialect) {
  try {
    T::from_text(curve, text, dialect);
  } catch (const DecodeError& error) {
    return error.what() + lookalike_hint<T>(curve, text, dialect);
  }
  throw std::logic_error("a value was refused in a batch, but not on its own");
}

/// For a refused record that should have been hex: whether its first values are one T in a dialect of text.
template <class T>
std::string text_dialect_hint(const AnyCurve& curve, const Record& record, bool has_from) {
  const auto numbers =
      static_cast<std::size_t>(std::ranges::count(T::identity(curve).to_text(Dialect::decimal), ' ')) + 1;
  // A dialect adds at most a coordinate of two numbers. The longest reading is the likeliest.
  for (std::size_t count = std::min(numbers + 2, record.values.size()); count >= numbers; --count) {
    const std::string text = record.plain_text(count);
    for (const Dialect dialect : {Dialect::snarkjs, Dialect::mcl_text, Dialect::decimal}) {
      if (count == 1 || !is_valid<T>(curve, text, dialect)) continue;
      return std::string(count == record.values.size() ? "; the line" : "; its start")
          .append(" would be valid in the dialect ")
          .append(name(dialect))
          .append(has_from ? ", which --from chooses" : ", which `char3 convert --from` reads");
    }
  }
  return {};
}

/// process_records() with that hint, for records of hex that start with a T.
template <class T>
void process_hex_records(const Arguments& arguments, const AnyCurve& curve,
                         const std::function<void(Batch&)>& work) {
  process_records(arguments, Content::values, [&](Batch& batch) {
    work(batch);
    if (batch.bad_record)
      batch.problem += text_dialect_hint<T>(curve, *batch.bad_record, arguments.command != "evm");
  });
}

}  // namespace char3::cli
