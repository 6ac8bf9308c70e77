// Takes the place of the library's list of BN curves in the exhaustive tests.
#pragma once

#include <char3/bn/curve.hpp>
#include <char3/curve_list.hpp>

namespace char3 {

struct ToyBn19Parameters : bn::Declaration<1> {
  static constexpr std::string_view name = "toy_bn_19";  // 13 points
  static constexpr bn::Integer u = -1;
  static constexpr int b = 2;
  static constexpr int i_squared = -1;
  static constexpr Security security{true, 0, "a toy"};
  static constexpr std::string_view g1 = "84";
  static constexpr std::string_view g2 = "8c0b";
};

struct ToyBn103Parameters : bn::Declaration<2> {
  static constexpr std::string_view name = "toy_bn_103";  // 97 points
  static constexpr bn::Integer u = 1;
  static constexpr int b = 5;
  static constexpr int i_squared = -1;
  static constexpr Security security{true, 0, "a toy"};
  static constexpr std::string_view g1 = "8002";
  static constexpr std::string_view g2 = "80290052";
};

using ToyBn19 = BnCurve<ToyBn19Parameters>;
using ToyBn103 = BnCurve<ToyBn103Parameters>;
using BnCurves = CurveList<ToyBn19, ToyBn103>;

}  // namespace char3
