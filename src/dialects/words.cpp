#include "dialects/words.hpp"

#include <boost/tokenizer.hpp>

namespace char3::dialects {

Words words_of(std::string_view text, std::size_t most, const char* ignored, const char* kept) {
  using Separator = boost::char_separator<char>;
  const Separator separator((std::string(" \t\n\r\f\v") + ignored).c_str(), kept);
  Words words;
  for (const auto& word : boost::tokenizer<Separator, std::string_view::const_iterator>(text, separator)) {
    words.push_back(word);
    if (words.size() > most) break;
  }
  return words;
}

bool is_plain_decimal(const std::string& word) {
  return word == "0" ||
         (!word.empty() && word[0] != '0' && word.find_first_not_of("0123456789") == std::string::npos);
}

std::string unquoted(const std::string& word) {
  return word.size() > 1 && word.starts_with('"') && word.ends_with('"') ? word.substr(1, word.size() - 2)
                                                                         : word;
}

}  // namespace char3::dialects
