// From an AnyCurve to the counts of its type.
#include <char3/curves.hpp>
#include <char3/study/counting.hpp>

namespace char3 {

std::vector<CountedCall> count_algorithms(const AnyCurve& curve) {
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
