// The values in the records of a batch, decoded.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/records.hpp"

namespace char3::cli {

/// Rejects a record for a value that read(curve, text) refuses, in the words of the library.
template <class Read>
void reject_as_read(Batch& batch, std::size_t record, std::size_t column, const AnyCurve& curve,
                    const Read& read) {
  try {
    read(curve, batch.records[record].values[column]);
  } catch (const DecodeError& error) {
    return batch.reject_value(record, column, error.what());
  }
  throw std::logic_error("a value was refused in a batch, but not on its own");
}

/// The values at positions `first`, first + stride, ... of every record, in order. Runs of one form are
/// decoded together.
template <class T>
std::vector<T> decode_columns(const AnyCurve& curve, Batch& batch, std::size_t first, std::size_t stride,
                              const Options& options) {
  struct Place {
    std::size_t record;
    std::size_t column;
  };
  std::vector<T> values;
  std::vector<Place> run;
  std::vector<std::uint8_t> run_bytes;
  Form run_form = T::default_form(curve);
  const auto reject = [&](Place place) {
    if (place.record < batch.records.size())
      reject_as_read(batch, place.record, place.column, curve, T::from_hex);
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
    const auto decoded = try_from_hex(batch.records[at.record].values[at.column]);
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

inline std::vector<AnyScalar> decode_scalars(const AnyCurve& curve, Batch& batch, std::size_t column) {
  std::vector<AnyScalar> scalars;
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    const auto k = AnyScalar::try_from_string(curve, batch.records[i].values[column]);
    if (k) {
      scalars.push_back(*k);
    } else {
      reject_as_read(batch, i, column, curve, AnyScalar::from_string);
    }
  }
  return scalars;
}

}  // namespace char3::cli
