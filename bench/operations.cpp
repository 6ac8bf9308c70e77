// Every algorithm, method and form of the tuned curves.
#include "parts.hpp"

namespace char3::bench {
namespace {

template <GroupId G>
void add_codecs(Contest& contest, Workloads& work, const Options& on, runtime::Inputs<AnyElement<G>>& value) {
  using Element = AnyElement<G>;
  const std::string prefix = label(work.curve.name(), on.kernel, name(G));
  for (const Form form : Element::forms(work.curve)) {
    contest.add(label(prefix, "encode", form), {[&value, form, on] { keep(value().encode(form, on)); }});
    contest.add(label(prefix, "decode", form),
                {[&work, on, bytes = value().encode(form)] { Element::decode(work.curve, bytes, on); }});
  }
  contest.add(prefix + "/hash",
              {[&work, on] { Element::hash(work.curve, work.k().encode(), "benchmark", on); }});
}

void add_every_operation(Contest& contest, Workloads& work, Kernel kernel) {
  const Options on{.kernel = kernel};
  const std::string prefix = label(work.curve.name(), kernel);
  add_algorithms(contest, work, kernel);
  add_methods(contest, work, kernel);
  contest.add(prefix + "/pair_each", work.batch_pairing(on));
  contest.add(prefix + "/miller_loop/prepared",
              {[&work, on, q = AnyPrepared(work.q())] { miller_loop(work.p(), q, on); }});
  contest.add(prefix + "/gt/power/compressed",
              {[&work, on, g = work.g().compress()] { pow_vartime(g, work.k(), on); }});
  add_codecs(contest, work, on, work.p);
  if (!work.curve.is_symmetric()) add_codecs(contest, work, on, work.q);
  add_codecs(contest, work, on, work.g);
}

}  // namespace

void add_algorithms(Contest& contest, Workloads& work, Kernel kernel) {
  const std::string prefix = label(work.curve.name(), kernel);
  const auto add = [&](Algorithm algorithm) {
    const Options on{.kernel = kernel, .algorithm = algorithm};
    contest.add(label(prefix, "pair", algorithm), work.pairing(on));
    if (!work.curve.is_symmetric() || algorithm == Algorithm::automatic)
      contest.add(label(prefix, "miller_loop", algorithm), work.miller_loop(on));
  };
  add(Algorithm::automatic);
  std::ranges::for_each(work.curve.algorithms(), add);
  contest.add(prefix + "/final_exponentiation", work.final_exponentiation({.kernel = kernel}));
}

void add_methods(Contest& contest, Workloads& work, Kernel kernel) {
  for (const GroupId group : groups_of(work.curve)) {
    const std::string prefix = label(work.curve.name(), kernel, name(group), "power");
    contest.add(prefix + "/auto", work.power(group, {.kernel = kernel}));
    if (group != GroupId::gt) {
      for (const Method method : AnyG1::methods(work.curve))
        contest.add(label(prefix, method), work.power(group, {.kernel = kernel, .method = method}));
      continue;
    }
    for (const Method method : AnyGT::methods(work.curve)) {
      for (const Representation in : {Representation::field, Representation::torus}) {
        contest.add(label(prefix, method, in),
                    work.power(group, {.kernel = kernel, .method = method, .representation = in}));
      }
    }
  }
}

void time_operations(Session& session) {
  for (const AnyCurve& curve : built_in_curves(true)) {
    Contest contest(session, label("operations", curve.name()), 15);
    Workloads work(curve);
    for (const Kernel kernel : kernels_of(curve)) add_every_operation(contest, work, kernel);
    contest.run();
  }
  Contest contest(session, "fields", 15);
  add_bn_fields(contest);
  contest.run();
}

}  // namespace char3::bench
