// Whole jobs on values that stay compressed, beside the same jobs on plain ones, and the steps of both.
#include <char3/logarithm.hpp>

#include "parts.hpp"

namespace char3::bench {
namespace {

constexpr std::size_t job_size = 4096;
constexpr int largest_weight = 127;

/// How a job's values travel and are held.
template <class T>
constexpr Form wire_form = std::is_same_v<T, AnyGT> ? Form::full : Form::t6;

/// g, g^2, ..., whose logarithms are known.
template <class T>
std::vector<T> consecutive_powers(const AnyGT& g, std::size_t count) {
  std::vector<AnyGT> powers{g};
  while (powers.size() < count) powers.push_back(powers.back() * g);
  if constexpr (std::is_same_v<T, AnyGT>) {
    return powers;
  } else {
    std::vector<T> compressed(count);
    compress_each(powers, compressed);
    return compressed;
  }
}

/// Reads the values with the test of membership, and hands them to finish().
template <class T, class Finish>
Work after_reading(const AnyCurve& curve, const Finish& finish) {
  return {[curve, finish,
           bytes = encode_each(consecutive_powers<T>(curve.generator_gt(), job_size), wire_form<T>)] {
            std::vector<T> values(job_size);
            decode_each(curve, bytes, wire_form<T>, values);
            keep(finish(values));
          },
          job_size};
}

template <class T>
Work tally(Workloads& work) {
  return after_reading<T>(work.curve, [](const std::vector<T>& values) { return product(values); });
}

template <class T>
Work inner_product(Workloads& work) {
  std::vector<AnyScalar> weights;
  weights.reserve(job_size);
  for (std::size_t i = 0; i < job_size; ++i)
    weights.push_back(work.curve.scalar(static_cast<int>(i * i % (2 * largest_weight + 1)) - largest_weight));
  const LogTable table(work.curve.generator_gt(), job_size * job_size * largest_weight);
  return after_reading<T>(work.curve, [=](const std::vector<T>& values) {
    return table.log_vartime(multi_pow_vartime(values, weights)).value();
  });
}

template <class T>
Work transcript(Workloads& work) {
  std::vector<AnyScalar> challenges;
  while (challenges.size() < job_size)
    challenges.push_back(AnyScalar::reduce(work.curve, Bytes(work.curve.random_scalar().encode()).last(8)));
  return after_reading<T>(
      work.curve, [=](const std::vector<T>& values) { return multi_pow_vartime(values, challenges); });
}

template <class T>
Work sending(Workloads& work) {
  return {[table = AnyFixedBase(work.g()), ks = work.k.take(job_size / 16)] {
            std::vector<AnyGT> values(ks.size());
            pow_each(table, ks, values);
            keep(encode_each(values, wire_form<T>));
          },
          job_size / 16};
}

template <class T>
void add_steps(Contest& contest, const std::string& prefix, const AnyCurve& curve) {
  const auto add = [&](const char* step, std::size_t count, const auto& run) {
    const auto make = [count, run](Workloads& work) {
      return Work{[run, values = consecutive_powers<T>(work.g(), count), ks = work.k.take(count)] {
                    keep(run(values, ks));
                  },
                  count};
    };
    contest.add(label(prefix, step), lazily(curve, make), Use::extra);
  };
  using Values = const std::vector<T>&;
  using Scalars = const std::vector<AnyScalar>&;
  add("running_product", 256, [](Values values, Scalars /*ks*/) {
    AnyGT total;
    for (const T& value : values) total *= value;
    return total;
  });
  add("product", 4096, [](Values values, Scalars /*ks*/) { return product(values); });
  add("multi_pow", 64, [](Values values, Scalars ks) { return multi_pow(values, ks); });
  add("multi_pow_vartime", 256, [](Values values, Scalars ks) { return multi_pow_vartime(values, ks); });
}

template <class T>
void add_jobs(Contest& contest, const std::string& prefix, const AnyCurve& curve) {
  contest.add(prefix + "/send", lazily(curve, sending<T>));
  contest.add(prefix + "/tally", lazily(curve, tally<T>));
  contest.add(prefix + "/inner_product", lazily(curve, inner_product<T>));
  contest.add(prefix + "/transcript", lazily(curve, transcript<T>));
  add_steps<T>(contest, prefix, curve);
}

Work logarithm(Workloads& work) {
  const AnyGT g = work.g();
  return {[g, value = pow(g, 1LL << 32)] { keep(log_vartime(g, value, 1ULL << 32).value()); }};
}

}  // namespace

void register_torus(Session& session) {
  for (const AnyCurve& curve : tuned_curves()) {
    if (curve.name() != "f3_97" && curve.name() != "bls12_381") continue;
    Contest contest(session, label("torus", curve.name()), 7);
    const std::string prefix = label(curve.name(), curve.kernel_in_use());
    add_jobs<AnyGT>(contest, prefix + "/plain", curve);
    add_jobs<AnyCompressed>(contest, prefix + "/compressed", curve);
    contest.add(prefix + "/logarithm", lazily(curve, logarithm), Use::extra);
    contest.register_rounds();
  }
}

}  // namespace char3::bench
