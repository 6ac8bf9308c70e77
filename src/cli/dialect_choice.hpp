// From --from and --to to a dialect.
#pragma once

#include <char3/any_curve.hpp>

#include "cli/arguments.hpp"

namespace char3::cli {

/// Nothing if the option is absent. Throws UsageError if the dialect lacks the group T.
template <class T>
std::optional<Dialect> chosen_dialect(const Arguments& arguments, const std::string& option,
                                      const AnyCurve& curve) {
  const auto given = arguments.options.find(option);
  if (given == arguments.options.end()) return std::nullopt;
  const Dialect dialect = all_dialects.at(index_among("--" + option, given->second, names_of(all_dialects)));
  try {
    static_cast<void>(T::try_from_text(curve, "", dialect));
  } catch (const std::invalid_argument& error) {
    throw UsageError("--" + option + ": " + error.what());
  }
  return dialect;
}

/// Whether a `short` point of another library is often a valid one of char3's, but another point. That takes
/// a group without a cofactor, which is G1 of a BN curve. Elsewhere the test of membership refuses it.
template <class T>
bool has_ambiguous_short_form(const AnyCurve& curve) {
  return std::is_same_v<T, AnyG1> && curve.is_tuned() &&
         (curve.name() == "alt_bn128" || curve.name() == "bn254_nogami");
}

}  // namespace char3::cli
