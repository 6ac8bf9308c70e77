/// \file
/// Small discrete logarithms in GT, G1 and G2, on a typed curve or an AnyCurve. The time of a search reveals
/// its result.
#pragma once

#include <char3/detail/baby_steps.hpp>

#pragma GCC visibility push(default)

namespace char3 {
namespace detail {

/// An element of a group, compressed or not.
template <class T>
concept LogBase = requires(const Plain<T> a, std::span<std::uint64_t> keys) {
  a.step_keys(a, keys, Kernel::automatic);
};

/// Its arguments must outlive it.
template <class T>
class OrbitOf final : public Orbit {
 public:
  OrbitOf(const T& value, const T& base, Kernel kernel) : value_(&value), base_(&base), kernel_(kernel) {}

  void keys(std::int64_t first, std::int64_t stride, std::span<std::uint64_t> out) const override {
    at(first).step_keys(power(stride), out, kernel_);
  }
  [[nodiscard]] bool is_identity_at(std::int64_t n) const override { return at(n).is_identity(); }

 private:
  static constexpr bool is_additive = requires(const T a) { a + a; };

  [[nodiscard]] T power(std::int64_t n) const {
    if constexpr (is_additive) {
      return mul_vartime(*base_, n, Options{.kernel = kernel_});
    } else {
      return pow_vartime(*base_, n, Options{.kernel = kernel_});
    }
  }
  [[nodiscard]] T at(std::int64_t n) const {
    if constexpr (is_additive) {
      return *value_ + power(n);
    } else {
      return *value_ * power(n);
    }
  }

  const T* value_;
  const T* base_;
  Kernel kernel_;
};

}  // namespace detail

/// A table for many logarithms to one base, which is a point or an element of GT, compressed or not.
/// Immutable: copies share it, and so can threads. It takes 12 sqrt(bound) bytes. Building it takes
/// sqrt(bound) steps, and a search at most as many again; a step is cheaper than a product or a sum.
template <detail::LogBase T>
class LogTable {
  using Plain = detail::Plain<T>;

 public:
  /// The largest bound: 2^50, for which the table takes 384 MiB.
  static constexpr std::uint64_t largest_bound = detail::BabySteps::most;

  /// For logarithms from -bound to bound. Throws std::invalid_argument, at once, for a bound above the
  /// largest.
  LogTable(const T& base, std::uint64_t bound, const Options& options = {})
      : base_(base), bound_(bound), steps_(baby_steps(base, bound, options)) {}

  /// The base.
  [[nodiscard]] const T& base() const { return *base_; }
  /// The bound.
  [[nodiscard]] std::uint64_t bound() const { return bound_; }

  /// The n with |n| <= bound() for which `value` is base^n, or n * base for a point; nothing if there is
  /// none. If the base has so small an order that several fit, it is the one nearest to 0.
  [[nodiscard]] std::optional<std::int64_t> log_vartime(const Plain& value,
                                                        const Options& options = {}) const {
    const Plain& base = *base_;
    return steps_.find(detail::OrbitOf(value, base, options.kernel), options.threads);
  }

 private:
  static detail::BabySteps baby_steps(const Plain& base, std::uint64_t bound, const Options& options) {
    const Plain identity;
    return {detail::OrbitOf(identity, base, options.kernel), bound, options.threads};
  }

  Secret<T> base_;
  std::uint64_t bound_;
  detail::BabySteps steps_;
};

/// \cond
template <class T>
struct detail::Blank<LogTable<T>> {
  static LogTable<T> of(const LogTable<T>& /*table*/) { return {T(), 0}; }
};
/// \endcond

/// One logarithm, as `LogTable(base, bound, options).log_vartime(value, options)`.
template <detail::LogBase T>
std::optional<std::int64_t> log_vartime(const T& base, const detail::Plain<T>& value, std::uint64_t bound,
                                        const Options& options = {}) {
  return LogTable<T>(base, bound, options).log_vartime(value, options);
}

}  // namespace char3

#pragma GCC visibility pop
