// How the command writes values: --to and --form.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/dialect_choice.hpp"
#include "cli/records.hpp"

namespace char3::cli {

template <class T>
class Output {
 public:
  /// Throws UsageError if T lacks the dialect or the form.
  Output(const Arguments& arguments, const AnyCurve& curve)
      : curve_(curve),
        dialect_(chosen_dialect<T>(arguments, "to", curve).value_or(Dialect::char3)),
        form_(chosen_form(arguments)) {}

  /// Throws std::invalid_argument if the dialect lacks this value.
  [[nodiscard]] std::string text_of(const T& value, const Options& options = {}) const {
    return value.to_text(dialect_, form_, options);
  }

  /// Appends a line for each value. One that the dialect lacks is a bad record, if it came from a record.
  void write(Batch& batch, const std::vector<T>& values, const Options& options) const {
    if (dialect_ == Dialect::char3)
      return batch.write(encode_each(values, form_, options), T::size(curve_, form_));
    for (std::size_t i = 0; i < values.size(); ++i) {
      try {
        (batch.output += text_of(values[i], options)) += '\n';
      } catch (const std::invalid_argument& error) {
        if (batch.records.empty()) throw;
        return batch.reject(i, error.what());
      }
    }
  }

 private:
  [[nodiscard]] Form chosen_form(const Arguments& arguments) const {
    if (dialect_ == Dialect::char3) {
      return arguments.choice(
          "form", T::forms(curve_),
          has_ambiguous_short_form<T>(curve_) ? Form::long_point : T::default_form(curve_));
    }
    const std::vector<Form> forms = T::dialect_forms(curve_, dialect_);
    return arguments.choice("form", forms, forms.front());
  }

  AnyCurve curve_;
  Dialect dialect_;
  Form form_;
};

template <>
class Output<AnyScalar> {
 public:
  Output(const Arguments& arguments, const AnyCurve& curve)
      : dialect_(chosen_dialect<AnyScalar>(arguments, "to", curve).value_or(Dialect::char3)) {
    if (arguments.options.contains("form"))
      throw UsageError("a scalar has one form, so --form does not apply");
  }

  void write(Batch& batch, const std::vector<AnyScalar>& scalars, const Options& /*options*/) const {
    for (const AnyScalar& k : scalars)
      (batch.output += dialect_ == Dialect::char3 ? k.to_hex() : k.to_text(dialect_)) += '\n';
  }

 private:
  Dialect dialect_;
};

}  // namespace char3::cli
