// What every call on spans shares: length checks, and threads.
#pragma once

#include <char3/options.hpp>

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <string>
#include <vector>

namespace char3::detail {

/// The type in an array, vector or span.
template <class Range>
using ValueOf = std::remove_cvref_t<decltype(*std::data(std::declval<Range&>()))>;

/// Throws std::invalid_argument unless the lengths are equal.
void require_equal_lengths(std::size_t a, std::size_t b);

/// "a, b, c" for a message. Of very many names it gives the first hundred.
std::string listed(std::span<const std::string_view> names);

/// Throws std::invalid_argument: `what` cannot be `choice` here, and `valid` lists what it can be.
[[noreturn]] void reject_choice(std::string_view what, std::string_view choice, std::string_view valid);

template <class Choice, class Range>
void require_choice(std::string_view what, Choice choice, const Range& valid) {
  if (std::find(valid.begin(), valid.end(), choice) != valid.end()) return;
  std::string names;
  for (const Choice each : valid) (names += names.empty() ? "" : ", ") += name(each);
  reject_choice(what, name(choice), names);
}

/// Part number `index` of a span.
struct Slice {
  std::size_t index;
  std::size_t begin;
  std::size_t size;

  /// `width` entries of `span` belong to each item.
  template <class T>
  [[nodiscard]] std::span<T> of(std::span<T> span, std::size_t width = 1) const {
    return span.subspan(begin * width, size * width);
  }
};

/// How many slices `count` items make on this many threads: at least 1.
std::size_t slice_count(std::size_t count, unsigned threads);

void run_slices(std::size_t count, unsigned threads, std::size_t grain, void (*work)(const void*, Slice),
                const void* context);

/// Calls work(slice) for slices that cover `count` items, and rethrows the first exception. There is one
/// slice for each thread, or with a `grain`, threads take that many items at a time, so that a slow one holds
/// up none.
template <class Work>
void for_each_slice(std::size_t count, unsigned threads, const Work& work, std::size_t grain = 0) {
  run_slices(
      count, threads, grain,
      [](const void* context, Slice slice) { (*static_cast<const Work*>(context))(slice); }, &work);
}

/// The results of work(slice) for all slices, folded in order by `combine`. Allocates only for threads.
template <class Work, class Combine>
auto fold_slices(std::size_t count, unsigned threads, const Work& work, const Combine& combine) {
  const std::size_t slices = slice_count(count, threads);
  if (slices == 1) return work(Slice{0, 0, count});
  std::vector<decltype(work(Slice{}))> results(slices);
  for_each_slice(count, threads, [&](Slice slice) { results[slice.index] = work(slice); });
  for (std::size_t i = 1; i < slices; ++i) results[0] = combine(results[0], results[i]);
  return results[0];
}

}  // namespace char3::detail
