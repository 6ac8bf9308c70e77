// The values of a section's keys, as numbers and polynomials.
#pragma once

#include "families/parameters.hpp"

namespace char3::families::internal {

/// A key that is missing, or whose value is not of the kind asked for, throws CurveError at its line. All
/// expressions share one ExpansionBudget.
class SectionValues {
 public:
  explicit SectionValues(Section section) : section_(std::move(section)) {}

  [[nodiscard]] const Section& section() const { return section_; }
  [[nodiscard]] bool has(std::string_view key) const { return section_.entries.contains(key); }

  /// Lower-case, with spaces for separators.
  [[nodiscard]] std::string text_of(const std::string& key) const;
  [[nodiscard]] RationalPolynomial polynomial(const std::string& key) const;
  [[nodiscard]] ZZ integer(const std::string& key) const;
  [[nodiscard]] long small_integer(const std::string& key, long least, long most) const;

  /// Moves the value of `key`, which is given, to `meaning`, which is not. Messages then say so.
  void read_as(const std::string& key, const std::string& meaning);

  void require(bool holds, std::string_view key, const std::string& problem) const {
    if (!holds) section_.fail(key, problem);
  }
  [[noreturn]] void fail_for_lack_of(const std::string& key, const std::string& advice = "") const;

 private:
  Section section_;
  mutable ExpansionBudget budget_;
  mutable std::map<std::string, RationalPolynomial> expanded_;
};

}  // namespace char3::families::internal
