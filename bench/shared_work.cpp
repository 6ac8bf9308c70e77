// What tables, batches and threads gain over the plain calls, on each curve's fastest kernel.
#include <chrono>

#include "parts.hpp"

namespace char3::bench {
namespace {

/// Long enough for the system to move a new thread to a free core: about 60 ms on one.
std::size_t size_for_threads(Workloads& work) {
  const Work batch = work.batch_pairing({});
  batch.run();  // which may build tables
  const auto start = std::chrono::steady_clock::now();
  batch.run();
  const auto batches = std::chrono::milliseconds(60) / (std::chrono::steady_clock::now() - start);
  return work.batch_size({.threads = 2}) * (1 + static_cast<std::size_t>(batches) / 2);
}

/// Threads are judged by the clock on the wall, since their point is to wait less.
void add_threads(Contest& contest, const std::string& prefix, const AnyCurve& curve) {
  const auto size = std::make_shared<std::size_t>();  // the same for both, in every turn
  const auto make = [size](Workloads& work, unsigned threads) {
    if (*size == 0) *size = size_for_threads(work);
    return Work{[threads, ps = work.p.take(*size), qs = work.q.take(*size)] {
                  std::vector<AnyGT> results(ps.size());
                  pair_each(ps, qs, results, {.threads = threads});
                },
                *size};
  };
  for (const unsigned threads : {1U, 2U})
    contest.add_by_the_clock(label(prefix, "pair_each/threads", std::to_string(threads)),
                             lazily(curve, make, threads));
}

void add_shared_pairings(Contest& contest, const std::string& prefix, const AnyCurve& curve) {
  contest.add(prefix + "/pair_product", lazily(curve, pair_in_product));
  contest.add(prefix + "/pair/auto", lazily(curve, &Workloads::pairing, Options()));
  contest.add(prefix + "/pair_each", lazily(curve, &Workloads::batch_pairing, Options()));
  contest.add(prefix + "/miller_loop/auto", lazily(curve, &Workloads::miller_loop, Options()));
  contest.add(prefix + "/miller_loop/prepared", lazily(curve, prepared_miller_loop, Options()));
  add_threads(contest, prefix, curve);
}

template <GroupId G>
Work power_from_table(Workloads& work) {
  return {[&work, table = AnyFixedBase<G>(elements_in<G>(work)())] {
    keep(table.power(work.k(), {}, constant_time));
  }};
}

/// From a list of bases, or the table of one.
template <GroupId G, class Bases>
Work powers_of(Workloads& work, const Bases& bases) {
  const std::size_t size = work.batch_size({});
  return {[bases, ks = work.k.take(size)] {
            std::vector<AnyElement<G>> results(ks.size());
            if constexpr (G == GroupId::gt) {
              pow_each(bases, ks, results);
            } else {
              mul_each(bases, ks, results);
            }
          },
          size};
}

template <GroupId G>
Work power_in_batch(Workloads& work) {
  return powers_of<G>(work, elements_in<G>(work).take(work.batch_size({})));
}

template <GroupId G>
Work power_from_table_in_batch(Workloads& work) {
  return powers_of<G>(work, AnyFixedBase<G>(elements_in<G>(work)()));
}

template <GroupId G>
Work term_of_multi_power(Workloads& work) {
  constexpr std::size_t terms = 256;
  auto& base = elements_in<G>(work);
  std::vector<AnyElement<G>> bases{base()};
  std::vector<AnyScalar> ks{work.k()};
  while (bases.size() < terms) {
    bases.push_back(bases.back().combined(base()));
    ks.push_back(work.curve.random_scalar());
  }
  return {[bases, ks] {
            if constexpr (G == GroupId::gt) {
              multi_pow_vartime(bases, ks);
            } else {
              multi_mul_vartime(bases, ks);
            }
          },
          terms};
}

template <GroupId G>
Work decoding_in_batch(Workloads& work, Form form) {
  const std::size_t size = work.batch_size({});
  return {[&work, form, size, bytes = encode_each(elements_in<G>(work).take(size), form)] {
            decode_each(work.curve, bytes, form, std::vector<AnyElement<G>>(size));
          },
          size};
}

template <GroupId G>
void add_shared_powers(Contest& contest, const std::string& on_kernel, const AnyCurve& curve) {
  const std::string prefix = label(on_kernel, name(G));
  const Form form = AnyElement<G>::default_form(curve);
  contest.add(prefix + "/power/fixed_base", lazily(curve, power_from_table<G>));
  contest.add(prefix + "/power/default", power_in(curve, G, {}, constant_time));
  contest.add(prefix + "/power_each", lazily(curve, power_in_batch<G>));
  contest.add(prefix + "/power_each/fixed_base", lazily(curve, power_from_table_in_batch<G>));
  contest.add(prefix + "/power/auto", power_in(curve, G));
  contest.add(prefix + "/multi_power", lazily(curve, term_of_multi_power<G>));
  contest.add(prefix + "/decode", lazily(curve, decoding<G>, form, Options()));
  contest.add(prefix + "/decode_each", lazily(curve, decoding_in_batch<G>, form));
}

}  // namespace

void register_shared_work(Session& session) {
  for (const AnyCurve& curve : tuned_curves()) {
    Contest contest(session, label("shared", curve.name()), 9);
    const std::string prefix = label(curve.name(), curve.kernel_in_use());
    add_shared_pairings(contest, prefix, curve);
    add_shared_powers<GroupId::g1>(contest, prefix, curve);
    if (!curve.is_symmetric()) add_shared_powers<GroupId::g2>(contest, prefix, curve);
    add_shared_powers<GroupId::gt>(contest, prefix, curve);
    contest.register_rounds();
  }
}

}  // namespace char3::bench
