#include "families/section_values.hpp"

#include <boost/algorithm/string.hpp>
#include <sstream>

namespace char3::families::internal {

std::string SectionValues::text_of(const std::string& key) const {
  if (!has(key)) fail_for_lack_of(key);
  std::string text = folded(section_.entries.at(key).value);
  std::replace_if(text.begin(), text.end(), boost::is_any_of(",;[]"), ' ');
  require(text.find_first_not_of(' ') != std::string::npos, key, key + " has no value");
  return text;
}

RationalPolynomial SectionValues::polynomial(const std::string& key) const {
  if (const auto found = expanded_.find(key); found != expanded_.end()) return found->second;
  std::string text;
  std::istringstream words(text_of(key));
  for (std::string word; words >> word; text += word) {
    const bool splits_a_number = !text.empty() && std::isalnum(static_cast<unsigned char>(text.back())) &&
                                 std::isxdigit(static_cast<unsigned char>(word[0]));
    if (splits_a_number)
      section_.fail(key, key + ": a space or a comma inside a number; write it as one word");
  }
  try {
    return expanded_[key] = RationalPolynomial::parse(text, budget_);
  } catch (const CurveError& error) {
    section_.fail(key, key + ": " + error.what());
  }
}

ZZ SectionValues::integer(const std::string& key) const {
  const auto [numerator, denominator] = polynomial(key);
  require(deg(numerator) <= 0 && IsOne(denominator), key, key + " must be an integer");
  return ConstTerm(numerator);
}

long SectionValues::small_integer(const std::string& key, long least, long most) const {
  const ZZ n = integer(key);
  require(n >= least && n <= most, key,
          key + " must be from " + std::to_string(least) + " to " + std::to_string(most));
  return to_long(n);
}

void SectionValues::read_as(const std::string& key, const std::string& meaning) {
  Section::Entry entry = section_.entries.at(key);
  if (entry.written_as.empty()) entry.written_as = key;
  section_.entries.erase(key);
  section_.entries.emplace(meaning, std::move(entry));
  expanded_.erase(key);
}

void SectionValues::fail_for_lack_of(const std::string& key, const std::string& advice) const {
  const bool may_be_in_label =
      has("construction") && section_.entries.at("construction").value.find('=') != std::string::npos;
  section_.fail(
      key, key + " is missing" + (may_be_in_label ? "; a construction takes the rest of its line" : advice));
}

}  // namespace char3::families::internal
