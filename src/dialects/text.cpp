#include "dialects/text.hpp"

#include <boost/algorithm/string/join.hpp>

#include "dialects/sage.hpp"

namespace char3::dialects {
namespace {

Words decimal_words(const Slot& slot) {
  Words words;
  for (const Number& number : numbers_of(slot)) words.push_back(number.str());
  return words;
}

DecodeFailure read_words(Slot& slot, std::span<const std::string> words) {
  if (!std::ranges::all_of(words, is_plain_decimal)) return DecodeFailure::not_decimal;
  if (words.size() != number_count(slot.group())) return DecodeFailure::wrong_count;
  Numbers numbers;
  for (const std::string& word : words) {
    if (word.size() > most_digits(slot.group())) return DecodeFailure::not_reduced;
    numbers.emplace_back(word);
  }
  return read_numbers(slot, numbers);
}

/// For a dialect that writes infinity in another way than as zeros.
DecodeFailure read_finite_point(Slot& slot, std::span<const std::string> words) {
  const DecodeFailure reason = read_words(slot, words);
  return reason == DecodeFailure::none && slot.is_identity() ? DecodeFailure::not_on_curve : reason;
}

DecodeFailure read_mcl_point(Slot& slot, std::string_view text) {
  const Words words = words_of(text, number_count(slot.group()) + 1);
  if (!std::ranges::all_of(words, is_plain_decimal)) return DecodeFailure::not_decimal;
  if (words == Words{"0"}) {
    slot.set_identity();
    return DecodeFailure::none;
  }
  if (words.size() != number_count(slot.group()) + 1) return DecodeFailure::wrong_count;
  if (words[0] != "1") return words[0] == "0" ? DecodeFailure::bad_identity : DecodeFailure::bad_flags;
  return read_finite_point(slot, std::span(words).subspan(1));
}

/// The JSON of a group has one shape, so a text is compared with that, and nothing recurses on it.
namespace snarkjs {

/// With N for each number.
std::string_view shape_of(const Expected& group) {
  return group.subject() == Subject::g1   ? "[N,N,N]"
         : group.subject() == Subject::g2 ? "[[N,N],[N,N],[N,N]]"
                                          : "[[[N,N],[N,N],[N,N]],[[N,N],[N,N],[N,N]]]";
}

/// Small integers as coordinates of this group, end to end.
Words constants(const Expected& group, std::initializer_list<const char*> values) {
  Words words;
  for (const char* value : values) {
    words.emplace_back(value);
    if (group.subject() == Subject::g2) words.emplace_back("0");
  }
  return words;
}

Words infinity(const Expected& group) { return constants(group, {"0", "1", "0"}); }

std::string write_value(const Slot& slot) {
  const Expected& group = slot.group();
  Words words = decimal_words(slot);
  if (is_point(group)) {
    std::ranges::copy(constants(group, {"1"}), std::back_inserter(words));
    if (slot.is_identity()) words = infinity(group);
  }
  std::string text;
  auto word = words.begin();
  for (const char c : shape_of(group)) text += c == 'N' ? '"' + *word++ + '"' : std::string(1, c);
  return text;
}

DecodeFailure read_value(Slot& slot, std::string_view text) {
  const Expected& group = slot.group();
  std::string shape;
  Words words;
  for (const std::string& word : words_of(text, shape_of(group).size(), "", "[],")) {
    const bool is_number = word != "[" && word != "]" && word != ",";
    shape += is_number ? 'N' : word[0];
    if (is_number) words.push_back(unquoted(word));
  }
  if (shape != shape_of(group)) return DecodeFailure::bad_brackets;
  if (!is_point(group)) return read_words(slot, words);
  if (!std::ranges::all_of(words, is_plain_decimal)) return DecodeFailure::not_decimal;
  if (words == infinity(group)) {
    slot.set_identity();
    return DecodeFailure::none;
  }
  const std::size_t count = number_count(group);
  if (!std::ranges::equal(std::span(words).subspan(count), constants(group, {"1"})))
    return DecodeFailure::not_affine;
  return read_finite_point(slot, std::span(words).first(count));
}

}  // namespace snarkjs

bool is_mcl_point(const Expected& group, Dialect dialect) {
  return dialect == Dialect::mcl_text && is_point(group);
}

}  // namespace

std::string write_text(const Slot& slot, Dialect dialect) {
  if (dialect == Dialect::snarkjs) return snarkjs::write_value(slot);
  const std::string numbers = boost::join(decimal_words(slot), " ");
  return !is_mcl_point(slot.group(), dialect) ? numbers : slot.is_identity() ? "0" : "1 " + numbers;
}

DecodeFailure read_text(Slot& slot, Dialect dialect, std::string_view text) {
  if (dialect == Dialect::snarkjs) return snarkjs::read_value(slot, text);
  if (is_mcl_point(slot.group(), dialect)) return read_mcl_point(slot, text);
  if (dialect == Dialect::decimal && is_point(slot.group()) && text.find(':') != std::string_view::npos)
    return read_sage_point(slot, text);
  return read_words(
      slot, words_of(text, number_count(slot.group()), dialect == Dialect::decimal ? punctuation : ""));
}

std::string text_layout(const Expected& group, Dialect dialect) {
  if (dialect == Dialect::snarkjs)
    return std::string(snarkjs::shape_of(group)) + ", with a number for each N";
  const std::string numbers = std::to_string(number_count(group)) + " numbers";
  return is_mcl_point(group, dialect) ? "0 alone, or 1 and " + numbers : numbers;
}

}  // namespace char3::dialects
