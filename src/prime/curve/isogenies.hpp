// The curves on which RFC 9380's simplified SWU map works, and their isogenies to ours.
#pragma once

#include <char3/bls/declarations.hpp>

namespace char3::prime {

/// For G1 or G2 of a curve that declares Map::sswu. An element is its coefficients in signed hex, lowest
/// first.
///   z, a, b   the map's Z, and the curve y^2 = x^3 + ax + b
///   kernel    the x of each pair of opposite points that the isogeny takes to infinity
///   scale     the c for which (x/c^2, y/c^3) takes the image of Vélu's formulas to our curve
template <class Spec, int Index>
struct Isogeny;

/// RFC 9380, section 8.8.1, of degree 11.
template <>
struct Isogeny<Bls12_381Parameters, 1> {
  using Element = std::array<std::string_view, 1>;
  static constexpr Element z{"b"};
  static constexpr Element a{
      "144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d"};
  static constexpr Element b{
      "12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0"};
  static constexpr std::array kernel{
      Element{
          "010ef325dd1e98bdf0d97a4c6b7f968ed7f31f2fbff088acb39d5319cfc261ea18773405f325612742f0c5d90634bcf4"},
      Element{
          "0d7f2d0d03ae035321eed4c1479d13251abf0e9a96479623eb5380b575e319851fb5e5a8b43b9c1a46880f54bf2b2f7c"},
      Element{
          "105249b4cac630ce5aa18e6c1189a18c82019b4e12e491fbac012c259ca3a67f638560b8bb416af02a4724385ed0fc8e"},
      Element{
          "140d41735b10ce710727cd9356905701a2b866b803baa468948b7f423ddcc560c9a8f1cd5f8ed4297c37464fb8bfe4a7"},
      Element{"1665a9c648e78314490a94f654d9b1039ab85847223bfaed9aa54f0f07736d122d1ceca1ac0e9123e753fde16e97c3"
              "d7"}};
  static constexpr int scale = 11;
};

/// Section 8.8.2, of degree 3.
template <>
struct Isogeny<Bls12_381Parameters, 2> {
  using Element = std::array<std::string_view, 2>;
  static constexpr Element z{"-2", "-1"};
  static constexpr Element a{"0", "f0"};
  static constexpr Element b{"3f4", "3f4"};
  static constexpr std::array<Element, 1> kernel{{{"-6", "6"}}};
  static constexpr int scale = -3;
};

}  // namespace char3::prime
