#include "cli/hash_tags.hpp"

#include <boost/algorithm/string.hpp>
#include <utility>

#include "cli/lines.hpp"

namespace char3::cli {

void note_misleading_tag(std::string_view tag, const AnyCurve& curve, std::string_view points) {
  constexpr std::string_view own_hash = "XMD:SHA-256";
  const std::string_view own_map = curve.hash_map();
  const auto note = [&](const std::string& named, std::string_view used) {
    write_note("the tag names " + named + ", but " + std::string(curve.name()) + " hashes with " +
               std::string(used) + ", so the results are not those of that suite");
  };

  std::vector<std::string> words;
  boost::split(words, boost::to_upper_copy(std::string(tag)), [](char c) { return c == '_'; });
  bool names_a_suite = false;
  std::string_view previous;
  for (const std::string& word : words) {
    const std::string_view curve_id = std::exchange(previous, word);
    const std::size_t expander = std::min(word.find("XMD:"), word.find("XOF:"));
    const bool is_hash = expander != std::string::npos;
    const bool is_map = word == "SSWU" || word == "SVDW" || word == "ELL2";
    names_a_suite = names_a_suite || is_hash || is_map;
    if (is_hash && word.substr(expander) != own_hash) note(word.substr(expander), own_hash);
    if (points.empty()) continue;
    const std::string other = points == "G1" ? "G2" : "G1";
    if (is_hash && curve_id.ends_with(other) && !curve.is_symmetric())
      write_note("the tag names " + other + ", but this hashes to " + std::string(points) + "; see --group");
    if (is_map && word != own_map) note(word, own_map.empty() ? "a map of its own" : own_map);
    if (names_a_suite && word == "NU" && !own_map.empty())
      note("NU, which maps one field element", "RO, which maps two");
  }
}

}  // namespace char3::cli
