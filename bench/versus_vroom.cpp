// BLS12-381 beside VROOM. That needs a compiler and flags of its own, so its side of each turn is a run of
// its own benchmark program. It starts from points that are affine and in residues, and ends in residues;
// ours start and end with the public types. Both sides run in constant time.
#include <cstdio>
#include <memory>

#include "comparison.hpp"

namespace char3::bench {
namespace {

/// The least time, in microseconds, among VROOM's benchmarks whose names match.
double vroom_time(const std::string& names) {
  const std::string command = "'" CHAR3_VROOM
                              "' --benchmark_min_time=0.004 --benchmark_format=csv 2>/dev/null "
                              "'--benchmark_filter=^BM_" +
                              names + "_MatrixNoK$'";
  // NOLINTNEXTLINE(bugprone-command-processor): the path is that which CMake found
  const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
  const std::regex row(R"(^"BM_\w+",\d+,([^,]+),[^,]+,ns,)");
  std::vector<double> times;
  for (std::array<char, 1024> line{};
       output && std::fgets(line.data(), line.size(), output.get()) != nullptr;) {
    if (std::cmatch match; std::regex_search(line.data(), match, row))
      times.push_back(std::stod(match[1]) / 1000);
  }
  if (times.empty()) throw std::runtime_error(CHAR3_VROOM " gives no time for " + names);
  return std::ranges::min(times);
}

void compare(const Comparison& table) {
  using C = Bls12_381;
  Workloads<C> w;
  const auto row = [&](std::string_view work, const Work& ours, const std::string& theirs) {
    table.timed_row(C::name, Kernel::avx512, work, 1, ours, [&] { return vroom_time(theirs); });
  };
  row("pairing", {[&] { keep(pair(w.p(), w.q())); }}, "Pairing_.*");
  row("pairing with its encoding", w.pairing({}), "Pairing_.*");
  row("G1 multiple", {[&] { keep(mul(w.p(), w.k())); }}, "G1_ScalarMult_GLV");
  row("G2 multiple", {[&] { keep(mul(w.q(), w.k())); }}, "G2_ScalarMult_GLS");
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::print_table(argc, argv, "VROOM", char3::bench::compare);
}
