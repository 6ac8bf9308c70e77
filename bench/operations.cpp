// Every algorithm, method and form of the tuned curves.
#include "parts.hpp"

namespace char3::bench {
namespace {

template <GroupId G>
Work encoding(Workloads& work, Form form, const Options& on) {
  return {[&value = elements_in<G>(work), form, on] { keep(value().encode(form, on)); }};
}

template <GroupId G>
Work hashing(Workloads& work, const Options& on) {
  return {[&work, on] { AnyElement<G>::hash(work.curve, work.k().encode(), "benchmark", on); }};
}

Work compressed_power(Workloads& work, const Options& on) {
  return {[&work, on, g = work.g().compress()] { pow_vartime(g, work.k(), on); }};
}

template <GroupId G>
void add_codecs(Contest& contest, const AnyCurve& curve, const Options& on) {
  const std::string prefix = label(curve.name(), on.kernel, name(G));
  for (const Form form : AnyElement<G>::forms(curve)) {
    contest.add(label(prefix, "encode", form), lazily(curve, encoding<G>, form, on), Use::extra);
    contest.add(label(prefix, "decode", form), lazily(curve, decoding<G>, form, on), Use::extra);
  }
  contest.add(prefix + "/hash", lazily(curve, hashing<G>, on), Use::extra);
}

void add_every_operation(Contest& contest, const AnyCurve& curve, Kernel kernel) {
  const Options on{.kernel = kernel};
  const std::string prefix = label(curve.name(), kernel);
  add_algorithms(contest, curve, kernel, Use::extra);
  add_methods(contest, curve, kernel, Use::extra);
  contest.add(prefix + "/pair_each", lazily(curve, &Workloads::batch_pairing, on), Use::extra);
  contest.add(prefix + "/miller_loop/prepared", lazily(curve, prepared_miller_loop, on), Use::extra);
  contest.add(prefix + "/gt/power/compressed", lazily(curve, compressed_power, on), Use::extra);
  add_codecs<GroupId::g1>(contest, curve, on);
  if (!curve.is_symmetric()) add_codecs<GroupId::g2>(contest, curve, on);
  add_codecs<GroupId::gt>(contest, curve, on);
}

}  // namespace

void add_algorithms(Contest& contest, const AnyCurve& curve, Kernel kernel, Use use) {
  const std::string prefix = label(curve.name(), kernel);
  const auto add = [&](Algorithm algorithm) {
    const Options on{.kernel = kernel, .algorithm = algorithm};
    contest.add(label(prefix, "pair", algorithm), lazily(curve, &Workloads::pairing, on), use);
    if (!curve.is_symmetric() || algorithm == Algorithm::automatic)
      contest.add(label(prefix, "miller_loop", algorithm), lazily(curve, &Workloads::miller_loop, on), use);
  };
  add(Algorithm::automatic);
  std::ranges::for_each(curve.algorithms(), add);
  contest.add(prefix + "/final_exponentiation",
              lazily(curve, &Workloads::final_exponentiation, Options{.kernel = kernel}), use);
}

void add_methods(Contest& contest, const AnyCurve& curve, Kernel kernel, Use use) {
  for (const GroupId group : groups_of(curve)) {
    const auto add = [&](const std::string& choice, const Options& on) {
      contest.add(label(curve.name(), kernel, name(group), "power", choice), power_in(curve, group, on), use);
    };
    add("auto", {.kernel = kernel});
    if (group != GroupId::gt) {
      for (const Method method : AnyG1::methods(curve))
        add(label(name(method)), {.kernel = kernel, .method = method});
      continue;
    }
    for (const Method method : AnyGT::methods(curve)) {
      for (const Representation in : {Representation::field, Representation::torus})
        add(label(name(method), in), {.kernel = kernel, .method = method, .representation = in});
    }
  }
}

void register_operations(Session& session) {
  for (const AnyCurve& curve : tuned_curves()) {
    Contest contest(session, label("operations", curve.name()), 15);
    for (const Kernel kernel : kernels_of(curve)) add_every_operation(contest, curve, kernel);
    contest.register_rounds();
  }
  Contest contest(session, "fields", 15);
  add_bn_fields(contest);
  contest.register_rounds();
}

}  // namespace char3::bench
