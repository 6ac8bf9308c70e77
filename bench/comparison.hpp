// Ratios between two pieces of work, timed in turns in one run, so that a busy machine slows both.
#pragma once

#include <char3/char3.hpp>

#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>
#include <regex>

namespace char3::bench {

template <class T>
void keep(const T& value) {
  __asm__ volatile("" : : "r"(&value) : "memory");
}

template <class T>
std::vector<T> random_values(std::size_t count) {
  std::vector<T> values(count);
  for (T& value : values) value = T::random();
  return values;
}

/// Gives a different value at each call, so that branches cannot be learnt.
template <class T>
class Inputs {
 public:
  const T& operator()() { return values_[next_++ % values_.size()]; }

 private:
  std::vector<T> values_ = random_values<T>(64);
  std::size_t next_ = 0;
};

/// One call does `items` operations.
struct Work {
  std::function<void()> run;
  std::size_t items = 1;
};

class Comparison {
 public:
  /// The first argument, if any, is a regular expression that picks rows by "curve kernel work".
  Comparison(int argc, char** argv, std::string_view baseline) : filter_(argc > 1 ? argv[1] : "") {
    std::cout << std::left << std::setw(label_width) << "curve, kernel and work" << std::right
              << std::setw(12) << "char3 (us)" << std::setw(16) << std::string(baseline) + " (us)"
              << std::setw(10) << "speed-up" << std::setw(9) << "target" << '\n';
  }

  /// Prints the best time of each for one item, and their ratio. A target of 0 means none.
  void row(std::string_view curve, Kernel kernel, std::string_view work, double target, const Work& ours,
           const Work& baseline) const {
    const std::string label = std::string(curve) + " " + std::string(name(kernel)) + " " + std::string(work);
    if (!is_available(kernel) || !std::regex_search(label, filter_)) return;
    double our_time = 1e300;
    double their_time = 1e300;
    const auto start = Clock::now();
    for (int round = 0; round < 3 || (round < 25 && Microseconds(Clock::now() - start).count() < 2e6);
         ++round) {
      our_time = std::min(our_time, time(ours));
      their_time = std::min(their_time, time(baseline));
    }
    std::cout << std::left << std::setw(label_width) << label << std::right << std::fixed
              << std::setprecision(2) << std::setw(12) << our_time << std::setw(16) << their_time
              << std::setw(10) << their_time / our_time;
    if (target != 0)
      std::cout << std::setw(9) << target << (their_time / our_time < target ? "  missed" : "");
    std::cout << std::endl;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Microseconds = std::chrono::duration<double, std::micro>;
  static constexpr int label_width = 56;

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

/// The work that the peers are compared on. A pairing includes its t6 encoding.
template <class C>
struct Workloads {
  static constexpr std::size_t batch_size = 2048;
  Inputs<typename C::G1> p;
  Inputs<typename C::G2> q;
  Inputs<typename C::GT> g;
  Inputs<typename C::Scalar> k;

  Work pairing(const Options& on) {
    return {[this, on] { keep(pair(p(), q(), on).template encode<Form::t6>(on)); }};
  }
  Work batch(const Options& on) {
    std::vector<typename C::G1> ps(batch_size);
    std::vector<typename C::G2> qs(batch_size);
    std::ranges::generate(ps, std::ref(p));
    std::ranges::generate(qs, std::ref(q));
    return {[=, results = std::vector<typename C::GT>(batch_size)]() mutable {
              pair_each<C>(ps, qs, results, on);
              keep(encode_each(results, Form::t6, on));
            },
            batch_size};
  }
  Work gt_power(const Options& on) {
    return {[this, on] { keep(pow_vartime(g(), k(), on)); }};
  }
  Work g1_multiple(const Options& on) {
    return {[this, on] { keep(mul_vartime(p(), k(), on)); }};
  }
  Work g2_multiple(const Options& on) {
    return {[this, on] { keep(mul_vartime(q(), k(), on)); }};
  }
};

}  // namespace char3::bench
