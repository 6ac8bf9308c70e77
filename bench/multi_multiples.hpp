// Multi-multiples beside a peer's.
#pragma once

#include "comparison.hpp"

namespace char3::bench {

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
void compare_multi_multiples(const Comparison& table, const std::string& group, const Options& on,
                             double target, const Theirs& theirs) {
  for (const int bits : {10, 13, 16, 20}) {
    const std::string work = "a term of 2^" + std::to_string(bits) + " in " + group;
    // The longest takes up to a minute, so only the fastest kernel runs it.
    if (!table.wants(P::Curve::name, on.kernel, work) ||
        (bits == 20 && on.kernel != kernel_in_use<typename P::Curve>()))
      continue;
    const Terms<P> terms(std::size_t{1} << bits);
    table.row(P::Curve::name, on.kernel, work, target,
              {[&] { keep(multi_mul_vartime(terms.points, terms.scalars, on)); }, terms.points.size()},
              {theirs(terms), terms.points.size()});
  }
}

}  // namespace char3::bench
