// The values in the records of a batch, decoded.
#pragma once

#include <char3/batch.hpp>

#include "cli/records.hpp"

namespace char3::cli {

/// "wrong length: 21 bytes, but short has 20".
template <class T>
std::string wrong_length(std::size_t size) {
  std::string text = "wrong length: " + std::to_string(size) + " bytes, but";
  for (const Form form : T::forms) {
    text.append(form == T::forms[0] ? " " : ", ")
        .append(name(form))
        .append(" has ")
        .append(std::to_string(T::size(form)));
  }
  if (T::Curve::G1::form_of_size(size)) return text + "; is it a point of G1?";
  if (T::Curve::G2::form_of_size(size)) return text + "; is it a point of G2?";
  return text;
}

template <class T>
std::string description_of() {
  using C = typename T::Curve;
  const std::string group = std::is_same_v<T, typename C::GT>   ? "an element of GT"
                            : std::is_same_v<T, typename C::G1> ? "a point of G1"
                                                                : "a point of G2";
  return group + " on " + std::string(C::name);
}

/// The values at positions `first`, first + stride, ... of every record, in order. Runs of one form are
/// decoded together.
template <class T>
std::vector<T> decode_columns(Batch& batch, std::size_t first, std::size_t stride, const Options& options) {
  struct Place {
    std::size_t record;
    std::size_t column;
  };
  std::vector<T> values;
  std::vector<Place> run;
  std::vector<std::uint8_t> run_bytes;
  Form run_form = T::default_form;
  const auto reject = [&](Place place, std::string_view why) {
    if (place.record < batch.records.size())
      batch.reject_value(place.record, place.column, description_of<T>(), why);
  };
  const auto finish_run = [&] {
    values.resize(values.size() + run.size());
    const DecodeProgress progress =
        try_decode_each(run_bytes, run_form, std::span(values).last(run.size()), options);
    // A short point of G2 is as long as a long point of G1.
    const bool may_be_g2 = progress.reason == DecodeFailure::bad_flags && run_form == Form::long_point &&
                           std::is_same_v<T, typename T::Curve::G1>;
    if (!progress)
      reject(run[progress.count],
             std::string(describe(progress.reason)) + (may_be_g2 ? "; is it a point of G2?" : ""));
    run.clear();
    run_bytes.clear();
  };

  for (Place at{0, first}; at.record < batch.records.size();) {
    const auto decoded = try_from_hex(batch.records[at.record].values[at.column]);
    const auto bytes = decoded ? *decoded : std::vector<std::uint8_t>();
    const Decoded<Form> form = T::form_of_size(bytes.size());
    if (!form || *form != run_form) finish_run();
    if (!form) reject(at, decoded ? wrong_length<T>(bytes.size()) : std::string(describe(decoded.reason())));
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

template <class Scalar>
std::vector<Scalar> decode_scalars(Batch& batch, std::size_t column) {
  std::vector<Scalar> scalars;
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    const auto k = Scalar::try_from_string(batch.records[i].values[column]);
    if (k) {
      scalars.push_back(*k);
    } else {
      const bool is_bare_hex =
          k.reason() == DecodeFailure::not_an_integer && try_from_hex(batch.records[i].values[column]);
      batch.reject_value(i, column, "a scalar",
                         std::string(describe(k.reason())) + (is_bare_hex ? "; put 0x before hex" : ""));
    }
  }
  return scalars;
}

}  // namespace char3::cli
