// The Miller loop of the optimal ate pairing. Aranha, Barreto, Longa and Ricardini, "The realm of the
// pairings", section 4. It runs in constant time.
#pragma once

#include "prime/pairing/walks.hpp"

namespace char3::prime {

template <class Spec>
inline constexpr PublicDigits loop_digits(Spec::Family::loop_length(seed<Spec>).magnitude(), 2);

/// The chords to ±ψ(Q), ±ψ^2(Q), ... that follow the loop. The last entry of the family's tail needs none,
/// since its line is vertical.
template <class Spec>
inline constexpr std::size_t tail_chords = Spec::Family::loop_tail.size() - 1;

/// Lines in one loop: a tangent for each digit but the first, a chord for each nonzero one, and the tail.
template <class Spec>
inline constexpr std::size_t line_count =
    loop_digits<Spec>.length + loop_digits<Spec>.weight - 2 + tail_chords<Spec>;

/// A Walk that has its point T, and Q in its Group.
template <class Walk>
concept MovingWalk = requires(Walk walk) {
  { walk.chord(walk.q) } -> std::same_as<decltype(walk.tangent())>;
  walk.negate();
};

/// A Walk whose lines were recorded. next_line() gives the value of each in turn.
template <class Walk>
concept RecordedWalk = requires(Walk walk) {
  walk.next_line();
};

/// Lines that are cheaper to multiply by each other first.
template <class L>
concept PairableLine = requires(const L line) {
  line* line;
};

template <MovingWalk Walk>
auto tangent_of(Walk& walk) {
  return walk.tangent();
}

template <RecordedWalk Walk>
auto tangent_of(Walk& walk) {
  return walk.next_line();
}

/// The line through T and ψ^power(Q), or its negative.
template <MovingWalk Walk>
CHAR3_NOINLINE auto chord_to(Walk& walk, std::size_t power, bool negative) {
  using Group = typename Walk::Group;
  auto r = negative ? Group::inverse(walk.q) : walk.q;
  for (std::size_t i = 0; i < power; ++i) r = Group::frobenius(r);
  return walk.chord(r);
}

template <RecordedWalk Walk>
auto chord_to(Walk& walk, std::size_t /*power*/, bool /*negative*/) {
  return walk.next_line();
}

/// The product of the Miller values of all walks, which share the squarings. The Product takes square(),
/// conjugate(), and multiply() by one line or by two.
template <class Spec, class Walk, class Product>
CHAR3_NOINLINE void miller_loop(std::span<Walk> walks, Product& f) {
  constexpr const PublicDigits& loop = loop_digits<Spec>;
  for (std::size_t i = loop.length - 1; i-- > 0;) {
    f.square();
    for (Walk& walk : walks) {
      const auto tangent = tangent_of(walk);
      if (loop.digits[i] == 0) {
        f.multiply(tangent);
      } else {
        f.multiply(tangent, chord_to(walk, 0, loop.digits[i] < 0));
      }
    }
  }
  if constexpr (Spec::Family::loop_length(seed<Spec>).is_negative()) {
    f.conjugate();
    if constexpr (MovingWalk<Walk>) {
      for (Walk& walk : walks) walk.negate();
    }
  }
  static_assert(tail_chords<Spec> % 2 == 0, "the lines of the tail are taken two at a time");
  for (std::size_t power = 1; power <= tail_chords<Spec>; power += 2) {
    const int* signs = &Spec::Family::loop_tail[power - 1];
    for (Walk& walk : walks) {
      const auto first = chord_to(walk, power, signs[0] < 0);
      f.multiply(first, chord_to(walk, power + 1, signs[1] < 0));
    }
  }
}

/// The Product that is the Miller value.
template <class E>
struct LineProduct {
  E value = E::one();
  bool is_one = true;

  CHAR3_NOINLINE void square() {
    if (!is_one) value = value.square();
  }
  void conjugate() { value = value.conjugate(); }
  template <class L>
  CHAR3_NOINLINE void multiply(const L& line) {
    if constexpr (requires { line.dense(); }) {
      value = is_one ? E(line.dense()) : value * line;
    } else {
      value = value * line;
    }
    is_one = false;
  }
  template <class L>
  CHAR3_NOINLINE void multiply(const L& first, const L& second) {
    if constexpr (PairableLine<L>) {
      value = std::exchange(is_one, false) ? E(first * second) : value * (first * second);
    } else {
      multiply(first);
      multiply(second);
    }
  }
};

/// The normalised lines of Q, for a PreparedWalk: those of a projective walk at (1, 1), divided by their term
/// in y.
template <class F>
CHAR3_NOINLINE void prepare_lines(const AffinePoint<TwistField<F>>& q,
                                  std::span<NormalizedLine<TwistField<F>>> table) {
  struct Recorder {
    std::span<Line<TwistField<F>>> rest;
    void square() {}
    void conjugate() {}
    void multiply(const Line<TwistField<F>>& line) {
      rest[0] = line;
      rest = rest.subspan(1);
    }
    void multiply(const Line<TwistField<F>>& first, const Line<TwistField<F>>& second) {
      multiply(first);
      multiply(second);
    }
  };
  core::Scratch<Line<TwistField<F>>> lines(table.size());
  Recorder recorder{lines.span()};
  auto walk = ProjectiveWalk<F>::start({F::one(), F::one()}, q);
  prime::miller_loop<typename F::Parameters>(std::span(&walk, 1), recorder);
  algo::for_each_inverse<TwistField<F>>(
      table.size(), [&](std::size_t i) -> const TwistField<F>& { return lines[i].of_y; },
      [&](std::size_t i, const TwistField<F>& inverse) {
        table[i] = {lines[i].of_x * inverse, lines[i].constant * inverse};
      });
}

}  // namespace char3::prime
