// Adds work to Google Benchmark under a name of the form curve/kernel/operation[/choice].
#pragma once

#include <benchmark/benchmark.h>

#include "work.hpp"

namespace char3::bench {

/// `make` builds the work, and runs only if the benchmark is chosen.
inline benchmark::internal::Benchmark* add(const std::string& label, const std::function<Work()>& make) {
  return benchmark::RegisterBenchmark(label.c_str(), [make](benchmark::State& state) {
    const Work work = make();
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(work.items))) work.run();
  });
}

inline void add(const std::string& label, const Work& work) {
  add(label, [work] { return work; });
}

template <class Choice>
std::string with(const std::string& label, Choice choice) {
  return label + "/" + std::string(name(choice));
}

void add_tuned_curves();
void add_families();
void add_quadratic_fields();

}  // namespace char3::bench
