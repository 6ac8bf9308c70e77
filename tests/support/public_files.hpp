// Other projects' test files, read from the folder CHAR3_PUBLIC_VECTORS.
#pragma once

#include <boost/property_tree/json_parser.hpp>

#include "support.hpp"

namespace char3::test {

using Json = boost::property_tree::ptree;

inline constexpr bool has_folder = sizeof(CHAR3_PUBLIC_VECTORS) > 1;

inline Json read_json(const std::string& stem) {
  Json tree;
  boost::property_tree::read_json(std::string(CHAR3_PUBLIC_VECTORS) + "/" + stem + ".json", tree);
  return tree;
}

/// The file has at least `fewest` cases, and the precompile gives the answer of each.
template <class Precompile>
void check_precompile(const std::string& stem, Precompile precompile, const Options& on,
                      std::size_t fewest = 10) {
  const Json cases = read_json(stem);
  EXPECT_GE(cases.size(), fewest);
  for (const auto& [key, each] : cases) {
    EXPECT_EQ(to_hex(precompile(from_hex(each.template get<std::string>("Input")), on)),
              each.template get<std::string>("Expected"))
        << each.template get<std::string>("Name");
  }
}

}  // namespace char3::test
