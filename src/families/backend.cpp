// The Backend of a curve of char3::families. Tables save nothing there, and a compressed value is kept whole.
#include <char3/detail/spans.hpp>
#include <char3/families/pairing.hpp>

#include "families/curve_data.hpp"
#include "runtime/access.hpp"

namespace char3::runtime {
namespace {

using families::Kind;

template <Kind K>
const families::Value<K>& held(Ref a) {
  return *static_cast<const families::Value<K>*>(a);
}

template <Kind K>
std::vector<families::Value<K>> held_each(Refs values) {
  std::vector<families::Value<K>> all;
  all.reserve(values.size());
  for (const Ref a : values) all.push_back(held<K>(a));
  return all;
}

template <Kind K>
std::vector<families::Value<K>> held_each(const Scattered& values) {
  std::vector<families::Value<K>> all;
  all.reserve(values.size);
  for (std::size_t i = 0; i < values.size; ++i) all.push_back(held<K>(values.find(values.context, i)));
  return all;
}

template <Kind K>
Box holding(const families::Value<K>& value) {
  return std::make_shared<const families::Value<K>>(value);
}

class FamilyScalars final : public Scalars {
 public:
  explicit FamilyScalars(const families::Curve& curve) : curve_(curve) {}

  [[nodiscard]] const detail::OrderFacts& order_facts() const override { return order_facts_; }
  [[nodiscard]] Box reduce(Bytes bytes) const override { return holding(families::reduce(curve_, bytes)); }
  [[nodiscard]] Box from_integer(std::uint64_t word, bool is_signed) const override {
    const auto image = [&](std::uint64_t bits) {
      return families::scalar(curve_, static_cast<std::int64_t>(bits));
    };
    return holding(is_signed || word >> 63 == 0 ? image(word) : image(2) * image(word / 2) + image(word % 2));
  }
  [[nodiscard]] Box read(Bytes bytes) const override {
    const auto k = families::Scalar::try_decode(curve_, bytes);
    return k ? holding(*k) : nullptr;
  }
  void write(Ref a, std::span<std::uint8_t> out) const override {
    std::ranges::copy(of(a).encode(), out.begin());
  }
  [[nodiscard]] std::string to_string(Ref a) const override { return families::to_string(of(a)); }
  [[nodiscard]] bool equal(Ref a, Ref b) const override { return of(a) == of(b); }
  [[nodiscard]] bool is_zero(Ref a) const override { return of(a) == zero_; }
  [[nodiscard]] Box combine(ScalarOperation operation, Ref a, Ref b) const override {
    return holding(operation == ScalarOperation::sum          ? of(a) + of(b)
                   : operation == ScalarOperation::difference ? of(a) - of(b)
                                                              : of(a) * of(b));
  }
  [[nodiscard]] Box inverse_or_zero(Ref a) const override { return holding(of(a).inverse_or_zero()); }
  [[nodiscard]] std::vector<AnyScalar> lagrange(std::span<const AnyScalar> xs,
                                                const AnyScalar& at) const override {
    return detail::lagrange(xs, at, at.curve().scalar(1), order_facts_);
  }

 private:
  static const families::Scalar& of(Ref a) { return held<Kind::scalar>(a); }

  families::Curve curve_;
  families::Scalar zero_ = families::scalar(curve_, 0);
  detail::OrderFacts order_facts_ = detail::order_facts(curve_.order());
};

template <Kind K>
class FamilyGroup final : public Group {
  using Value = families::Value<K>;

 public:
  explicit FamilyGroup(const families::Curve& curve) : curve_(curve) {}

  [[nodiscard]] std::span<const Form> forms() const override { return Value::forms(curve_); }
  [[nodiscard]] Form default_form() const override { return Value::default_form; }
  [[nodiscard]] std::size_t size(Form form) const override { return Value::size(curve_, form); }
  [[nodiscard]] std::span<const Method> methods() const override { return {}; }

