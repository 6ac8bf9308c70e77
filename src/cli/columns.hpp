// The values in the records of a batch, decoded.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/dialect_choice.hpp"
#include "cli/refusals.hpp"
#include "cli/words.hpp"

namespace char3::cli {

/// A value's hex without the 04 that SEC 1 puts before x and y, if it is a long point with that. No form has
/// that length, so there is no doubt.
template <class T>
std::string_view without_04(const AnyCurve& curve, std::string_view hex) {
  const std::string_view digits = hex.substr(hex.starts_with("0x") || hex.starts_with("0X") ? 2 : 0);
  if (!digits.starts_with("04")) return hex;
  const std::size_t size = T::size(curve, Form::long_point);
  return size != 0 && digits.size() == 2 * size + 2 && try_from_hex(hex) ? digits.substr(2) : hex;
}

/// The values at positions `first`, first + stride, ... of every record, in order, from char3's own formats.
/// Runs of one form are decoded together.
template <class T>
std::vector<T> decode_own_columns(const AnyCurve& curve, Batch& batch, std::size_t first, std::size_t stride,
                                  const Options& options) {
  struct Place {
    std::size_t record;
    std::size_t column;
  };
  std::vector<T> values;
  std::vector<Place> run;
  std::vector<std::uint8_t> run_bytes;
  Form run_form = T::default_form(curve);
  const auto hex_at = [&](Place place) {
    return without_04<T>(curve, batch.records[place.record].values[place.column]);
  };
  const auto reject = [&](Place place) {
    if (place.record < batch.records.size())
      batch.reject_value(place.record, place.column, verdict_on<T>(curve, hex_at(place), Dialect::char3));
  };
  const auto finish_run = [&] {
    values.resize(values.size() + run.size());
    const DecodeProgress progress =
        try_decode_each(curve, run_bytes, run_form, std::span(values).last(run.size()), options);
    if (!progress) reject(run[progress.count]);
    run.clear();
    run_bytes.clear();
  };

  for (Place at{0, first}; at.record < batch.records.size();) {
    const auto decoded = try_from_hex(hex_at(at));
    const auto bytes = decoded ? *decoded : std::vector<std::uint8_t>();
    const Decoded<Form> form = T::form_of_size(curve, bytes.size());
    if (!form || *form != run_form) finish_run();
    if (!form) reject(at);
    if (at.record >= batch.records.size()) break;
    run_form = *form;
    run.push_back(at);
    run_bytes.insert(run_bytes.end(), bytes.begin(), bytes.end());
    at.column += stride;
    if (at.column >= batch.records[at.record].values.size()) at = {at.record + 1, first};
  }
  finish_run();
  return values;
}

/// Stops at the first value of which `visit` returns a verdict, and rejects its record.
template <class Visit>
void for_each_value(Batch& batch, std::size_t first, std::size_t stride, const Visit& visit) {
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    for (std::size_t column = first; column < batch.records[i].values.size(); column += stride) {
      const std::string verdict = visit(batch.records[i].values[column]);
      if (!verdict.empty()) return batch.reject_value(i, column, verdict);
    }
  }
}

/// The second point of each pair, on a curve of type a. Its length says whether it is of G2, or of G1 and
/// stands for its image.
inline std::vector<AnyG2> seconds_of_either_group(const AnyCurve& curve, Batch& batch) {
  std::vector<AnyG2> points;
  for_each_value(batch, 1, 2, [&](std::string_view text) -> std::string {
    const std::string_view hex = without_04<AnyG1>(curve, without_04<AnyG2>(curve, text));
    if (const auto q = AnyG2::try_from_hex(curve, hex)) {
      points.push_back(*q);
    } else if (const auto p = AnyG1::try_from_hex(curve, hex)) {
      points.push_back(as_g2(*p));
    } else {
      return (p.reason() == DecodeFailure::wrong_length ? verdict_on<AnyG2>
                                                        : verdict_on<AnyG1>)(curve, hex, Dialect::char3);
    }
    return {};
  });
  return points;
}

