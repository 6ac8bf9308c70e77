#include "cli/hash_tags.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <regex>
#include <set>

#include "cli/arguments.hpp"

namespace char3::cli {
namespace {

/// What the first group of the pattern matches, wherever the pattern is found in the tag, in capitals.
std::set<std::string> parts_of(const std::string& tag, const char* pattern) {
  const std::string capitals = boost::to_upper_copy(tag);
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(capitals.begin(), capitals.end(), expression, 1),
          std::sregex_token_iterator()};
}

std::string hash_bits(const AnyCurve& curve) {
  return curve.is_tuned() && curve.embedding_degree() > 12 ? "512" : "256";
}

}  // namespace

std::string group_of_tag(const std::string& tag) {
  std::set<std::string> groups = parts_of(tag, "(G[12T])[-_](?:XMD|XOF):");
  groups.merge(parts_of(tag, R"((?:BLS|BN)[-_]?\d[-_\d]{0,8}(G[12T])(?![A-Z\d]))"));
  if (groups.size() > 1) throw UsageError("the tag names two groups; choose one with --group");
  return groups.empty() ? "g1" : boost::to_lower_copy(*groups.begin());
}

void require_own_suite(const std::string& tag, const AnyCurve& curve, bool is_to_points) {
  const auto refuse = [&](const std::string& named, const std::string& used) {
    throw UsageError("the tag names " + named + ", but " + std::string(curve.name()) + " hashes with " +
                     used + "; choose a tag that names that, or no suite");
  };
  for (const std::string& hash : parts_of(tag, R"(((?:XMD|XOF):[A-Z\d]{1,20}(?:[-/]\d{1,4}){0,2}))")) {
    const std::string bits = hash_bits(curve);
    if (hash != "XMD:SHA-" + bits && hash != "XMD:SHA" + bits) refuse(hash, "XMD:SHA-" + bits);
  }
  if (!is_to_points) return;
  const std::string own_map(curve.hash_map());
  for (const std::string& map : parts_of(tag, R"((?:^|[^A-Z\d])(SSWU|SVDW|ELL2)(?![A-Z\d]))")) {
    if (map != own_map) refuse(map, own_map.empty() ? "a map of its own" : own_map);
  }
  if (!parts_of(tag, R"((?:SSWU|SVDW|ELL2)[-_](NU)(?![A-Z\d]))").empty())
    refuse("NU, which maps one field element", "RO, which maps two");
}

}  // namespace char3::cli
