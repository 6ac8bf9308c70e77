// The members of the group elements of an AnyCurve, and of their tables.
#include <char3/detail/slot.hpp>
#include <char3/detail/spans.hpp>

#include <cstring>

#include "runtime/access.hpp"

namespace char3 {

using detail::Spelling;
using runtime::Box;
using runtime::Meeting;

namespace {

template <GroupId G>
const runtime::Group& group_of(const AnyCurve& curve) {
  return runtime::Access::handle(curve)->group(G);
}

template <GroupId G, class Plain = detail::Plain<AnyElement<G>>>
Plain small_power(const AnyElement<G>& a, int exponent) {
  const Meeting curve(a);
  return curve ? curve.result<Plain>(curve->group(G).small_power(curve.plain_content(a).get(), exponent))
               : Plain();
}

template <GroupId G>
Decoded<AnyElement<G>> decoded_element(const AnyCurve& curve, Bytes bytes, detail::Membership membership,
                                       const Options& options) {
  const auto form = AnyElement<G>::form_of_size(curve, bytes.size());
  if (!form) return form.reason();
  const Meeting on(curve);
  Box value;
  const DecodeProgress progress =
      on.on(options).values(G).decode(bytes, *form, membership, {&value, 1}, options.kernel);
  if (!progress) return progress.reason;
  return on.result<AnyElement<G>>(value);
}

template <GroupId G>
class AnySlot final : public detail::Slot {
  using Value = AnyElement<G>;

 public:
  explicit AnySlot(const AnyCurve& curve, const Options& options = {})
      : AnySlot(Value::identity(curve), options) {}
  AnySlot(const Value& value, const Options& options)
      : Slot(Meeting(value).expected(runtime::subject_of(G)), Value::default_form(value.curve())),
        options_(options),
        value_(value) {}

  [[nodiscard]] const Value& value() const { return value_; }

  DecodeFailure read(Bytes bytes, detail::Membership membership) override {
    const auto value = decoded_element<G>(value_.curve(), bytes, membership, options_);
    if (value) value_ = *value;
    return value.reason();
  }
  [[nodiscard]] std::vector<std::uint8_t> write(Form form) const override {
    return value_.encode(form, options_);
  }
  [[nodiscard]] bool is_identity() const override { return value_.is_identity(); }
  void set_identity() override { value_ = Value::identity(value_.curve()); }
  void invert() override { value_ = value_.inverse(); }
  [[nodiscard]] const void* storage() const override { return runtime::Access::content(value_).get(); }

