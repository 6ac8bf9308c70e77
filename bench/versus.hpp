// Our work beside a peer's. Both sides have the same operation in their labels.
#pragma once

#include <char3/char3.hpp>

#include "work.hpp"

namespace char3::bench {

inline constexpr std::string_view hash_tag = "CHAR3-BENCHMARK";

/// The contests with one peer on one curve. Operations on many items are slow, and get fewer rounds.
class Versus {
 public:
  using Ours = std::function<Work(const Options&)>;

  Versus(const Session& session, std::string_view peer, std::string_view curve, unsigned rounds = 31)
      : work(AnyCurve::named(curve)),
        contest_(session, label("versus", peer, curve), rounds),
        long_contest_(session, label("versus-long", peer, curve), 9),
        peer_(peer) {}

  /// Our side is the default kernel. A filter also reaches the others.
  void add(const std::string& operation, const Ours& ours, const Work& theirs) {
    add_to(theirs.items > 1000 ? long_contest_ : contest_, operation, ours,
           [theirs] { return take_turn(theirs).microseconds; });
  }

  /// The same for a peer that times itself, in microseconds.
  void add_self_timed(const std::string& operation, const Ours& ours, const std::function<double()>& theirs) {
    add_to(contest_, operation, ours, theirs);
  }

  /// Ours include their encoding as t6.
  void add_pairings(const Work& theirs) {
    add("pairing", std::bind_front(&Workloads::pairing, &work), theirs);
    add("pairing in a batch", std::bind_front(&Workloads::batch_pairing, &work), theirs);
  }

  void add_power(GroupId group, detail::Timing timing, const Work& theirs) {
    const std::string operation = group == GroupId::gt   ? "GT power"
                                  : group == GroupId::g1 ? "G1 multiple"
                                                         : "G2 multiple";
    add(
        operation + (timing == constant_time ? "" : ", variable-time"),
        [&](const Options& on) { return work.power(group, on, timing); }, theirs);
  }

  [[nodiscard]] bool wants(const std::string& operation) const { return !kernels_for(operation).empty(); }
  [[nodiscard]] bool wants_extras() const { return contest_.wants_extras(); }
  void run() {
    contest_.run();
    long_contest_.run();
  }

  Workloads work;

 private:
  [[nodiscard]] std::vector<Kernel> kernels_for(const std::string& operation) const {
    auto kernels = wants_extras() ? kernels_of(work.curve) : std::vector{work.curve.kernel_in_use()};
    std::erase_if(
        kernels, [&](Kernel kernel) { return !contest_.wants(label(work.curve.name(), kernel, operation)); });
    return kernels;
  }

  void add_to(Contest& contest, const std::string& operation, const Ours& ours,
              const std::function<double()>& theirs) {
    const auto kernels = kernels_for(operation);
    for (const Kernel kernel : kernels)
      contest.add(label(work.curve.name(), kernel, operation), ours({.kernel = kernel}));
    if (!kernels.empty()) contest.add_baseline(label(work.curve.name(), peer_, operation), theirs);
  }

  Contest contest_;
  Contest long_contest_;
  std::string peer_;
};

/// Distinct points in affine form, as a prover's key has them, and random scalars.
template <class P>
struct Terms {
  explicit Terms(std::size_t count) : points(count, P::random()), scalars(count, P::Curve::Scalar::random()) {
    for (std::size_t i = 1; i < count; ++i) {
      points[i] += points[i - 1];
      scalars[i] += scalars[i - 1].square();
    }
    bytes = encode_each(points, Form::long_point);
    decode_each_unchecked(bytes, Form::long_point, points);
  }

  std::vector<P> points;
  std::vector<typename P::Curve::Scalar> scalars;
  std::vector<std::uint8_t> bytes;  // of the points, in the long form
};

/// theirs(terms) gives the peer's work on as many terms.
template <class P, class Theirs>
void add_multi_multiples(Versus& versus, const std::string& group, const Theirs& theirs) {
  for (const int bits : {10, 13, 16, 20}) {
    const std::string operation = "a term of 2^" + std::to_string(bits) + " in " + group;
    const bool is_on_page = bits == 10 || bits == (group == "G1" ? 16 : 13);
    if (!versus.wants(operation) || !(is_on_page || versus.wants_extras())) continue;
    const auto terms = std::make_shared<const Terms<P>>(std::size_t{1} << bits);
    const auto ours = [terms](const Options& on) {
      return Work{[terms, on] { keep(multi_mul_vartime(terms->points, terms->scalars, on)); },
                  terms->points.size()};
    };
    versus.add(operation, ours, {theirs(*terms), terms->points.size()});
  }
}

/// Hashes and checked decodings, alone and in a batch, beside the peer's single ones.
template <class P>
void add_hashes_and_decodings(Versus& versus, const std::string& group, const Work& their_hash,
                              const Work& their_decoding) {
  constexpr std::size_t batch = 128;
  const auto bytes = encode_each(Terms<P>(batch).points, Form::short_point);
  const auto next = [bytes, i = std::size_t{0}]() mutable {
    return Bytes(bytes).subspan(++i % batch * P::size(Form::short_point), P::size(Form::short_point));
  };
  const auto hash = [next](const Options& on) {
    return Work{[on, message = next]() mutable { keep(P::hash(message(), hash_tag, on)); }};
  };
  const auto hashes = [next](const Options& on) {
    return Work{[on, message = next]() mutable {
                  std::vector<Message> messages;
                  while (messages.size() < batch) messages.emplace_back(message());
                  hash_each(messages, hash_tag, std::vector<P>(batch), on);
                },
                batch};
  };
  const auto decoding = [next](const Options& on) {
    return Work{[on, encoding = next]() mutable { keep(P::decode(encoding(), on)); }};
  };
  const auto decodings = [bytes](const Options& on) {
    return Work{[on, bytes] { decode_each(bytes, Form::short_point, std::vector<P>(batch), on); }, batch};
  };
  versus.add(group + " hash", hash, their_hash);
  versus.add(group + " hash in a batch", hashes, their_hash);
  versus.add(group + " checked decoding", decoding, their_decoding);
  versus.add(group + " checked decoding in a batch", decodings, their_decoding);
}

}  // namespace char3::bench
