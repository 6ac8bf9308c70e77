// The work that is timed, and its inputs.
#pragma once

#include <char3/char3.hpp>

#include <functional>

#include "core/kernels.hpp"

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

inline constexpr std::size_t full_batch = 2048;
inline constexpr std::string_view hash_tag = "CHAR3-BENCHMARK";

template <class P>
Work hashes_in_a_batch(const Options& on) {
  return {[on, numbers = random_values<typename P::Curve::Scalar>(full_batch),
           points = std::vector<P>(full_batch)]() mutable {
            std::vector<Message> messages;
            messages.reserve(numbers.size());
            for (const auto& number : numbers) messages.emplace_back(std::as_bytes(std::span(&number, 1)));
            hash_each(messages, hash_tag, points, on);
          },
          full_batch};
}

template <class P>
Work decodings_in_a_batch(const Options& on) {
  std::vector<P> points(full_batch);
  std::ranges::generate(points, Inputs<P>());
  return {[on, points, bytes = encode_each(points, Form::short_point)]() mutable {
            decode_each(bytes, Form::short_point, points, on);
          },
          full_batch};
}

/// The work that the peers are compared on. A pairing includes its t6 encoding.
template <class C>
struct Workloads {
  /// Without lanes a batch is a loop of single calls, and a short one shows as much.
  static std::size_t batch_size(const Options& on) {
    return core::row_of(kernel_in_use<C>(on)).has_lanes ? full_batch : 128;
  }

  Inputs<typename C::G1> p;
  Inputs<typename C::G2> q;
  Inputs<typename C::GT> g;
  Inputs<typename C::Scalar> k;

  Work pairing(const Options& on) {
    return {[this, on] { keep(pair(p(), q(), on).template encode<Form::t6>(on)); }};
  }
  Work batch(const Options& on) {
    const std::size_t size = batch_size(on);
    std::vector<typename C::G1> ps(size);
    std::vector<typename C::G2> qs(size);
    std::ranges::generate(ps, std::ref(p));
    std::ranges::generate(qs, std::ref(q));
    return {[=, results = std::vector<typename C::GT>(size)]() mutable {
              pair_each<C>(ps, qs, results, on);
              keep(encode_each(results, Form::t6, on));
            },
            size};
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