  [[nodiscard]] Box identity() const override { return holding(Value::identity(curve_)); }
  [[nodiscard]] Box generator() const override { return holding(Value::generator(curve_)); }
  [[nodiscard]] Box hash(Message message, Message domain_tag, Kernel /*kernel*/) const override {
    return holding(Value::hash(curve_, message, domain_tag));
  }
  void hash_each(std::span<const Message> messages, Message domain_tag, Boxes out,
                 Kernel kernel) const override {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = hash(messages[i], domain_tag, kernel);
  }
  [[nodiscard]] Box multiply(Ref a, Ref b) const override {
    return holding(combined(held<K>(a), held<K>(b)));
  }
  [[nodiscard]] Box inverse(Ref a) const override { return holding(held<K>(a).inverse()); }
  [[nodiscard]] Box small_power(Ref a, int exponent) const override {
    const Value& g = held<K>(a);
    return holding(combined(g, exponent == 2 ? g : combined(g, g)));
  }
  [[nodiscard]] bool equal(Ref a, Ref b) const override { return held<K>(a) == held<K>(b); }
  [[nodiscard]] bool is_identity(Ref a) const override { return held<K>(a).is_identity(); }
  [[nodiscard]] DecodeFailure membership(Ref a, Kernel /*kernel*/) const override {
    return Value::try_decode(curve_, held<K>(a).encode()).reason();
  }

  void power_each(Refs bases, Refs exponents, Boxes out, const Options& /*options*/,
                  Timing /*timing*/) const override {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = power(bases[i], exponents[i]);
  }
  [[nodiscard]] Box multi_power(const Scattered& bases, const Scattered& exponents,
                                Kernel /*kernel*/) const override {
    return product_of_powers(held_each<K>(bases), held_each<Kind::scalar>(exponents));
  }
  [[nodiscard]] Box regular_multi_power(Refs bases, Refs exponents, Kernel /*kernel*/) const override {
    return product_of_powers(held_each<K>(bases), held_each<Kind::scalar>(exponents));
  }
  [[nodiscard]] Box product(Refs values, Kernel /*kernel*/) const override {
    Value total = Value::identity(curve_);
    for (const Ref a : values) total = combined(total, held<K>(a));
    return holding(total);
  }
  [[nodiscard]] std::size_t table_size() const override { return 0; }
  void fill_table(Ref /*base*/, std::span<std::byte> /*table*/, Kernel /*kernel*/) const override {}
  [[nodiscard]] Box table_power(Ref base, detail::Table /*table*/, Ref exponent, Kernel /*kernel*/,
                                Timing /*timing*/) const override {
    return power(base, exponent);
  }
  void table_power_each(Ref base, detail::Table table, Refs exponents, Boxes out, Kernel kernel,
                        Timing timing) const override {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = table_power(base, table, exponents[i], kernel, timing);
  }
  void step_keys(Ref start, Ref step, std::span<std::uint64_t> keys, Kernel /*kernel*/) const override {
    Value a = held<K>(start);
    for (std::uint64_t& key : keys) {
      key = detail::hash_bytes(a.encode()) + detail::hash_bytes(a.inverse().encode());
      a = combined(a, held<K>(step));
    }
  }

  void encode(Refs values, Form form, std::span<std::uint8_t> out, Kernel /*kernel*/) const override {
    auto next = out.begin();
    for (const Ref a : values) next = std::ranges::copy(held<K>(a).encode(form), next).out;
  }
  DecodeProgress decode(Bytes bytes, Form form, Membership membership, Boxes out,
                        Kernel /*kernel*/) const override {
    const auto read = membership == Membership::checked ? Value::try_decode : Value::try_decode_unchecked;
    for (std::size_t i = 0; i < out.size(); ++i) {
      const Decoded<Value> value = read(curve_, bytes.subspan(i * size(form), size(form)));
      if (!value) return {i, value.reason()};
      out[i] = holding(*value);
    }
    return {out.size()};
  }

 private:
  [[nodiscard]] Box product_of_powers(std::span<const Value> bases,
                                      std::span<const families::Scalar> exponents) const {
    if constexpr (K == Kind::gt) {
      return holding(multi_pow(curve_, bases, exponents));
    } else {
      return holding(multi_mul(curve_, bases, exponents));
    }
  }
  [[nodiscard]] Box power(Ref base, Ref exponent) const {
    return product_of_powers({&held<K>(base), 1}, {&held<Kind::scalar>(exponent), 1});
  }

  static Value combined(const Value& a, const Value& b) {
    if constexpr (K == Kind::gt) {
      return a * b;
    } else {
      return a + b;
    }
  }

  families::Curve curve_;
};

class FamilyBackend final : public Backend {
 public:
  explicit FamilyBackend(const families::Curve& curve) : curve_(curve) {}

