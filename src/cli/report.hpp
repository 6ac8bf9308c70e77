// The results of `char3 compare`, as text.
#pragma once

#include <array>
#include <span>
#include <string>

namespace char3::cli {

/// Times are in microseconds. A time or a size of 0 means that the curve has no such thing.
struct Measurement {
  std::string curve;
  std::string kernel;
  std::string security;
  bool is_broken = false;
  double pairing = 0;
  double batch = 0;
  double power = 0;
  double multiple = 0;
  double compression = 0;
  double decompression = 0;
  std::array<std::size_t, 6> bytes{};  // G1, G2, full, t2, t6, x6
};

/// The format is table, markdown, csv or json. Each records the CPU, the compiler and the version.
std::string report(std::span<const Measurement> rows, std::string_view format);

}  // namespace char3::cli