 private:
  Options options_;
  Value value_;
};

/// As detail::value_or_explain().
template <GroupId G, class Value>
Value value_or_explanation(const Decoded<Value>& decoded, const AnyCurve& curve, Bytes bytes,
                           const Options& options) {
  if (decoded) return *decoded;
  AnySlot<G> slot(curve, options);
  detail::refuse_input(slot, Dialect::char3, bytes, Spelling::raw, decoded.reason());
}

}  // namespace

AnyCurve AnyValue::curve() const { return runtime::Access::curve(Meeting(*this).handle()); }

void AnyValue::assign_typed(std::string_view curve, const void* value, std::size_t size) {
  runtime::Access::assign(*this, runtime::Access::handle(AnyCurve::named(curve)),
                          runtime::box_of_bytes(value, size));
}

void AnyValue::copy_typed(std::string_view curve, void* value, std::size_t size) const {
  static_cast<void>(Meeting(*this, AnyCurve::named(curve)));
  std::memcpy(value, content_.get(), size);
}

template <GroupId G>
std::span<const Form> AnyElement<G>::forms(const AnyCurve& curve) {
  return group_of<G>(curve).forms();
}

template <GroupId G>
Form AnyElement<G>::default_form(const AnyCurve& curve) {
  return group_of<G>(curve).default_form();
}

template <GroupId G>
std::size_t AnyElement<G>::size(const AnyCurve& curve, Form form) {
  return group_of<G>(curve).size(form);
}

template <GroupId G>
Decoded<Form> AnyElement<G>::form_of_size(const AnyCurve& curve, std::size_t size) {
  for (const Form form : forms(curve)) {
    if (AnyElement::size(curve, form) == size) return form;
  }
  return DecodeFailure::wrong_length;
}

template <GroupId G>
std::span<const Method> AnyElement<G>::methods(const AnyCurve& curve) {
  return group_of<G>(curve).methods();
}

template <GroupId G>
AnyElement<G> AnyElement<G>::identity(const AnyCurve& curve) {
  return Meeting(curve).result<AnyElement>(runtime::Access::handle(curve)->values(G).identity());
}

template <GroupId G>
AnyElement<G> AnyElement<G>::generator(const AnyCurve& curve) {
  return from_plain(Meeting(curve).result<Plain>(group_of<G>(curve).generator()), {});
}

template <GroupId G>
AnyElement<G> AnyElement<G>::hash(const AnyCurve& curve, Message message, Message domain_tag,
                                  const Options& options) {
  const Meeting on(curve);
  return from_plain(on.result<Plain>(on.on(options).group(G).hash(message, domain_tag, options.kernel)),
                    options);
}

template <GroupId G>
Decoded<AnyElement<G>> AnyElement<G>::try_decode(const AnyCurve& curve, Bytes bytes, const Options& options) {
  return decoded_element<G>(curve, bytes, detail::Membership::checked, options);
}

template <GroupId G>
AnyElement<G> AnyElement<G>::decode(const AnyCurve& curve, Bytes bytes, const Options& options) {
  return value_or_explanation<G>(try_decode(curve, bytes, options), curve, bytes, options);
}

template <GroupId G>
Decoded<AnyElement<G>> AnyElement<G>::try_decode_unchecked(const AnyCurve& curve, Bytes bytes,
                                                           const Options& options) {
  return decoded_element<G>(curve, bytes, detail::Membership::unchecked, options);
}

template <GroupId G>
AnyElement<G> AnyElement<G>::decode_unchecked(const AnyCurve& curve, Bytes bytes, const Options& options) {
  return value_or_explanation<G>(try_decode_unchecked(curve, bytes, options), curve, bytes, options);
}

template <GroupId G>
Decoded<AnyElement<G>> AnyElement<G>::try_from_hex(const AnyCurve& curve, std::string_view text) {
  const auto bytes = char3::try_from_hex(text);
  return bytes ? try_decode(curve, *bytes) : bytes.reason();
}

template <GroupId G>
AnyElement<G> AnyElement<G>::from_hex(const AnyCurve& curve, std::string_view text) {
  const auto value = try_from_hex(curve, text);  // which spares a valid one the cost of a slot
  return value ? *value : from_text(curve, text, Dialect::char3);
}

template <GroupId G>
std::vector<std::uint8_t> AnyElement<G>::encode(std::optional<Form> form, const Options& options) const {
  return encode_each(std::span(this, 1), form.value_or(default_form(curve())), options);
}

template <GroupId G>
std::vector<Dialect> AnyElement<G>::dialects(const AnyCurve& curve) {
  return detail::dialects_of(AnySlot<G>(curve));
}

template <GroupId G>
std::vector<Form> AnyElement<G>::dialect_forms(const AnyCurve& curve, Dialect dialect) {
  return detail::forms_in(AnySlot<G>(curve), dialect);
}

template <GroupId G>
std::vector<std::uint8_t> AnyElement<G>::encode(Dialect dialect, std::optional<Form> form,
                                                const Options& options) const {
  return detail::encode_in(AnySlot<G>(*this, options), dialect, form);
}

template <GroupId G>
std::string AnyElement<G>::to_text(Dialect dialect, std::optional<Form> form, const Options& options) const {
  return detail::text_in(AnySlot<G>(*this, options), dialect, form);
}

template <GroupId G>
Decoded<AnyElement<G>> AnyElement<G>::try_from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                                       const Options& options) {
  return detail::try_decoded(AnySlot<G>(curve, options), dialect, input, Spelling::raw);
}

template <GroupId G>
AnyElement<G> AnyElement<G>::from_dialect(const AnyCurve& curve, Message input, Dialect dialect,
                                          const Options& options) {
  return detail::decoded(AnySlot<G>(curve, options), dialect, input, Spelling::raw);
}

template <GroupId G>
Decoded<AnyElement<G>> AnyElement<G>::try_from_text(const AnyCurve& curve, std::string_view text,
                                                    Dialect dialect, const Options& options) {
  return detail::try_decoded(AnySlot<G>(curve, options), dialect, text, Spelling::hex);
}

template <GroupId G>
AnyElement<G> AnyElement<G>::from_text(const AnyCurve& curve, std::string_view text, Dialect dialect,
                                       const Options& options) {
  return detail::decoded(AnySlot<G>(curve, options), dialect, text, Spelling::hex);
}

template <GroupId G>
bool AnyElement<G>::is_identity() const {
  return !has_curve() ||
         runtime::Access::handle(*this)->values(G).is_identity(runtime::Access::content(*this).get());
}

template <GroupId G>
bool AnyElement<G>::is_in_subgroup(const Options& options) const {
  const Meeting on(*this);
  return !on || on.on(options).group(G).membership(on.plain_content(*this).get(), options.kernel) ==
                    DecodeFailure::none;
}

template <GroupId G>
AnyElement<G> AnyElement<G>::inverse() const {
  const Meeting on(*this);
  return on ? on.result<AnyElement>(on->values(G).inverse(on.content(*this).get())) : *this;
}

