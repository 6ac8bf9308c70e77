// Tests on the curves of char3::families.
#pragma once

#include <char3/families.hpp>

#include <functional>
#include <map>

#include "support/ntl.hpp"

namespace char3::families::test {

using char3::test::bytes_of;
using char3::test::integer_of;
using char3::test::seeded;

inline std::string text_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// The lines of one section of a file, from its name to the blank line after it.
inline std::string section_of(const std::string& path, std::string_view name) {
  const std::string text = text_of(path) + "\n";
  const std::size_t start = text.find("[" + std::string(name) + "]");
  return start == std::string::npos ? "" : text.substr(start, text.find("\n\n", start) + 1 - start);
}

/// Curves small enough for every variant: each degree of twist, odd and even k, and one with no family.
inline const std::vector<Curve>& small_curves() {
  static const std::vector<Curve> curves = Curve::load(CHAR3_VECTORS "/families/small_curves.txt");
  return curves;
}

/// Every variant of one pairing that applies, but for its final exponentiation.
inline std::vector<Variant> every_loop(const Curve& curve, Pairing pairing) {
  std::vector<Variant> all;
  for (const MillerLoop loop : miller_loops) {
    for (const Coordinates coordinates : coordinate_systems) {
      for (const Denominators denominators : {Denominators::automatic, Denominators::kept}) {
        const Variant variant{pairing, loop, coordinates, denominators};
        if (!curve.objection(variant)) all.push_back(variant);
      }
    }
  }
  EXPECT_FALSE(all.empty()) << name(pairing);
  return all;
}

inline std::string label_of(const Variant& v) {
  std::ostringstream text;
  text << name(v.pairing) << ' ' << name(v.miller) << ' ' << name(v.coordinates) << ' '
       << name(v.denominators) << ' ' << name(v.final_exponentiation);
  return text.str();
}

/// The curves of src/families/curves.txt, by name.
class BuiltIn : public testing::TestWithParam<std::string> {};

}  // namespace char3::families::test