  [[nodiscard]] const Facts& facts() const override { return facts_; }
  [[nodiscard]] std::string description() const override { return curve_.description(); }
  [[nodiscard]] std::string family() const override { return families::internal::family_of(curve_); }
  [[nodiscard]] std::size_t field_bits() const override {
    return static_cast<std::size_t>(NumBits(families::internal::Access::data(curve_).p));
  }
  [[nodiscard]] std::string characteristic() const override { return curve_.characteristic(); }
  [[nodiscard]] bool mixes_with(const Backend& other) const override {
    return !other.facts().is_tuned && static_cast<const FamilyBackend&>(other).curve_ == curve_;
  }
  [[nodiscard]] std::string order() const override { return curve_.order(); }
  [[nodiscard]] Box default_power() const override { return holding(families::scalar(curve_, 1)); }
  [[nodiscard]] Kernel kernel_in_use(Kernel kernel) const override {
    if (kernel != Kernel::automatic) detail::require_choice("kernel on this curve", kernel, kernels);
    return Kernel::portable;
  }
  [[nodiscard]] const Scalars& scalars() const override { return scalars_; }
  [[nodiscard]] const Group& group(GroupId id) const override {
    if (id == GroupId::g1) return g1_;
    if (id == GroupId::g2) return g2_;
    return gt_;
  }

  [[nodiscard]] Box pair_product(Refs ps, Refs qs, const Options& options) const override {
    return final_exponentiation(miller_loop(ps, qs, options).get(), options.kernel, Exponent::exact);
  }
  void pair_each(Refs ps, Refs qs, Boxes out, const Options& options, Exponent /*exponent*/) const override {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = pair_product(ps.subspan(i, 1), qs.subspan(i, 1), options);
  }
  [[nodiscard]] Box miller_loop(Refs ps, Refs qs, const Options& /*options*/) const override {
    return holding(families::miller_loop(curve_, held_each<Kind::g1>(ps), held_each<Kind::g2>(qs)));
  }
  [[nodiscard]] Box miller_product(Ref f, Ref g) const override {
    return holding(held<Kind::field>(f) * held<Kind::field>(g));
  }
  [[nodiscard]] Box final_exponentiation(Ref f, Kernel /*kernel*/, Exponent /*exponent*/) const override {
    return holding(families::final_exponentiation(held<Kind::field>(f)));
  }
  [[nodiscard]] Box distorted(Ref p) const override { return holding(families::as_g2(held<Kind::g1>(p))); }
  [[nodiscard]] Box prepare(Ref q, Kernel /*kernel*/) const override { return holding(held<Kind::g2>(q)); }
  [[nodiscard]] Box prepared_loop(Refs ps, Refs qs, Kernel /*kernel*/) const override {
    return miller_loop(ps, qs, {});
  }

  [[nodiscard]] const Values& compressed() const override {
    if (gt_.size(Form::t2) != 0) return gt_;
    throw std::invalid_argument("compression needs an even embedding degree, and k = " +
                                std::to_string(curve_.embedding_degree()));
  }
  void compress(Refs values, Boxes out, Kernel kernel) const override {
    static_cast<void>(compressed());
    decompress(values, out, kernel);
  }
  void decompress(Refs values, Boxes out, Kernel /*kernel*/) const override {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = plain(values[i]);
  }
  [[nodiscard]] Box plain(Ref compressed) const override { return holding(held<Kind::gt>(compressed)); }
  [[nodiscard]] Box in_field(Ref a, Kernel /*kernel*/) const override { return plain(a); }
  [[nodiscard]] Box mixed_product(Ref a, Ref compressed) const override {
    return gt_.multiply(a, compressed);
  }

  [[nodiscard]] const families::Curve& curve() const { return curve_; }

 private:
  static constexpr std::array kernels{Kernel::portable};

  families::Curve curve_;
  Facts facts_{.name = curve_.name(),
               .order_bits = curve_.order_bits(),
               .embedding_degree = curve_.embedding_degree(),
               .security = curve_.security(),
               .is_tuned = false,
               .is_symmetric = curve_.is_symmetric(),
               .is_constant_time = false,
               .has_exact_default = true,
               .hash_map = {},
               .kernels = kernels,
               .algorithms = {},
               .pairing_grain = 1};
  FamilyScalars scalars_{curve_};
  FamilyGroup<Kind::g1> g1_{curve_};
  FamilyGroup<Kind::g2> g2_{curve_};
  FamilyGroup<Kind::gt> gt_{curve_};
};

}  // namespace
}  // namespace char3::runtime

namespace char3 {

AnyCurve::AnyCurve(const families::Curve& curve)
    : backend_(std::make_shared<const runtime::FamilyBackend>(curve)) {}

std::optional<families::Curve> AnyCurve::family_curve() const {
  if (!is_tuned()) return static_cast<const runtime::FamilyBackend&>(*backend_).curve();
  return family() == "ternary" ? std::nullopt : std::optional(families::Curve::named(name()));
}

}  // namespace char3
