// Ratios between two pieces of work, timed in turns in one run, so that a busy machine slows both.
#pragma once

#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <regex>

#include "work.hpp"

namespace char3::bench {

class Comparison {
 public:
  /// The first argument, if any, is a regular expression that picks rows by curve/kernel/work. The second
  /// names a file for the rows, in the shape of Google Benchmark's JSON.
  Comparison(int argc, char** argv, std::string_view baseline) : filter_(argc > 1 ? argv[1] : "") {
    if (argc > 2) json_.open(argv[2]);
    json_ << R"({"benchmarks": [)";
    std::cout << std::left << std::setw(label_width) << "curve, kernel and work" << std::right
              << std::setw(12) << "char3 (us)" << std::setw(16) << std::string(baseline) + " (us)"
              << std::setw(10) << "speed-up" << std::setw(9) << "target" << '\n';
  }
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;
  ~Comparison() { json_ << "\n]}\n"; }

  [[nodiscard]] bool wants(std::string_view curve, Kernel kernel, std::string_view work) const {
    return is_available(kernel) && std::regex_search(label_of(curve, kernel, work), filter_);
  }

  /// Prints the best time of each for one item, and their ratio. A target of 0 means none.
  void row(std::string_view curve, Kernel kernel, std::string_view work, double target, const Work& ours,
           const Work& baseline) const {
    timed_row(curve, kernel, work, target, ours, [&] { return time(baseline); });
  }

  /// The same for a baseline that times itself, in microseconds.
  void timed_row(std::string_view curve, Kernel kernel, std::string_view work, double target,
                 const Work& ours, const std::function<double()>& baseline_time) const {
    if (!wants(curve, kernel, work)) return;
    const std::string label = label_of(curve, kernel, work);
    double our_time = 1e300;
    double their_time = 1e300;
    const auto start = Clock::now();
    for (int round = 0; round < 2 || (round < 25 && Microseconds(Clock::now() - start).count() < 1e6);
         ++round) {
      our_time = std::min(our_time, time(ours));
      their_time = std::min(their_time, baseline_time());
    }
    std::cout << std::left << std::setw(label_width) << label << std::right << std::fixed
              << std::setprecision(2) << std::setw(12) << our_time << std::setw(16) << their_time
              << std::setw(10) << their_time / our_time;
    if (target != 0)
      std::cout << std::setw(9) << target << (their_time / our_time < target ? "  missed" : "");
    std::cout << '\n' << std::flush;
    json_ << (rows_++ == 0 ? "\n" : ",\n") << R"({"name": )" << std::quoted(label)
          << R"(, "time_unit": "us", "real_time": )" << our_time << R"(, "baseline_time": )" << their_time
          << R"(, "target": )" << target << '}';
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Microseconds = std::chrono::duration<double, std::micro>;
  static constexpr int label_width = 56;

  static std::string label_of(std::string_view curve, Kernel kernel, std::string_view work) {
    return std::string(curve) + "/" + std::string(name(kernel)) + "/" + std::string(work);
  }

  /// The mean over at least 4 ms.
  static double time(const Work& work) {
    const auto start = Clock::now();
    for (std::size_t items = work.items;; items += work.items) {
      work.run();
      if (const double spent = Microseconds(Clock::now() - start).count(); spent > 4000)
        return spent / static_cast<double>(items);
    }
  }

  std::regex filter_;
  mutable std::ofstream json_;
  mutable int rows_ = 0;
};

/// The whole of a program that prints a table: calls rows(comparison), and returns the exit status.
template <class Rows>
int print_table(int argc, char** argv, std::string_view baseline, const Rows& rows) try {
  rows(Comparison(argc, argv, baseline));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

}  // namespace char3::bench
