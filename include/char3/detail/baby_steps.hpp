// Shanks's baby steps and giant steps, which the library has once for all groups.
#pragma once

#include <char3/detail/engine.hpp>

#include <optional>

#pragma GCC visibility push(default)

namespace char3::detail {

/// The values g e^n, for one value g and the base e.
class Orbit {
 public:
  /// A key for each of n = first, first + stride, ... A value and its inverse have one key. Threads call it
  /// at once.
  virtual void keys(std::int64_t first, std::int64_t stride, std::span<std::uint64_t> out) const = 0;
  [[nodiscard]] virtual bool is_identity_at(std::int64_t n) const = 0;

 protected:
  ~Orbit() = default;
};

/// The keys of e^0 to e^m, where m is the square root of the bound. Copies share them.
class BabySteps {
 public:
  /// From the orbit of the identity. Throws std::invalid_argument for a bound above `most`.
  BabySteps(const Orbit& powers, std::uint64_t bound, unsigned threads);

  BabySteps(const BabySteps&) = default;  // also for moves, so that none is ever left empty
  BabySteps& operator=(const BabySteps&) = default;
  ~BabySteps() = default;

  static constexpr std::uint64_t most = std::uint64_t{1} << 50;

  /// The n of least absolute value within the bound for which e^n = g, from the orbit of g.
  [[nodiscard]] std::optional<std::int64_t> find(const Orbit& orbit, unsigned threads) const;

 private:
  std::int64_t bound_;  // lowered to half the order of e, if that is met
  std::int64_t reach_;  // m
  std::size_t size_;
  std::shared_ptr<std::byte> slots_;
};

}  // namespace char3::detail

#pragma GCC visibility pop
