// Gathers the rounds that Google Benchmark reports one by one.
#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <ostream>
#include <set>

#include "entry_name.hpp"

namespace char3::bench {

/// A round that was repeated counts as the median of its repetitions. An entry that failed is left out.
class RoundCollector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  /// Names each contest on the error stream as it begins.
  void ReportRuns(const std::vector<Run>& runs) override;

  void print_medians(std::ostream& out) const;
  /// Those of times.tsv: the contest, the operation, and the microseconds of each round.
  void write_rows(std::ostream& out) const;

 private:
  struct Entry {
    std::map<std::int64_t, double> microseconds;  // in the order of the rounds, even if they were shuffled
    bool has_failed = false;
  };
  struct Row {
    EntryName name;
    std::vector<double> microseconds;
  };

  [[nodiscard]] std::vector<Row> rows() const;

  std::vector<std::string> names_;  // in the order of their first turns
  std::map<std::string, Entry> entries_;
  std::set<std::string> contests_;
};

}  // namespace char3::bench
