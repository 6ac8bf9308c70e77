// The members of families::Value that read and write bytes.
#pragma once

#include <char3/detail/spans.hpp>

#include "families/curve_data.hpp"

namespace char3::families {
namespace internal {

/// Every encoding is one or two lists of `count` numbers below a modulus, each with its highest first.
struct Layout {
  const ZZ& modulus;
  long count;
  std::size_t lists;

  [[nodiscard]] std::size_t size() const {
    return lists * static_cast<std::size_t>(count) * byte_length(modulus);
  }

  void append(const ZZX& numbers, std::vector<std::uint8_t>& out) const {
    for (long i = count; i-- > 0;) append_big_endian(coeff(numbers, i), byte_length(modulus), out);
  }

  /// Takes one list from the front of `bytes`; nothing if a number is not reduced.
  std::optional<ZZX> take(Bytes& bytes) const {
    ZZX numbers;
    for (long i = count; i-- > 0; bytes = bytes.subspan(byte_length(modulus))) {
      const ZZ number = from_big_endian(bytes.first(byte_length(modulus)));
      if (number >= modulus) return std::nullopt;
      SetCoeff(numbers, i, number);
    }
    return numbers;
  }
};

inline Layout layout_of(const CurveData& curve, Kind kind, Form form) {
  const long count = kind == Kind::scalar || kind == Kind::g1 ? 1 : form == Form::t2 ? curve.k / 2 : curve.k;
  return {kind == Kind::scalar ? curve.r : curve.p, count, form == Form::long_point ? 2U : 1U};
}

inline detail::Expected expected(const Curve& curve, Kind kind) {
  static constexpr std::array sizes{Scalar::size, FieldElement::size, G1::size, G2::size, GT::size};
  return {static_cast<detail::Subject>(kind), curve.name(), true, [&](detail::Subject subject, Form form) {
            return sizes.at(static_cast<std::size_t>(subject))(curve, form);
          }};
}

/// The decoded value, or a DecodeError that says why an input of `size` bytes is not of this kind.
template <class T>
T value_or_refuse(const Curve& curve, Kind kind, const Decoded<T>& decoded, std::size_t size = 0) {
  if (!decoded) expected(curve, kind).refuse(decoded.reason(), size);
  return *decoded;
}

}  // namespace internal

template <Kind K>
std::span<const Form> Value<K>::forms(const Curve& curve) {
  static constexpr std::array all{default_form, Form::t2};
  return std::span(all).first(K == Kind::gt && curve.embedding_degree() % 2 == 0 ? 2 : 1);
}

template <Kind K>
std::size_t Value<K>::size(const Curve& curve, Form form) {
  const bool exists = form == forms(curve).front() || form == forms(curve).back();
  return exists ? layout_of(internal::Access::data(curve), K, form).size() : 0;
}

template <Kind K>
std::vector<std::uint8_t> Value<K>::encode(Form form) const {
  const internal::NtlTurn turn;
  detail::require_choice("form", form, forms(curve_));
  const auto& data = internal::Access::data(curve_);
  const internal::Layout layout = layout_of(data, K, form);
  const auto& value = content_->value;
  std::vector<std::uint8_t> bytes;
  if constexpr (K == Kind::scalar) {
    layout.append(NTL::ZZX(value), bytes);
  } else if constexpr (K == Kind::field) {
    layout.append(value.coefficients(), bytes);
  } else if constexpr (K == Kind::gt) {
    layout.append(form == Form::t2 ? data.half_field().compress(value.value) : value.value.coefficients(),
                  bytes);
  } else {
    layout.append(value.x.coefficients(), bytes);
    layout.append(value.y.coefficients(), bytes);
  }
  return bytes;
}

template <Kind K>
Decoded<Value<K>> Value<K>::try_decode_unchecked(const Curve& curve, Bytes bytes) {
  const internal::NtlTurn turn;
  using internal::Access;
  const Form form = bytes.size() == size(curve) ? default_form : forms(curve).back();
  if (bytes.size() != size(curve, form)) return DecodeFailure::wrong_length;
  const auto& data = Access::data(curve);
  const internal::Layout layout = layout_of(data, K, form);
  const auto first = layout.take(bytes);
  const auto second = first && layout.lists == 2 ? layout.take(bytes) : first;
  if (!second) return DecodeFailure::not_reduced;

  if constexpr (K == Kind::scalar) {
    return Access::value<K>(curve, ConstTerm(*first));
  } else if constexpr (K == Kind::field || K == Kind::gt) {
    return Access::value<K>(curve,
                            {form == Form::t2 ? data.half_field().decompress(*first) : data.field(*first)});
  } else {
    if (IsZero(*first) && IsZero(*second)) return identity(curve);  // (0, 0) could only have order 2
    const internal::CurvePoint point(data.equation, data.field(*first), data.field(*second));
    if (point.y.square() != data.equation.right_side(point.x)) return DecodeFailure::not_on_curve;
    return Access::value<K>(curve, point);
  }
}

template <Kind K>
Decoded<Value<K>> Value<K>::try_decode(const Curve& curve, Bytes bytes) {
  const internal::NtlTurn turn;
  auto value = try_decode_unchecked(curve, bytes);
  if (!value) return value;
  [[maybe_unused]] const auto& data = internal::Access::data(curve);
  if constexpr (K == Kind::gt) {
    if (!data.gt_contains(value->content_->value.value)) return DecodeFailure::not_in_gt;
  } else if constexpr (K == Kind::g1 || K == Kind::g2) {
    if (!data.contains(K == Kind::g1 ? 1 : 2, value->content_->value)) return DecodeFailure::not_in_subgroup;
  }
  return value;
}

template <Kind K>
Value<K> Value<K>::decode(const Curve& curve, Bytes bytes) {
  return internal::value_or_refuse(curve, K, try_decode(curve, bytes), bytes.size());
}

template <Kind K>
Value<K> Value<K>::decode_unchecked(const Curve& curve, Bytes bytes) {
  return internal::value_or_refuse(curve, K, try_decode_unchecked(curve, bytes), bytes.size());
}

template <Kind K>
Value<K> Value<K>::from_hex(const Curve& curve, std::string_view text) {
  return decode(curve, internal::value_or_refuse(curve, K, char3::try_from_hex(text)));
}

}  // namespace char3::families
