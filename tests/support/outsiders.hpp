// Encodings that a decoder must refuse, on any curve, whether or not it has known answers.
#pragma once

#include <set>

#include "ntl.hpp"

namespace char3::test {

/// Whether g^order is 1, by the definition.
template <class C>
bool has_order_of_gt(const typename C::Field& g) {
  return plain_power(g, integer_of(C::order()), C::Field::one(), std::multiplies<>()) == C::Field::one();
}

/// The element of T2 that the class of `f` stands for, stored as a value of GT, of which it need not be one.
template <class C>
typename C::GT as_if_in_gt(const typename C::Field& f) {
  return C::GT::from_torus_unchecked(typename C::TorusProjective{f}).decompress();
}

/// An element of T2 outside T6, and one of T6 outside GT.
template <class C>
std::array<typename C::GT, 2> outside_gt() {
  const auto f = miller_loop(C::G1::generator(), C::G2::generator()).to_field();
  auto image = f;
  for (std::size_t i = 0; i < (C::is_symmetric ? 1 : C::G2::Field::size / C::G1::Field::size); ++i)
    image = image.frobenius();
  const std::array outsiders{as_if_in_gt<C>(f), as_if_in_gt<C>(f * image)};
  for (const auto& g : outsiders) EXPECT_FALSE(has_order_of_gt<C>(g.to_field()));
  return outsiders;
}

/// The known ones of the right length, those of outside_gt(), and for each form and each reason the first
/// change to a byte of the generator that the portable kernel refuses for it.
template <class T>
std::vector<std::vector<std::uint8_t>> bad_encodings() {
  using C = typename T::Curve;
  std::vector<std::vector<std::uint8_t>> all;
  for (const auto& line : read_vectors(std::string(C::name))) {
    if (line[0] == "reject" && line[1] == group_name<T>() && line[3] != "wrong-length")
      all.push_back(from_hex(line[2]));
  }
  if constexpr (detail::is_gt<T>) {
    const auto [in_t2, in_t6] = outside_gt<C>();
    all.insert(all.end(), {in_t2.encode(Form::full), in_t2.encode(Form::t2), in_t6.encode(Form::t6)});
  }
  for (const Form form : T::forms) {
    std::set<DecodeFailure> reasons{DecodeFailure::none};
    for (int change = 1; change < 256; change += 17) {
      auto bytes = T::generator().encode(form);
      bytes[1] = static_cast<std::uint8_t>(bytes[1] + change);
      if (reasons.insert(T::try_decode(bytes, {.kernel = Kernel::portable}).reason()).second)
        all.push_back(bytes);
    }
    EXPECT_GT(reasons.size(), 1U) << name(form);
  }
  return all;
}

}  // namespace char3::test
