// Every benchmark that is not side by side with another; see Google Benchmark's --help.

#include "register.hpp"

int main(int argc, char** argv) {
  char3::bench::add_tuned_curves();
  char3::bench::add_quadratic_fields();

  char3::bench::add_families();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
