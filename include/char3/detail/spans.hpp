// What every call on spans shares: length checks, and threads.
#pragma once

#include <char3/bytes.hpp>
#include <char3/detail/list.hpp>
#include <char3/errors.hpp>
#include <char3/options.hpp>
#include <char3/secret.hpp>

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace char3::detail {

/// The type in an array, vector or span.
template <class Range>
using ValueOf = std::remove_cvref_t<decltype(*std::data(std::declval<Range&>()))>;

/// An array, vector, span or braced list of T.
template <class Range, class T>
concept ListOf = std::convertible_to<const Range&, std::span<const T>>;

/// The curve of the values in an array, vector or span.
template <class Range>
using CurveIn = typename ValueOf<Range>::Curve;

/// A call on the curve C may name it as its first template argument, which is otherwise void.
template <class Named, class C>
concept MayName = std::is_void_v<Named> || std::is_same_v<Named, C>;

/// What a parameter's type defaults to, so that it takes a braced list.
template <class T>
using Braced = std::initializer_list<T>;

/// An array, vector or span of strings, of byte strings or of Message.
template <class Range>
concept MessageRange = std::convertible_to < const ValueOf<const Range>
&, Message > ;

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

/// Throws std::invalid_argument for a method that is not among `valid`, or that would break a promise of
/// constant time.
void require_method(Method method, std::span<const Method> valid, bool is_constant_time);

/// How far the decoding of two consecutive parts got.
inline DecodeProgress followed_by(DecodeProgress first, DecodeProgress second) {
  return first ? DecodeProgress{first.count + second.count, second.reason} : first;
}

/// Part number `index` of a span.
struct Share {
  std::size_t index;
  std::size_t begin;
  std::size_t size;

  /// `width` entries of `span` belong to each item.
  template <class T>
  [[nodiscard]] std::span<T> of(std::span<T> span, std::size_t width = 1) const {
    return span.subspan(begin * width, size * width);
  }
};

/// How many shares `count` items make on this many threads: at least 1.
std::size_t share_count(std::size_t count, unsigned threads);

void run_shares(std::size_t count, unsigned threads, std::size_t grain, void (*work)(const void*, Share),
                const void* context);

/// Calls work(share) for shares that cover `count` items, and rethrows the first exception. There is one
/// share for each thread, or with a `grain`, threads take that many items at a time, so that a slow one holds
/// up none.
template <class Work>
void for_each_share(std::size_t count, unsigned threads, const Work& work, std::size_t grain = 0) {
  run_shares(
      count, threads, grain,
      [](const void* context, Share share) { (*static_cast<const Work*>(context))(share); }, &work);
}

/// Calls work(block) for consecutive blocks of a share, which bound the copies that a call makes.
template <class Work>
void for_each_block(Share share, const Work& work, std::size_t block_size = 2048) {
  for (std::size_t done = 0; done < share.size; done += block_size)
    work(Share{share.index, share.begin + done, std::min(block_size, share.size - done)});
}

/// A Message for each of `messages`.
template <class Text>
std::vector<Message> views_of(std::span<const Text> messages) {
  return {messages.begin(), messages.end()};
}

/// The results of work(share) for all shares, folded in order by `combine`. Allocates only for threads.
template <class Work, class Combine>
auto fold_shares(std::size_t count, unsigned threads, const Work& work, const Combine& combine) {
  const std::size_t shares = share_count(count, threads);
  if (shares == 1) return work(Share{0, 0, count});
  WipedVector<decltype(work(Share{}))> results(shares);
  for_each_share(count, threads, [&](Share share) { results[share.index] = work(share); });
  for (std::size_t i = 1; i < shares; ++i) results[0] = combine(results[0], results[i]);
  return results[0];
}

}  // namespace char3::detail

#pragma GCC visibility pop
