#include <char3/detail/baby_steps.hpp>
#include <char3/detail/spans.hpp>

#include <cmath>
#include <stdexcept>

#include "core/scratch.hpp"

namespace char3::detail {
namespace {

/// Only half of a key is kept, so a match is a candidate that must be checked.
struct Step {
  std::uint32_t short_key;
  std::uint32_t successor;  // of the exponent; 0 in an empty slot
};

/// A hash table with linear probing. Keys are coefficients of field elements, whose bits may be biased.
template <class Entry>
class Steps {
 public:
  explicit Steps(std::span<Entry> slots) : slots_(slots) {}

  void insert(std::uint64_t key, std::int64_t exponent) const {
    std::size_t at = home(key);
    while (slots_[at].successor != 0) at = next(at);
    slots_[at] = {shortened(key), static_cast<std::uint32_t>(exponent + 1)};
  }

  template <class Visit>
  void for_each_match(std::uint64_t key, const Visit& visit) const {
    for (std::size_t at = home(key); slots_[at].successor != 0; at = next(at)) {
      if (slots_[at].short_key == shortened(key)) visit(std::int64_t{slots_[at].successor} - 1);
    }
  }

  /// Of a key that comes soon after keys[i].
  void prefetch(std::span<const std::uint64_t> keys, std::size_t i) const {
    if (i + 8 < keys.size()) __builtin_prefetch(&slots_[home(keys[i + 8])]);
  }

 private:
  static std::uint32_t shortened(std::uint64_t key) { return static_cast<std::uint32_t>(key ^ key >> 32); }
  [[nodiscard]] std::size_t home(std::uint64_t key) const {
    return static_cast<std::size_t>((key * 0xd6e8feb86659fd93 >> 32) * slots_.size() >> 32);
  }
  [[nodiscard]] std::size_t next(std::size_t at) const { return at + 1 < slots_.size() ? at + 1 : 0; }

  std::span<Entry> slots_;
};

/// Each thread takes at most this many steps from one start.
constexpr std::int64_t longest_run = 8192;

std::int64_t steps_at_once(std::int64_t count, std::int64_t run, unsigned threads) {
  return std::min(count,
                  run * static_cast<std::int64_t>(share_count(static_cast<std::size_t>(count), threads)));
}

WipedVector<std::uint64_t> keys_of(const Orbit& orbit, std::int64_t first, std::int64_t stride,
                                   std::int64_t count, unsigned threads) {
  WipedVector<std::uint64_t> keys(static_cast<std::size_t>(count));
  for_each_share(keys.size(), threads, [&](Share share) {
    orbit.keys(first + static_cast<std::int64_t>(share.begin) * stride, stride, share.of(std::span(keys)));
  });
  return keys;
}

std::int64_t checked_bound(std::uint64_t bound) {
  if (bound <= BabySteps::most) return static_cast<std::int64_t>(bound);
  throw std::invalid_argument("the bound of a logarithm must be from 0 to 2^50, whose table takes 384 MiB");
}

}  // namespace

BabySteps::BabySteps(const Orbit& powers, std::uint64_t bound, unsigned threads)
    : bound_(checked_bound(bound)),
      reach_(static_cast<std::int64_t>(std::sqrt(static_cast<double>(bound)))),
      size_(static_cast<std::size_t>(3 * reach_ / 2 + 2) * sizeof(Step)),
      slots_(shared_secret_bytes(size_)) {
  const Steps steps(core::entries_of<Step>(std::span(slots_.get(), size_)));
  std::uint64_t of_identity = 0;
  for (std::int64_t j = 0; j <= reach_;) {
    const auto keys = keys_of(powers, j, 1, steps_at_once(reach_ + 1 - j, longest_run, threads), threads);
    if (j == 0) of_identity = keys[0];
    for (std::size_t i = 0; i < keys.size(); ++i, ++j) {
      if (j > 0 && keys[i] == of_identity && powers.is_identity_at(j)) {  // j is the order of the base
        bound_ = reach_ = j / 2;
        return;
      }
      steps.prefetch(keys, i);
      steps.insert(keys[i], j);
    }
  }
}

// If g e^t has the key of e^j, then n is -t ± j. The giant steps t go outwards from 0, in runs that grow.
std::optional<std::int64_t> BabySteps::find(const Orbit& orbit, unsigned threads) const {
  if (orbit.is_identity_at(0)) return 0;
  const Steps steps(core::entries_of<const Step>(std::span(slots_.get(), size_)));
  const std::int64_t stride = 2 * reach_ + 1;
  const std::int64_t last = (bound_ + reach_) / stride;
  std::optional<std::int64_t> found;
  const auto look_up = [&](std::span<const std::uint64_t> keys, std::size_t i, std::int64_t t) {
    steps.prefetch(keys, i);
    steps.for_each_match(keys[i], [&](std::int64_t j) {
      for (const std::int64_t n : {j - t, -j - t}) {
        if (std::abs(n) <= (found ? std::abs(*found) - 1 : bound_) && orbit.is_identity_at(-n)) found = n;
      }
    });
  };
  for (std::int64_t giant = 0, run = 128; giant <= last && !found; run = std::min(4 * run, longest_run)) {
    const std::int64_t count = steps_at_once(last + 1 - giant, run, threads);
    const auto above = keys_of(orbit, giant * stride, stride, count, threads);
    const auto below = keys_of(orbit, -giant * stride, -stride, count, threads);
    for (std::size_t i = 0; i < above.size() && !found; ++i, ++giant) {
      look_up(above, i, giant * stride);
      look_up(below, i, -giant * stride);
    }
  }
  return found;
}

}  // namespace char3::detail
