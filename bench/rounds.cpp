#include "rounds.hpp"

#include <char3/study/compare.hpp>

#include <iomanip>

namespace char3::bench {

void RoundCollector::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median") continue;
    const std::string& name = run.run_name.function_name;
    if (!entries_.contains(name)) {
      names_.push_back(name);
      const auto [contest, is_new] = contests_.insert(EntryName::parse(name).contest);
      if (is_new) GetErrorStream() << "Timing " << *contest << '\n';
    }
    Entry& entry = entries_[name];
    // Every version of the library reports no time for a failure, though each flags it in another way.
    if (run.real_accumulated_time == 0 && run.cpu_accumulated_time == 0) {
      entry.has_failed = true;
      continue;
    }
    const double time = run.run_name.time_type.empty() ? run.GetAdjustedCPUTime() : run.GetAdjustedRealTime();
    entry.microseconds[run.family_index] = time * 1e6 / benchmark::GetTimeUnitMultiplier(run.time_unit);
  }
}

std::vector<RoundCollector::Row> RoundCollector::rows() const {
  std::vector<Row> whole;
  for (const std::string& name : names_) {
    const Entry& entry = entries_.at(name);
    if (entry.has_failed) continue;
    whole.push_back({EntryName::parse(name), {}});
    for (const auto& [order, time] : entry.microseconds) whole.back().microseconds.push_back(time);
  }
  return whole;
}

void RoundCollector::print_medians(std::ostream& out) const {
  std::string contest;
  for (const Row& row : rows()) {
    if (row.name.contest != contest) out << (contest = row.name.contest) << '\n';
    const auto time = Measurement::of(row.microseconds);
    out << "  " << std::left << std::setw(64) << row.name.operation << std::right << std::fixed
        << std::setprecision(3) << std::setw(14) << time.microseconds << " us, spread "
        << std::setprecision(0) << 100 * time.spread << "%\n";
  }
}

void RoundCollector::write_rows(std::ostream& out) const {
  for (const Row& row : rows()) {
    out << row.name.contest << '\t' << row.name.operation << std::setprecision(4);
    for (const double time : row.microseconds) out << '\t' << time;
    out << '\n';
  }
}

}  // namespace char3::bench
