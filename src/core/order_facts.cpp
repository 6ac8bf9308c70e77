#include <char3/detail/scalar_algorithms.hpp>

#include <boost/multiprecision/cpp_int.hpp>

namespace char3::detail {

OrderFacts order_facts(const std::string& order) {
  constexpr std::uint32_t trial_bound = 2048;  // only bn257 has small factors, and they are 13 and 1429
  OrderFacts facts;
  boost::multiprecision::cpp_int q(order);
  for (std::uint32_t d = 3; d < trial_bound && q > d; d += 2) {
    if (integer_modulus(q, d) != 0) continue;
    facts.small_factor *= d;
    q /= d;
  }
  --q;
  facts.two_adicity = lsb(q);
  q >>= facts.two_adicity + 1;
  export_bits(q, std::back_inserter(facts.half_of_t), 8);
  return facts;
}

void reject_divisor(bool is_zero, std::optional<std::size_t> index) {
  throw std::domain_error(
      (index ? "the scalar at index " + std::to_string(*index) : "the divisor") +
      " has no inverse: " + (is_zero ? "division by zero" : "it shares a factor with the order"));
}

void require_nonzero(bool is_zero) {
  if (revealed(is_zero)) reject_divisor(true);
}

void reject_interpolation_point(std::size_t index, const OrderFacts& order) {
  throw std::invalid_argument("the points of an interpolation must be distinct, but the one at index " +
                              std::to_string(index) + " is repeated" +
                              (order.small_factor == 1
                                   ? ""
                                   : ", or equals another modulo a factor of " +
                                         std::to_string(order.small_factor) + ", which divides the order"));
}

}  // namespace char3::detail
