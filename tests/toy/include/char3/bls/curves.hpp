// Takes the place of the library's list of BLS curves in the exhaustive tests.
#pragma once

#include <char3/bls/curve.hpp>
#include <char3/curve_list.hpp>

namespace char3 {

struct ToyBls727Parameters : prime::Defaults {
  using Family = prime::Bls<12>;
  static constexpr std::string_view name = "toy_bls_727";  // 3 * 241 points
  static constexpr prime::Seed u = 4;
  static constexpr int b = 7;
  static constexpr int i_squared = -1;
  static constexpr std::array non_residues{prime::NonResidue{13, 1}};
  static constexpr prime::Twist twist = prime::Twist::m_type;
  static constexpr Security security{true, 0, "a toy"};
  static constexpr std::string_view g1 = "a02d";
  static constexpr std::string_view g2 = "816f00cc";
};

struct ToyBls37Parameters : ToyBls727Parameters {
  static constexpr std::string_view name = "toy_bls_37";  // 3 * 13 points
  static constexpr prime::Seed u = -2;
  static constexpr int b = 3;
  static constexpr int i_squared = -2;
  static constexpr std::array non_residues{prime::NonResidue{12, 1}};
  static constexpr std::string_view g1 = "a00f";
  static constexpr std::string_view g2 = "80060012";
};

using ToyBls727 = BlsCurve<ToyBls727Parameters>;
using ToyBls37 = BlsCurve<ToyBls37Parameters>;
using BlsCurves = CurveList<ToyBls727, ToyBls37>;

}  // namespace char3
