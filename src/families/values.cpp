// The arithmetic of <char3/families/values.hpp>.
#include <char3/detail/scalar_algorithms.hpp>
#include <char3/detail/spans.hpp>
#include <char3/families/pairing.hpp>

#include "families/encodings.hpp"
#include "families/final_exponentiation.hpp"
#include "families/powers.hpp"

namespace char3::families {
namespace internal {
namespace {

template <Kind K>
constexpr int point_index = K == Kind::g1   ? 1
                            : K == Kind::g2 ? 2
                                            : 0;

/// Brings a result to its stored form.
template <Kind K>
Value<K> result(const Curve& curve, const Representation<K>& value) {
  if constexpr (K == Kind::scalar) {
    return Access::value<K>(curve, value % Access::data(curve).r);
  } else if constexpr (point_index<K> != 0) {
    return Access::value<K>(curve, value.normalized());
  } else {
    return Access::value<K>(curve, value);
  }
}

template <Kind K>
Value<K> product(const Value<K>& a, const Value<K>& b) {
  const NtlTurn turn;
  return result<K>(a.curve(), Access::of(a) * Access::on(a.curve(), b));
}

template <Kind K>
Value<K> product_of_powers(const Curve& curve, std::span<const Value<K>> values, std::span<const Scalar> ks) {
  const NtlTurn turn;
  detail::require_equal_lengths(values.size(), ks.size());
  constexpr std::size_t terms_at_once = 64;  // bounds the memory of the tables
  const Representation<K> one = Access::of(Value<K>::identity(curve));
  Representation<K> total = one;
  for (std::size_t first = 0; first < values.size(); first += terms_at_once) {
    std::vector<Representation<K>> bases;
    std::vector<ZZX> exponents;
    for (std::size_t i = first; i < std::min(first + terms_at_once, values.size()); ++i) {
      const ZZ k = Access::on(curve, ks[i]);
      bases.push_back(Access::on(curve, values[i]));
      exponents.push_back(K == Kind::g1 ? ZZX(k) : Access::data(curve).split(k));
    }
    total = total * frobenius_product<Representation<K>>(one, bases, exponents);
  }
  return result<K>(curve, total);
}

/// Number i that a message gives, below the modulus.
ZZ hashed_number(Message message, Message tag, long i, const ZZ& modulus) {
  std::vector<std::uint8_t> seed(32);
  expand_message(message, tag, seed);
  append_big_endian(ZZ(i), 4, seed);
  std::vector<std::uint8_t> uniform(detail::uniform_size(static_cast<std::size_t>(NumBits(modulus))));
  expand_message(seed, tag, uniform);
  return from_big_endian(uniform) % modulus;
}

Fpk hashed_element(Message message, Message tag, const Field& field, long degree) {
  ZZX coefficients;
  for (long i = 0; i < degree; ++i) SetCoeff(coefficients, i, hashed_number(message, tag, i, field.p));
  return field(coefficients);
}

}  // namespace
}  // namespace internal

using internal::Access;

template <Kind K>
Value<K> Value<K>::identity(const Curve& curve) {
  const internal::NtlTurn turn;
  const auto& data = Access::data(curve);
  if constexpr (K == Kind::scalar) {
    return scalar(curve, 0);
  } else if constexpr (internal::point_index<K> != 0) {
    return Access::value<K>(curve, internal::CurvePoint::infinity(data.equation));
  } else {
    return Access::value<K>(curve, {data.field(K == Kind::gt ? 1 : 0)});
  }
}

template <Kind K>
Value<K> Value<K>::generator(const Curve& curve) {
  const internal::NtlTurn turn;
  const auto& data = Access::data(curve);
  if constexpr (K == Kind::scalar) {
    return scalar(curve, 1);
  } else if constexpr (K == Kind::field) {
    return Access::value<K>(curve, data.field(NTL::ZZX(NTL::INIT_MONO, 1)));
  } else if constexpr (K == Kind::gt) {
    return Access::value<K>(curve, data.gt_generator());
  } else {
    return Access::value<K>(curve, data.generator(internal::point_index<K>));
  }
}

template <Kind K>
Value<K> Value<K>::hash(const Curve& curve, Message message, Message domain_tag) {
  const internal::NtlTurn turn;
  const auto& data = Access::data(curve);
  if constexpr (K == Kind::scalar) {
    std::vector<std::uint8_t> uniform(detail::uniform_size(curve.order_bits()));
    expand_message(message, domain_tag, uniform);
    return reduce(curve, uniform);
  } else {
    if constexpr (K == Kind::g2) {
      if (data.g2_from_g1) return as_g2(G1::hash(curve, message, domain_tag));
    }
    const long degree = K == Kind::g1 ? 1 : data.k;
    const internal::Fpk x = internal::hashed_element(message, domain_tag, data.field, degree);
    if constexpr (K == Kind::field) {
      return Access::value<K>(curve, x);
    } else if constexpr (K == Kind::gt) {
      return Access::value<K>(curve, final_power(data, x.is_zero() ? x.one() : x, {}));
    } else {
      const internal::CurvePoint point = data.point_from(internal::point_index<K>, x);
      return Access::value<K>(curve, IsOdd(internal::hashed_number(message, domain_tag, degree, data.p))
                                         ? point.inverse()
                                         : point);
    }
  }
}

template <Kind K>
Value<K> Value<K>::from_uniform_bytes(const Curve& curve, Bytes bytes) {
  if constexpr (K == Kind::scalar) {
    return reduce(curve, bytes);
  } else if constexpr (K == Kind::field) {
    return hash(curve, bytes, "char3 random field element");
  } else {
    return internal::product_of_powers<K>(curve, std::array{generator(curve)},
                                          std::array{reduce(curve, bytes)});
  }
}

template <Kind K>
Value<K> Value<K>::inverse() const {
  const Value result = inverse_or_zero();
  if ((K == Kind::scalar || K == Kind::field) && result.is_identity()) detail::reject_divisor(is_identity());
  return result;
}

template <Kind K>
Value<K> Value<K>::inverse_or_zero() const {
  const internal::NtlTurn turn;
  if constexpr (K == Kind::scalar) {
    return Access::value<K>(curve_, internal::inverse_or_zero(content_->value, Access::data(curve_).r));
  } else {
    return Access::value<K>(curve_, content_->value.inverse());
  }
}

template <Kind K>
Value<K> Value<K>::frobenius() const {
  const internal::NtlTurn turn;
  if constexpr (K == Kind::scalar) {
    return internal::result<K>(curve_, content_->value * Access::data(curve_).p);
  } else {
    return Access::value<K>(curve_, content_->value.frobenius(1));
  }
}

template <Kind K>
bool Value<K>::operator==(const Value& b) const {
  return curve_ == b.curve_ && content_->value == b.content_->value;
}

Scalar scalar(const Curve& curve, std::int64_t value) {
  const internal::NtlTurn turn;
  return internal::result<Kind::scalar>(curve, NTL::ZZ(value));
}

Decoded<Scalar> try_from_string_reduced(const Curve& curve, std::string_view text) {
  const internal::NtlTurn turn;
  const auto integer = internal::parse_integer(text);
  return integer ? Decoded(internal::result<Kind::scalar>(curve, *integer)) : integer.reason();
}

Scalar from_string_reduced(const Curve& curve, std::string_view text) {
  const auto k = try_from_string_reduced(curve, text);
  if (!k) internal::expected(curve, Kind::scalar).refuse_integer(k.reason(), text);
  return *k;
}

Scalar reduce(const Curve& curve, Bytes bytes) {
  const internal::NtlTurn turn;
  return internal::result<Kind::scalar>(curve, internal::from_big_endian(bytes));
}
std::string to_string(const Scalar& k) {
  const internal::NtlTurn turn;
  return internal::decimal(Access::of(k));
}

Scalar operator*(const Scalar& a, const Scalar& b) { return internal::product(a, b); }
FieldElement operator*(const FieldElement& a, const FieldElement& b) { return internal::product(a, b); }
GT operator*(const GT& a, const GT& b) { return internal::product(a, b); }

G1 operator*(const Scalar& k, const G1& p) { return multi_mul(p.curve(), std::span(&p, 1), {&k, 1}); }
G2 operator*(const Scalar& k, const G2& q) { return multi_mul(q.curve(), std::span(&q, 1), {&k, 1}); }
GT pow(const GT& g, const Scalar& k) { return multi_pow(g.curve(), {&g, 1}, {&k, 1}); }

G1 multi_mul(const Curve& curve, std::span<const G1> ps, std::span<const Scalar> ks) {
  return internal::product_of_powers(curve, ps, ks);
}
G2 multi_mul(const Curve& curve, std::span<const G2> ps, std::span<const Scalar> ks) {
  return internal::product_of_powers(curve, ps, ks);
}
GT multi_pow(const Curve& curve, std::span<const GT> gs, std::span<const Scalar> ks) {
  return internal::product_of_powers(curve, gs, ks);
}

template class Value<Kind::scalar>;
template class Value<Kind::field>;
template class Value<Kind::g1>;
template class Value<Kind::g2>;
template class Value<Kind::gt>;

}  // namespace char3::families

namespace char3::detail {

using families::Kind;
using families::Value;
namespace internal = families::internal;

template <Kind K>
Value<K> sum(const Value<K>& a, const Value<K>& b) {
  const internal::NtlTurn turn;
  if constexpr (internal::point_index<K> != 0) {
    return internal::product(a, b);
  } else {
    return internal::result<K>(a.curve(), internal::Access::of(a) + internal::Access::on(a.curve(), b));
  }
}

template <Kind K>
Value<K> negative(const Value<K>& a) {
  const internal::NtlTurn turn;
  if constexpr (internal::point_index<K> != 0) {
    return a.inverse();
  } else {
    return internal::result<K>(a.curve(), -internal::Access::of(a));
  }
}

template families::Scalar sum(const families::Scalar&, const families::Scalar&);
template families::FieldElement sum(const families::FieldElement&, const families::FieldElement&);
template families::G1 sum(const families::G1&, const families::G1&);
template families::G2 sum(const families::G2&, const families::G2&);
template families::Scalar negative(const families::Scalar&);
template families::FieldElement negative(const families::FieldElement&);
template families::G1 negative(const families::G1&);
template families::G2 negative(const families::G2&);

}  // namespace char3::detail
