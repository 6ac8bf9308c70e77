// What the benchmarks share in choosing their work.
#pragma once

#include "contest.hpp"

namespace char3::bench {

inline constexpr auto constant_time = detail::Timing::promised;

/// Makes the compiler compute a value.
template <class T>
void keep(const T& value) {
  __asm__ volatile("" : : "r"(&value) : "memory");
}

/// The built-in curves that are tuned, or those that are not.
inline std::vector<AnyCurve> built_in_curves(bool tuned) {
  std::vector<AnyCurve> curves;
  for (const std::string_view name : AnyCurve::names()) {
    const AnyCurve curve = AnyCurve::named(name);
    if (curve.is_tuned() == tuned) curves.push_back(curve);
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

/// The product of so many pairings, for each pair.
inline Work pair_in_product(Workloads& work, std::size_t pairs = 32) {
  return {[ps = work.p.take(pairs), qs = work.q.take(pairs)] { pair_product(ps, qs); }, pairs};
}

}  // namespace char3::bench
