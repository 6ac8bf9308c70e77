#include "study/field_products.hpp"

#include <char3/curves.hpp>

namespace char3::runtime {
namespace {

/// Each product waits for the last. There are so many that the call costs nothing beside them.
template <class F>
Work products_in() {
  constexpr std::size_t count = 32;
  return {[a = F::random(), b = F::random()]() mutable {
            for (std::size_t i = 0; i < count; ++i) a = a * b;
          },
          count};
}

}  // namespace

FieldProducts field_products_of(const AnyCurve& curve) {
  FieldProducts products;
  for_each_tuned_curve([&]<class C>(C) {
    if (!curve.is_tuned() || C::name != curve.name()) return;
    products.field = products_in<typename C::G1::Field>();
    if constexpr (!C::is_symmetric) products.twist = products_in<typename C::G2::Field>();
    products.half = products_in<decltype(C::Field::c0)>();
    products.full = products_in<typename C::Field>();
  });
  return products;
}

}  // namespace char3::runtime
