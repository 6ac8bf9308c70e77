/// \file
/// The counts of <char3/counting.hpp> for a curve that is chosen at run time.
#pragma once

#include <char3/any/curve.hpp>
#include <char3/counting.hpp>
#include <char3/curves.hpp>

namespace char3 {

/// count_algorithms<C>() for the type C of this curve. Throws std::invalid_argument, which lists the tuned
/// curves, if it is none of them.
inline std::vector<CountedCall> count_algorithms(const AnyCurve& curve) {
  std::vector<std::string_view> tuned;
  std::vector<CountedCall> calls;
  for_each_tuned_curve([&]<class C>(C) {
    tuned.push_back(C::name);
    if (curve.is_tuned() && C::name == curve.name()) calls = count_algorithms<C>();
  });
  if (calls.empty())
    throw std::invalid_argument("only a tuned curve can be counted; choose from: " + detail::listed(tuned));
  return calls;
}

}  // namespace char3
