// What the benchmarks share in choosing their work.
#pragma once

#include <char3/curves.hpp>
#include <char3/families/curve.hpp>

#include <benchmark/benchmark.h>

#include "contest.hpp"

namespace char3::bench {

inline constexpr auto constant_time = detail::Timing::promised;

/// Makes the compiler compute a value.
template <class T>
void keep(const T& value) {
  const T* address = &value;
  benchmark::DoNotOptimize(address);
}

/// The random values of a curve, which are made on first use.
inline Workloads& inputs_of(const AnyCurve& curve) {
  static std::map<std::string, Workloads> all;
  return all.try_emplace(std::string(curve.name()), curve).first->second;
}

/// Puts off `make(inputs_of(curve), arguments...)` until the work is wanted.
template <class Make, class... Arguments>
MakeWork lazily(const AnyCurve& curve, Make make, Arguments... arguments) {
  return [=, call = std::move(make)] { return std::invoke(call, inputs_of(curve), arguments...); };
}

/// A multiple or a power.
inline MakeWork power_in(const AnyCurve& curve, GroupId group, const Options& on = {},
                         detail::Timing timing = detail::Timing::variable) {
  return lazily(curve, &Workloads::power, group, on, timing);
}

template <GroupId G>
runtime::Inputs<AnyElement<G>>& elements_in(Workloads& work) {
  return std::get<runtime::Inputs<AnyElement<G>>&>(std::tie(work.p, work.q, work.g));
}

inline std::vector<AnyCurve> tuned_curves() {
  std::vector<AnyCurve> curves;
  for_each_tuned_curve([&]<class C>(C) { curves.push_back(AnyCurve::named(C::name)); });
  return curves;
}

/// The built-in curves that are not tuned.
/// The curves from families of polynomials.
inline std::vector<families::Curve> research_curves() {
  std::vector<families::Curve> curves;
  for (const std::string_view name : AnyCurve::names()) {
    const AnyCurve curve = AnyCurve::named(name);
    if (!curve.is_tuned() && !curve.is_symmetric()) curves.push_back(curve.family_curve().value());
  }
  return curves;
}

/// Those of the curve's that this CPU can run.
inline std::vector<Kernel> kernels_of(const AnyCurve& curve) {
  std::vector<Kernel> kernels;
  std::ranges::copy_if(curve.kernels(), std::back_inserter(kernels), is_available);
  return kernels;
}

/// The groups that differ.
inline std::vector<GroupId> groups_of(const AnyCurve& curve) {
  if (curve.is_symmetric()) return {GroupId::g1, GroupId::gt};
  return {GroupId::g1, GroupId::g2, GroupId::gt};
}

inline std::string_view name(GroupId group) {
  return group == GroupId::g1 ? "g1" : group == GroupId::g2 ? "g2" : "gt";
}

/// The product of 32 pairings, for each pair.
inline Work pair_in_product(Workloads& work) {
  constexpr std::size_t pairs = 32;
  return {[ps = work.p.take(pairs), qs = work.q.take(pairs)] { pair_product(ps, qs); }, pairs};
}

inline Work prepared_miller_loop(Workloads& work, const Options& on) {
  return {[&work, on, q = AnyPrepared(work.q())] { miller_loop(work.p(), q, on); }};
}

template <GroupId G>
Work decoding(Workloads& work, Form form, const Options& on) {
  return {[&work, on, bytes = elements_in<G>(work)().encode(form)] {
    AnyElement<G>::decode(work.curve, bytes, on);
  }};
}

}  // namespace char3::bench
