// BLS12-381 beside VROOM. That needs a compiler and flags of its own, so its side of each turn is a run of
// its own benchmark program. It starts from points that are affine and in residues, and ends in residues;
// ours start and end with the public types. Both sides run in constant time.
#include <cstdio>
#include <memory>
#include <regex>

#include "versus.hpp"

namespace char3::bench {
namespace {

/// The least time, in seconds, among VROOM's benchmarks whose names match.
double vroom_time(const std::string& names) {
  const std::string command = "'" CHAR3_VROOM
                              "' --benchmark_min_time=0.004 --benchmark_format=csv 2>/dev/null "
                              "'--benchmark_filter=^BM_" +
                              names + "_MatrixNoK$'";
  // NOLINTNEXTLINE(bugprone-command-processor): the path is that which CMake found
  const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
  const std::regex row(R"(^"BM_\w+",\d+,[^,]+,([^,]+),ns,)");  // its processor time
  std::vector<double> times;
  for (std::array<char, 1024> line{};
       output && std::fgets(line.data(), line.size(), output.get()) != nullptr;) {
    if (std::cmatch match; std::regex_search(line.data(), match, row))
      times.push_back(std::stod(match[1]) / 1e9);
  }
  if (times.empty()) throw std::runtime_error(CHAR3_VROOM " gives no time for " + names);
  return std::ranges::min(times);
}

void register_vroom(Session& session) {
  if (!is_available(Kernel::avx512)) return;
  Versus versus(session, "VROOM", "bls12_381", 15);
  versus.add_self_timed("pairing", &Workloads::pairing, [] { return vroom_time("Pairing_.*"); });
  versus.add_self_timed("G1 multiple", Versus::power(GroupId::g1, constant_time),
                        [] { return vroom_time("G1_ScalarMult_GLV"); });
  versus.add_self_timed("G2 multiple", Versus::power(GroupId::g2, constant_time),
                        [] { return vroom_time("G2_ScalarMult_GLS"); });
  versus.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  return char3::bench::run_session(argc, argv, char3::bench::register_vroom);
}
