// AnyScalar, and the calls on many of them.
#include "runtime/access.hpp"

namespace char3 {

using runtime::Box;
using runtime::Meeting;
using runtime::value_or_refusal;

namespace {

AnyScalar scalar_result(runtime::ScalarOperation operation, const AnyScalar& a, const AnyScalar& b) {
  const Meeting curve(a, b);
  return curve.result<AnyScalar>(
      curve->scalars().combine(operation, curve.content(a).get(), curve.content(b).get()));
}

}  // namespace

std::size_t AnyScalar::size(const AnyCurve& curve) { return (curve.order_bits() + 7) / 8; }

AnyScalar AnyScalar::reduce(const AnyCurve& curve, Bytes bytes) {
  const Meeting on(curve);
  return on.result<AnyScalar>(on->scalars().reduce(bytes));
}

std::size_t AnyScalar::uniform_size(const AnyCurve& curve) {
  return detail::uniform_size(curve.order_bits(), Meeting(curve)->facts().hash_strength);
}

AnyScalar AnyScalar::hash(const AnyCurve& curve, Message message, Message domain_tag) {
  detail::WipedVector<std::uint8_t> bytes(uniform_size(curve));
  detail::expand_message(message, domain_tag, bytes, Meeting(curve)->facts().hash_strength);
  return reduce(curve, bytes);
}

Decoded<AnyScalar> AnyScalar::try_decode(const AnyCurve& curve, Bytes bytes) {
  if (bytes.size() != size(curve)) return DecodeFailure::wrong_length;
  const Meeting on(curve);
  const Box k = on->scalars().read(bytes);
  if (!k) return DecodeFailure::not_reduced;
  return on.result<AnyScalar>(k);
}

AnyScalar AnyScalar::decode(const AnyCurve& curve, Bytes bytes) {
  return value_or_refusal(try_decode(curve, bytes), curve, detail::Subject::scalar, bytes.size());
}

Decoded<AnyScalar> AnyScalar::try_from_hex(const AnyCurve& curve, std::string_view text) {
  const auto bytes = char3::try_from_hex(text);
  return bytes ? try_decode(curve, *bytes) : bytes.reason();
}

AnyScalar AnyScalar::from_hex(const AnyCurve& curve, std::string_view text) {
  return decode(curve, value_or_refusal(char3::try_from_hex(text), curve, detail::Subject::scalar));
}

Decoded<AnyScalar> AnyScalar::try_from_string_reduced(const AnyCurve& curve, std::string_view text) {
  const auto integer = detail::parse_integer(text);
  if (!integer) return integer.reason();
  const AnyScalar magnitude = reduce(curve, integer->magnitude);
  return integer->is_negative ? -magnitude : magnitude;
}

AnyScalar AnyScalar::from_string_reduced(const AnyCurve& curve, std::string_view text) {
  const auto k = try_from_string_reduced(curve, text);
  if (!k) Meeting(curve).expected(detail::Subject::scalar).refuse_integer(k.reason(), text);
  return *k;
}

Decoded<AnyScalar> AnyScalar::try_from_string_strict(const AnyCurve& curve, std::string_view text) {
  const auto bytes = detail::parse_natural(text, size(curve));
  return bytes ? try_decode(curve, *bytes) : bytes.reason();
}

AnyScalar AnyScalar::from_string_strict(const AnyCurve& curve, std::string_view text) {
  const auto k = try_from_string_strict(curve, text);
  if (!k) Meeting(curve).expected(detail::Subject::scalar).refuse_integer(k.reason(), text);
  return *k;
}

std::vector<std::uint8_t> AnyScalar::encode() const {
  std::vector<std::uint8_t> bytes(size(curve()));
  Meeting(*this)->scalars().write(runtime::Access::content(*this).get(), bytes);
  return bytes;
}

std::string AnyScalar::to_string() const {
  if (has_curve()) return Meeting(*this)->scalars().to_string(runtime::Access::content(*this).get());
  return is_signed_ ? std::to_string(static_cast<std::int64_t>(word_)) : std::to_string(word_);
}

bool AnyScalar::is_zero() const {
  if (!has_curve()) return word_ == 0;
  return runtime::Access::handle(*this)->scalars().is_zero(runtime::Access::content(*this).get());
}

AnyScalar AnyScalar::inverse() const { return detail::checked_inverse(*this); }

AnyScalar AnyScalar::inverse_or_zero() const {
  const Meeting on(*this);
  return on.result<AnyScalar>(on->scalars().inverse_or_zero(on.content(*this).get()));
}

std::optional<AnyScalar> AnyScalar::sqrt() const {
  return detail::ScalarRoots(Meeting(*this)->scalars().order_facts(), curve().scalar(1)).of(*this);
}

bool AnyScalar::bit(std::size_t i) const { return detail::bit_of(*Secret(encode()), i); }

std::size_t AnyScalar::bit_length() const { return detail::bit_length_of(encode()); }

bool AnyScalar::equals(const AnyScalar& b) const {
  const Meeting on(*this, b);
  return on ? on->scalars().equal(on.content(*this).get(), on.content(b).get())
            : runtime::Access::are_equal_integers(*this, b);
}

AnyScalar& AnyScalar::operator+=(const AnyScalar& b) {
  return *this = scalar_result(runtime::ScalarOperation::sum, *this, b);
}
AnyScalar& AnyScalar::operator-=(const AnyScalar& b) {
  return *this = scalar_result(runtime::ScalarOperation::difference, *this, b);
}
AnyScalar& AnyScalar::operator*=(const AnyScalar& b) {
  return *this = scalar_result(runtime::ScalarOperation::product, *this, b);
}
AnyScalar& AnyScalar::operator/=(const AnyScalar& b) {
  return *this *= (has_curve() ? curve().scalar(b) : b).inverse();
}

void invert_each(detail::List<AnyScalar> ks, std::span<AnyScalar> out) {
  detail::require_equal_lengths(ks.size(), out.size());
  if (ks.empty()) return;
  const Meeting on(ks);
  detail::invert_scalars<AnyScalar>(ks, out, on.result<AnyScalar>(on.content(AnyScalar(1))),
                                    on->scalars().order_facts());
}

std::vector<AnyScalar> lagrange_coefficients(detail::List<AnyScalar> xs, const AnyScalar& at) {
  if (xs.empty()) return {};
  const Meeting on(xs, at);
  const AnyCurve curve = runtime::Access::curve(on.handle());
  std::vector<AnyScalar> points(xs.size());
  std::ranges::transform(xs, points.begin(), [&](const AnyScalar& x) { return curve.scalar(x); });
  return on->scalars().lagrange(points, curve.scalar(at));
}

std::vector<std::uint8_t> encode_each(detail::List<AnyScalar> ks) {
  if (ks.empty()) return {};
  const Meeting on(ks);
  return detail::encode_scalars<AnyScalar>(ks, AnyScalar::size(runtime::Access::curve(on.handle())),
                                           [&](const AnyScalar& k, std::span<std::uint8_t> out) {
                                             on->scalars().write(on.content(k).get(), out);
                                           });
}

DecodeProgress try_decode_each(const AnyCurve& curve, Bytes bytes, std::span<AnyScalar> out) {
  return detail::decode_scalars(bytes, AnyScalar::size(curve), out,
                                [&](Bytes one) { return AnyScalar::try_decode(curve, one); });
}

void decode_each(const AnyCurve& curve, Bytes bytes, std::span<AnyScalar> out) {
  const DecodeProgress progress = try_decode_each(curve, bytes, out);
  if (!progress)
    Meeting(curve)
        .expected(detail::Subject::scalar)
        .refuse_batch(progress, bytes.size(), Form::full, out.size());
}

}  // namespace char3