template <GroupId G>
auto AnyElement<G>::squared() const -> Plain {
  return small_power(*this, 2);
}

template <GroupId G>
auto AnyElement<G>::cubed() const -> Plain {
  return small_power(*this, 3);
}

template <GroupId G>
bool AnyElement<G>::operator==(const AnyElement& b) const {
  const Meeting on(*this, b);
  return !on || on->values(G).equal(on.content(*this).get(), on.content(b).get());
}

template <GroupId G>
auto AnyElement<G>::combined(const AnyElement& b) const -> Plain {
  const Meeting on(*this, b);
  return on ? on.result<Plain>(on->values(G).multiply(on.content(*this).get(), on.content(b).get()))
            : Plain();
}

template <GroupId G>
auto AnyElement<G>::power(const AnyScalar& k, const Options& options, detail::Timing timing) const -> Plain {
  const Meeting on(*this, k);
  if (!on) return {};
  require_method(on.on(options), G, options, timing);
  const std::array arguments{on.plain_content(*this), on.content(k)};
  Box result;
  on->group(G).power_each(std::array{arguments[0].get()}, std::array{arguments[1].get()}, {&result, 1},
                          options, timing);
  return on.result<Plain>(result);
}

template <GroupId G>
void AnyElement<G>::step_keys(const AnyElement& step, std::span<std::uint64_t> keys, Kernel kernel) const {
  const Meeting on(*this, step);
  if (!on) return std::fill(keys.begin(), keys.end(), 0);
  on->group(G).step_keys(on.plain_content(*this).get(), on.plain_content(step).get(), keys, kernel);
}

template <GroupId G>
auto AnyElement<G>::plain() const -> Plain {
  const Meeting on(*this);
  return on ? on.result<Plain>(on.plain_content(*this)) : Plain();
}

template <GroupId G>
AnyElement<G> AnyElement<G>::from_plain(const Plain& a, [[maybe_unused]] const Options& options) {
  if constexpr (G == GroupId::compressed) {
    AnyCompressed c;
    compress_each({&a, 1}, {&c, 1}, options);
    return c;
  } else {
    return a;
  }
}

template <GroupId G>
auto AnyElement<G>::decompressed([[maybe_unused]] const Options& options) const -> Plain {
  Plain g;
  if constexpr (G == GroupId::compressed) {
    decompress_each({this, 1}, {&g, 1}, options);
  } else if (const Meeting on(*this); on && G == GroupId::gt) {
    g = on.result<Plain>(on.on(options).in_field(on.content(*this).get(), options.kernel));
  }
  return g;
}

AnyGT operator*(const AnyGT& a, const AnyCompressed& b) {
  const Meeting on(a, b);
  return b.has_curve() ? on.result<AnyGT>(on->mixed_product(on.content(a).get(), on.content(b).get())) : a;
}

AnyMillerValue& AnyMillerValue::operator*=(const AnyMillerValue& b) {
  const Meeting on(*this, b);
  if (!has_curve() || !b.has_curve()) return has_curve() ? *this : *this = b;
  return *this = on.result<AnyMillerValue>(
             on->miller_product(runtime::Access::content(*this).get(), runtime::Access::content(b).get()));
}

AnyPrepared::AnyPrepared(const AnyG2& q, const Options& options) : point_(q) {
  if (const Meeting on(q); on)
    runtime::Access::assign(*this, on.handle(), on.on(options).prepare(on.content(q).get(), options.kernel));
}

AnyPrepared::AnyPrepared(const AnyG1& q, const Options& options) : AnyPrepared(as_g2(q), options) {}

template <GroupId G>
AnyFixedBase<G>::AnyFixedBase(const AnyElement<G>& base, const Options& options)
    : base_(base), table_(Meeting(base).on(options).group(G).table_size(), [&](std::span<std::byte> table) {
        Meeting(base)->group(G).fill_table(Meeting(base).plain_content(base).get(), table, options.kernel);
      }) {}

template <GroupId G>
detail::Plain<AnyElement<G>> AnyFixedBase<G>::power(const AnyScalar& k, const Options& options,
                                                    detail::Timing timing) const {
  if (!base_.has_curve()) return base_.power(k, options, timing);  // it was moved from
  const Meeting on(base_, k);
  return on.result<detail::Plain<AnyElement<G>>>(on.on(options).group(G).table_power(
      on.content(base_).get(), table_.view(), on.content(k).get(), options.kernel, timing));
}

template class AnyElement<GroupId::g1>;
template class AnyElement<GroupId::g2>;
template class AnyElement<GroupId::gt>;
template class AnyElement<GroupId::compressed>;
template class AnyFixedBase<GroupId::g1>;
template class AnyFixedBase<GroupId::g2>;
template class AnyFixedBase<GroupId::gt>;
template class AnyFixedBase<GroupId::compressed>;

}  // namespace char3
