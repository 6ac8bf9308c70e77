// What tables, batches and threads gain over the plain calls, on each curve's fastest kernel.
#include <chrono>

#include "parts.hpp"

namespace char3::bench {
namespace {

/// Threads are judged by the clock on the wall, since their point is to wait less.
std::function<double()> by_the_clock(const Work& work) {
  return [work] {
    const auto start = std::chrono::steady_clock::now();
    work.run();
    const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
    return spent.count() / static_cast<double>(work.items);
  };
}

void add_shared_pairings(Contest& contest, const std::string& prefix, Workloads& work) {
  contest.add(prefix + "/pair_product", pair_in_product(work));
  contest.add(prefix + "/pair/auto", work.pairing({}));
  contest.add(prefix + "/pair_each", work.batch_pairing({}));
  contest.add(prefix + "/miller_loop/auto", work.miller_loop({}));
  contest.add(prefix + "/miller_loop/prepared",
              {[&work, q = AnyPrepared(work.q())] { miller_loop(work.p(), q); }});

  // Long enough for the system to move a new thread to a free core.
  const auto in_60_ms = static_cast<std::size_t>(6e4 / take_turn(work.pairing({})).microseconds);
  const std::size_t least = work.batch_size({.threads = 2});
  const std::size_t size = least * (1 + in_60_ms / least);
  for (const unsigned threads : {1U, 2U}) {
    const auto batch = [threads, ps = work.p.take(size), qs = work.q.take(size)] {
      std::vector<AnyGT> results(ps.size());
      pair_each(ps, qs, results, {.threads = threads});
    };
    contest.add_self_timed(label(prefix, "pair_each/threads", std::to_string(threads)),
                           by_the_clock({batch, size}));
  }
}

template <GroupId G>
void add_shared_powers(Contest& contest, const std::string& curve, Workloads& work,
                       runtime::Inputs<AnyElement<G>>& base) {
  using Element = AnyElement<G>;
  const std::string prefix = label(curve, name(G));
  const std::size_t size = work.batch_size({});
  contest.add(prefix + "/power/fixed_base",
              {[&work, table = AnyFixedBase<G>(base())] { keep(table.power(work.k(), {}, constant_time)); }});
  contest.add(prefix + "/power/default", work.power(G, {}, constant_time));
  contest.add(prefix + "/power_each", {[bases = base.take(size), ks = work.k.take(size)] {
                                         std::vector<Element> results(bases.size());
                                         if constexpr (G == GroupId::gt) {
                                           pow_each(bases, ks, results);
                                         } else {
                                           mul_each(bases, ks, results);
                                         }
                                       },
                                       size});

  constexpr std::size_t terms = 256;
  std::vector<Element> bases{base()};
  std::vector<AnyScalar> ks{work.k()};
  while (bases.size() < terms) {
    bases.push_back(bases.back().combined(base()));
    ks.push_back(work.curve.random_scalar());
  }
  contest.add(prefix + "/power/auto", work.power(G, {}));
  contest.add(prefix + "/multi_power", {[bases, ks] {
                                          if constexpr (G == GroupId::gt) {
                                            multi_pow_vartime(bases, ks);
                                          } else {
                                            multi_mul_vartime(bases, ks);
                                          }
                                        },
                                        terms});

  const Form form = Element::default_form(work.curve);
  contest.add(prefix + "/decode", {[&work, bytes = base().encode()] { Element::decode(work.curve, bytes); }});
  contest.add(prefix + "/decode_each", {[&work, form, size, bytes = encode_each(base.take(size), form)] {
                                          decode_each(work.curve, bytes, form, std::vector<Element>(size));
                                        },
                                        size});
}

}  // namespace

void time_shared_work(Session& session) {
  for (const AnyCurve& curve : built_in_curves(true)) {
    session.attempt(curve.name(), [&] {
      Contest contest(session, label("shared", curve.name()), 9);
      Workloads work(curve);
      const std::string prefix = label(curve.name(), curve.kernel_in_use());
      add_shared_pairings(contest, prefix, work);
      add_shared_powers(contest, prefix, work, work.p);
      if (!curve.is_symmetric()) add_shared_powers(contest, prefix, work, work.q);
      add_shared_powers(contest, prefix, work, work.g);
      contest.run();
    });
  }
}

}  // namespace char3::bench