/// How the command reads values: --from.
template <class T>
class Input {
 public:
  /// Throws UsageError if T lacks the dialect.
  Input(const Arguments& arguments, const AnyCurve& curve)
      : curve_(curve), from_(chosen_dialect<T>(arguments, "from", curve)) {
    if (!is_text(dialect())) return;
    const bool is_mcl_point = dialect() == Dialect::mcl_text && !std::is_same_v<T, AnyGT>;
    const std::string sample = (is_mcl_point ? T::generator(curve) : T::identity(curve)).to_text(dialect());
    extent_ = {words_of(sample).size(), is_mcl_point,
               dialect() == Dialect::decimal && !std::is_same_v<T, AnyGT>};
    brackets_ = sample.find_first_not_of('[');
  }

  [[nodiscard]] Dialect dialect() const { return from_.value_or(Dialect::char3); }
  [[nodiscard]] Extent extent() const { return extent_; }

  /// The values at positions `first`, first + stride, ... of every record, in order, after
  /// Batch::join_words().
  std::vector<T> columns(Batch& batch, std::size_t first, std::size_t stride, const Options& options) const {
    if (!from_ && has_ambiguous_short_form<T>(curve_)) refuse_short_points(batch, first, stride);
    if (dialect() == Dialect::char3) return decode_own_columns<T>(curve_, batch, first, stride, options);
    std::vector<T> values;
    for_each_value(batch, first, stride, [&](std::string_view words) -> std::string {
      const std::string text = plain_text(std::string(brackets_, '[').append(words).append(brackets_, ']'));
      const auto value = T::try_from_text(curve_, text, dialect(), options);
      if (!value) return verdict_on<T>(curve_, text, dialect());
      values.push_back(*value);
      return {};
    });
    return values;
  }

  /// The one value of every record. In a dialect of text it takes the whole line.
  std::vector<T> lines(Batch& batch, const Options& options) const {
    if (!is_text(dialect())) {
      batch.require_values(1, false, "one value");
      return columns(batch, 0, 1, options);
    }
    std::vector<T> values;
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const std::string text = plain_text(batch.records[i].text);
      if (const auto value = T::try_from_text(curve_, text, dialect(), options)) {
        values.push_back(*value);
      } else {
        batch.reject(i, "the line is " + verdict_on<T>(curve_, text, dialect()));
      }
    }
    return values;
  }

  /// process_records(), for records that start with a T.
  void process(const Arguments& arguments, const std::function<void(Batch&)>& work) const {
    is_text(dialect()) ? process_records(arguments, Content::values, work)
                       : process_hex_records<T>(arguments, curve_, work);
  }

 private:
  void refuse_short_points(Batch& batch, std::size_t first, std::size_t stride) const {
    const std::size_t size = T::size(curve_, Form::short_point);
    for_each_value(batch, first, stride, [&](std::string_view hex) -> std::string {
      if (hex.size() > 2 * size + 2) return {};  // a long point is not worth reading twice
      const auto bytes = try_from_hex(hex);
      if (!bytes || bytes->size() != size) return {};
      const bool has_arkworks = !T::dialect_forms(curve_, Dialect::arkworks).empty();
      return std::string(
                 "a point of 32 bytes, which libraries lay out in different ways, so that the same bytes "
                 "can be different points; say who wrote it: --from char3") +
             (has_arkworks ? ", --from arkworks" : "") + " or --from mcl";
    });
  }

  AnyCurve curve_;
  std::optional<Dialect> from_;
  Extent extent_;
  std::size_t brackets_ = 0;  // those before a value's first word, and after its last
};

/// Whether a decimal integer is padded with zeros to the length of a scalar's hex, and would be another
/// number as that.
inline bool may_be_hex(const AnyCurve& curve, std::string_view text) {
  return text.size() == 2 * AnyScalar::size(curve) && text.starts_with('0') &&
         text.find_first_not_of('0') < text.size() - 1 &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

inline std::vector<AnyScalar> decode_scalars(const AnyCurve& curve, Batch& batch, std::size_t column) {
  std::vector<AnyScalar> scalars;
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    if (batch.records[i].is_in_parentheses(column)) {
      batch.reject_value(i, column,
                         "in parentheses, which in a spreadsheet mean a minus sign; leave them out");
      break;
    }
    if (may_be_hex(curve, batch.records[i].values[column])) {
      batch.reject_value(i, column,
                         "as long as a scalar's bytes; put 0x before hex, or drop a decimal's leading zeros");
      break;
    }
    try {
      scalars.push_back(AnyScalar::from_string_reduced(curve, batch.records[i].values[column]));
    } catch (const DecodeError& error) {
      batch.reject_value(i, column, error.what());
    }
  }
  return scalars;
}

}  // namespace char3::cli
