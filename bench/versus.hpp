// Our work beside a peer's. Both sides have the same operation in their labels.
#pragma once

#include <char3/char3.hpp>

#include "work.hpp"

namespace char3::bench {

inline constexpr std::string_view hash_tag = "CHAR3-BENCHMARK";

/// The contests with one peer on one curve. Operations on many items are slow, and get fewer rounds.
class Versus {
 public:
  using Ours = std::function<Work(Workloads&, const Options&)>;

  /// `prepare` sets the peer to this curve, if it has one for the whole program. It is called before each
  /// set-up of the peer's work.
  Versus(
      Session& session, std::string_view peer, std::string_view curve, unsigned rounds = 31,
      std::function<void()> prepare = [] {})
      : curve_(AnyCurve::named(curve)),
        contest_(session, label("versus", peer, curve), rounds),
        long_contest_(session, label("versus-long", peer, curve), 9),
        peer_(peer),
        prepare_(std::move(prepare)) {}

  void add(const std::string& operation, const Ours& ours, const MakeWork& theirs) {
    add_to(contest_, operation, ours, theirs, Use::page);
  }

  void add_long(const std::string& operation, const Ours& ours, const MakeWork& theirs, Use use) {
    add_to(long_contest_, operation, ours, theirs, use);
  }

  /// For a peer that times itself, in seconds.
  void add_self_timed(const std::string& operation, const Ours& ours, const std::function<double()>& theirs) {
    add_ours(contest_, operation, ours, Use::page);
    contest_.add_self_timed(label(curve_.name(), peer_, operation), theirs);
  }

  /// Ours include their encoding as t6.
  void add_pairings(const MakeWork& theirs) {
    add("pairing", &Workloads::pairing, theirs);
    add("pairing in a batch", &Workloads::batch_pairing, theirs);
  }

  static Ours power(GroupId group, detail::Timing timing) {
    return [=](Workloads& work, const Options& on) { return work.power(group, on, timing); };
  }

  void add_power(GroupId group, detail::Timing timing, const MakeWork& theirs) {
    const std::string operation = group == GroupId::gt   ? "GT power"
                                  : group == GroupId::g1 ? "G1 multiple"
                                                         : "G2 multiple";
    add(operation + (timing == constant_time ? "" : ", variable-time"), power(group, timing), theirs);
  }

  void register_rounds() const {
    contest_.register_rounds();
    long_contest_.register_rounds();
  }

 private:
  /// The pages show the default kernel, and the others are extras.
  void add_ours(Contest& contest, const std::string& operation, const Ours& ours, Use use) {
    for (const Kernel kernel : kernels_of(curve_)) {
      contest.add(label(curve_.name(), kernel, operation), lazily(curve_, ours, Options{.kernel = kernel}),
                  kernel == curve_.kernel_in_use() ? use : Use::extra);
    }
  }

  void add_to(Contest& contest, const std::string& operation, const Ours& ours, const MakeWork& theirs,
              Use use) {
    add_ours(contest, operation, ours, use);
    const auto make = [theirs, prepare = prepare_] {
      prepare();
      return theirs();
    };
    contest.add(label(curve_.name(), peer_, operation), make, use);
  }

  AnyCurve curve_;
  Contest contest_;
  Contest long_contest_;
  std::string peer_;
  std::function<void()> prepare_;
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

/// theirs(count) gives the peer's sum of so many multiples.
template <class P, class Theirs>
void add_multi_multiples(Versus& versus, const std::string& group, const Theirs& theirs) {
  for (const int bits : {10, 13, 16, 20}) {
    const std::size_t count = std::size_t{1} << bits;
    const auto ours = [count](Workloads& /*work*/, const Options& on) {
      return Work{[on, terms = std::make_shared<const Terms<P>>(count)] {
                    keep(multi_mul_vartime(terms->points, terms->scalars, on));
                  },
                  count};
    };
    const bool is_on_page = bits == 10 || bits == (group == "G1" ? 16 : 13);
    versus.add_long(
        "a term of 2^" + std::to_string(bits) + " in " + group, ours,
        [=] {
          return Work{theirs(count), count};
        },
        is_on_page ? Use::page : Use::extra);
  }
}

/// The short forms of random points.
template <class P>
runtime::Inputs<std::vector<std::uint8_t>> random_encodings() {
  return {64, [] { return encode_each(std::vector{P::random()}, Form::short_point); }};
}

/// Hashes and checked decodings, alone and in a batch, beside the peer's single ones.
template <class P>
void add_hashes_and_decodings(Versus& versus, const std::string& group, const MakeWork& their_hash,
                              const MakeWork& their_decoding) {
  constexpr std::size_t batch = 128;
  const auto hash = [](Workloads& /*work*/, const Options& on) {
    return Work{[on, message = random_encodings<P>()]() mutable { keep(P::hash(message(), hash_tag, on)); }};
  };
  const auto hashes = [](Workloads& /*work*/, const Options& on) {
    return Work{[on, message = random_encodings<P>()]() mutable {
                  std::vector<Message> messages;
                  while (messages.size() < batch) messages.emplace_back(message());
                  hash_each(messages, hash_tag, std::vector<P>(batch), on);
                },
                batch};
  };
  const auto single = [](Workloads& /*work*/, const Options& on) {
    return Work{[on, encoding = random_encodings<P>()]() mutable { keep(P::decode(encoding(), on)); }};
  };
  const auto several = [](Workloads& /*work*/, const Options& on) {
    return Work{[on, bytes = encode_each(Terms<P>(batch).points, Form::short_point)] {
                  decode_each(bytes, Form::short_point, std::vector<P>(batch), on);
                },
                batch};
  };
  versus.add(group + " hash", hash, their_hash);
  versus.add(group + " hash in a batch", hashes, their_hash);
  versus.add(group + " checked decoding", single, their_decoding);
  versus.add(group + " checked decoding in a batch", several, their_decoding);
}

}  // namespace char3::bench
