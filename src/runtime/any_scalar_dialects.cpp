// The scalars of an AnyCurve in the dialects.
#include <char3/detail/scalar_dialects.hpp>

#include "runtime/access.hpp"

namespace char3 {
namespace {

detail::Expected expected_scalar(const AnyCurve& curve) {
  return runtime::Meeting(curve).expected(detail::Subject::scalar);
}

auto decoder_on(const AnyCurve& curve) {
  return [&](Bytes bytes) { return AnyScalar::try_decode(curve, bytes); };
}

}  // namespace

std::vector<Dialect> AnyScalar::dialects(const AnyCurve& curve) {
  return detail::scalar_dialects(expected_scalar(curve));
}

std::vector<std::uint8_t> AnyScalar::encode(Dialect dialect) const {
  return detail::scalar_encoded_in(expected_scalar(curve()), dialect, encode());
}

std::string AnyScalar::to_text(Dialect dialect) const {
  return detail::scalar_text_in(expected_scalar(curve()), dialect, encode());
}

Decoded<AnyScalar> AnyScalar::try_from_dialect(const AnyCurve& curve, Message input, Dialect dialect) {
  return detail::try_scalar_in(expected_scalar(curve), dialect, input, detail::Spelling::raw,
                               decoder_on(curve));
}

AnyScalar AnyScalar::from_dialect(const AnyCurve& curve, Message input, Dialect dialect) {
  return detail::scalar_in(expected_scalar(curve), dialect, input, detail::Spelling::raw, decoder_on(curve));
}

Decoded<AnyScalar> AnyScalar::try_from_text(const AnyCurve& curve, std::string_view text, Dialect dialect) {
  return detail::try_scalar_in(expected_scalar(curve), dialect, text, detail::Spelling::hex,
                               decoder_on(curve));
}

AnyScalar AnyScalar::from_text(const AnyCurve& curve, std::string_view text, Dialect dialect) {
  return detail::scalar_in(expected_scalar(curve), dialect, text, detail::Spelling::hex, decoder_on(curve));
}

}  // namespace char3
