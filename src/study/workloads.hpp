// The operations that compare() and the benchmarks time.
#pragma once

#include <char3/any_curve.hpp>

#include "study/turn.hpp"

namespace char3::runtime {

/// Gives another of its values at each call, so that branches cannot be learnt.
template <class T>
class Inputs {
 public:
  Inputs(std::size_t count, const std::function<T()>& make) {
    values_.reserve(count);
    while (values_.size() < count) values_.push_back(make());
  }

  const T& operator()() { return values_[next_++ % values_.size()]; }

  std::vector<T> take(std::size_t count) {
    std::vector<T> taken(count);
    for (T& value : taken) value = (*this)();
    return taken;
  }

 private:
  std::vector<T> values_;
  std::size_t next_ = 0;
};

/// Random values of a curve, and work on them. It must outlive that work.
struct Workloads {
  explicit Workloads(const AnyCurve& on);
  Workloads(const Workloads&) = delete;
  Workloads& operator=(const Workloads&) = delete;

  /// With its encoding in `form`.
  Work pairing(const Options& on);
  Work miller_loop(const Options& on);
  Work final_exponentiation(const Options& on);
  /// As many of pairing() as reach the kernel's full speed. `on.threads` must not be 0.
  Work batch_pairing(const Options& on);
  /// The size of that batch.
  [[nodiscard]] std::size_t batch_size(const Options& on) const;
  /// A power, or a multiple, by a scalar of full length.
  Work power(GroupId group, const Options& on, detail::Timing timing = detail::Timing::variable);
  Work compress(const Options& on);
  Work decompress(const Options& on);

  AnyCurve curve;
  Form form;  // t6, or if the curve is not tuned its shortest
  Inputs<AnyScalar> k;
  Inputs<AnyG1> p;
  Inputs<AnyG2> q;
  Inputs<AnyGT> g;
};

}  // namespace char3::runtime
