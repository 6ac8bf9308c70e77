// The Backend of each tuned curve: it lays untyped values end to end, and calls the curve's engine.
#include <char3/curves.hpp>
#include <char3/power.hpp>
#include <char3/scalar_lists.hpp>

#include <bit>

#include <cmath>

#include "runtime/access.hpp"
#include "runtime/packed.hpp"

namespace char3::runtime {
namespace {

template <class T>
const T& value_of(Ref a) {
  return *static_cast<const T*>(a);
}

template <class T>
Box boxed(const T& value) {
  static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::uint64_t));
  return box_of_bytes(&value, sizeof value);
}

/// Values of T end to end: copies of inputs, or room for outputs.
template <class T>
class Typed : public Packed {
 public:
  explicit Typed(Refs values) : Packed(values, sizeof(T)) {}
  explicit Typed(Boxes out) : Packed(out.size(), sizeof(T)) {}

  std::span<T> operator*() { return {static_cast<T*>(data()), count()}; }
};

template <class C>
class TunedScalars final : public Scalars {
  using Arithmetic = detail::ScalarArithmetic<C>;
  using Value = typename Arithmetic::Value;  // all that a Scalar holds

 public:
  [[nodiscard]] const detail::OrderFacts& order_facts() const override { return detail::order_facts_of<C>(); }
  [[nodiscard]] Box reduce(Bytes bytes) const override { return boxed(Arithmetic::reduce(bytes)); }
  [[nodiscard]] Box from_integer(std::uint64_t word, bool is_signed) const override {
    Value k;
    Arithmetic::from_integer(k, word, is_signed);
    return boxed(k);
  }
  [[nodiscard]] Box read(Bytes bytes) const override {
    Value k;
    return Arithmetic::read(bytes, k) ? boxed(k) : nullptr;
  }
  void write(Ref a, std::span<std::uint8_t> out) const override { Arithmetic::write(limbs(a), out); }
  [[nodiscard]] std::string to_string(Ref a) const override { return Arithmetic::to_string(limbs(a)); }
  [[nodiscard]] bool equal(Ref a, Ref b) const override { return Arithmetic::equal(limbs(a), limbs(b)); }
  [[nodiscard]] bool is_zero(Ref a) const override { return Arithmetic::equal(limbs(a), {}); }
  [[nodiscard]] Box combine(ScalarOperation operation, Ref a, Ref b) const override {
    const auto routine = operation == ScalarOperation::sum          ? Arithmetic::add
                         : operation == ScalarOperation::difference ? Arithmetic::subtract
                                                                    : Arithmetic::multiply;
    Value k;
    routine(k, limbs(a), limbs(b));
    return boxed(k);
  }
  [[nodiscard]] Box inverse_or_zero(Ref a) const override {
    return boxed(Arithmetic::inverse_or_zero(limbs(a)));
  }
  // Flattened, since this file is barely optimised and the loop takes n^2 products.
  [[nodiscard, gnu::flatten]] std::vector<AnyScalar> lagrange(std::span<const AnyScalar> xs,
                                                              const AnyScalar& at) const override {
    using K = typename C::Scalar;
    std::vector<K> points(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i) points[i] = value_of<K>(Access::content(xs[i]).get());
    const std::vector<K> weights = lagrange_coefficients(points, value_of<K>(Access::content(at).get()));
    std::vector<AnyScalar> results(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i)
      Access::assign(results[i], Access::handle(at), boxed(weights[i]));
    return results;
  }

 private:
  static const Value& limbs(Ref a) { return detail::Storage::of(value_of<typename C::Scalar>(a)); }
};

/// Interface is Values, or Group.
template <class T, class Interface = Values>
class TunedValues : public Interface {
 public:
  [[nodiscard]] Box identity() const override { return boxed(T()); }
  [[nodiscard]] Box multiply(Ref a, Ref b) const override {
    if constexpr (detail::is_compressed<T>) {
      return boxed(value_of<T>(a) * value_of<T>(b));
    } else {
      return boxed(detail::group_engine<T>().multiply(value_of<T>(a), value_of<T>(b)));
    }
  }
  [[nodiscard]] Box inverse(Ref a) const override {
    if constexpr (detail::is_point<T>) {
      return boxed(-value_of<T>(a));
    } else {
      return boxed(value_of<T>(a).inverse());
    }
  }
  [[nodiscard]] bool equal(Ref a, Ref b) const override { return value_of<T>(a) == value_of<T>(b); }
  [[nodiscard]] bool is_identity(Ref a) const override { return value_of<T>(a).is_identity(); }
  [[nodiscard]] Box multi_power(const Scattered& bases, const Scattered& exponents,
                                Kernel kernel) const override {
    return boxed(detail::routines_for<T>(kernel).multi_power(bases, exponents));
  }
  [[nodiscard]] Box regular_multi_power(Refs bases, Refs exponents, Kernel kernel) const override {
    return boxed(
        detail::regular_multi_power<T>(*Typed<T>(bases), *Typed<detail::ScalarOf<T>>(exponents), kernel));
  }
  [[nodiscard]] Box product(Refs values, Kernel kernel) const override {
    return boxed(detail::routines_for<T>(kernel).product(*Typed<T>(values)));
  }

  void encode(Refs values, Form form, std::span<std::uint8_t> out, Kernel kernel) const override {
    detail::Codec<T>::encode(*Typed<T>(values), form, out, kernel);
  }
  DecodeProgress decode(Bytes bytes, Form form, Membership membership, Boxes out,
                        Kernel kernel) const override {
    Typed<T> values(out);
    const DecodeProgress progress = detail::Codec<T>::decode(bytes, form, membership, *values, kernel);
    values.unpack(out.first(progress.count));
    return progress;
  }
};

template <class T>
class TunedGroup final : public TunedValues<T, Group> {
  using Scalar = typename T::Curve::Scalar;

 public:
  [[nodiscard]] std::span<const Form> forms() const override { return T::forms; }
  [[nodiscard]] Form default_form() const override { return T::default_form; }
  [[nodiscard]] std::size_t size(Form form) const override { return T::size(form); }
  [[nodiscard]] std::span<const Method> methods() const override { return T::methods; }

  [[nodiscard]] Box generator() const override { return boxed(on().generator()); }
  [[nodiscard]] Box hash(Message message, Message domain_tag, Kernel kernel) const override {
    return boxed(on(kernel).hash(message, domain_tag));
  }
  void hash_each(std::span<const Message> messages, Message domain_tag, Boxes out,
                 Kernel kernel) const override {
    Typed<T> values(out);
    on(kernel).hash_each(messages, domain_tag, *values);
    values.unpack(out);
  }
  [[nodiscard]] Box small_power(Ref a, int exponent) const override {
    return boxed((exponent == 2 ? on().square : on().cube)(value_of<T>(a)));
  }
  [[nodiscard]] DecodeFailure membership(Ref a, Kernel kernel) const override {
    return on(kernel).membership(value_of<T>(a));
  }

  void power_each(Refs bases, Refs exponents, Boxes out, const Options& options,
                  Timing timing) const override {
    Typed<T> values(bases);
    on(options.kernel).power_each(*values, *Typed<Scalar>(exponents), *values, options, timing);
    values.unpack(out);
  }
  [[nodiscard]] std::size_t table_size() const override { return on().table_size(); }
  void fill_table(Ref base, std::span<std::byte> table, Kernel kernel) const override {
    on(kernel).fill_table(value_of<T>(base), table);
  }
  [[nodiscard]] Box table_power(Ref /*base*/, detail::Table table, Ref exponent, Kernel kernel,
                                Timing timing) const override {
    return boxed(on(kernel).table_power(table, value_of<Scalar>(exponent), timing));
  }
  void table_power_each(Ref /*base*/, detail::Table table, Refs exponents, Boxes out, Kernel kernel,
                        Timing timing) const override {
    Typed<T> values(out);
    on(kernel).table_power_each(table, *Typed<Scalar>(exponents), *values, timing);
    values.unpack(out);
  }

  void step_keys(Ref start, Ref step, std::span<std::uint64_t> keys, Kernel kernel) const override {
    value_of<T>(start).step_keys(value_of<T>(step), keys, kernel);
  }

 private:
  static const detail::GroupEngine<T>& on(Kernel kernel = Kernel::automatic) {
    return detail::group_engine<T>(kernel);
  }
};

template <class C>
class TunedBackend final : public Backend {
  using G1 = typename C::G1;
  using G2 = typename C::G2;
  using GT = typename C::GT;
  using Compressed = typename C::Compressed;
  using MillerValue = typename C::MillerValue;
  using Prepared = typename C::Prepared;
  static constexpr bool is_prime = !C::is_symmetric;

 public:
  [[nodiscard]] const Facts& facts() const override {
    static constexpr Facts all{
        C::name,         C::order_bits(),     embedding_degree(),       C::security,   true,
        C::is_symmetric, C::is_constant_time, C::has_exact_default,     hash_map(),    C::kernels,
        C::algorithms,   C::pairing_grain,    detail::hash_strength<C>, values_at_once};
    return all;
  }
  [[nodiscard]] std::string description() const override { return C::description(); }
  [[nodiscard]] std::string family() const override {
    if constexpr (is_prime) return std::string(C::Parameters::Family::name);
    return "ternary";
  }
  [[nodiscard]] std::size_t field_bits() const override {
    if constexpr (is_prime) {
      return C::Fp::bits;
    } else {
      return static_cast<std::size_t>(C::Parameters::m * std::log2(3)) + 1;
    }
  }
  [[nodiscard]] std::string characteristic() const override {
    if constexpr (is_prime) return detail::decimal(prime::characteristic<typename C::Parameters>.limbs);
    return "3";
  }
  [[nodiscard]] std::string order() const override { return C::order(); }
  [[nodiscard]] bool mixes_with(const Backend& other) const override { return &other == this; }
  [[nodiscard]] Box default_power() const override {
    if constexpr (is_prime) return boxed(C::default_power());
    return scalars_.reduce(std::array<std::uint8_t, 1>{1});
  }
  [[nodiscard]] Kernel kernel_in_use(Kernel kernel) const override { return on(kernel).kernel; }
  [[nodiscard]] const Scalars& scalars() const override { return scalars_; }
  [[nodiscard]] const Group& group(GroupId id) const override {
    if (id == GroupId::g1) return g1_;
    if (id == GroupId::g2) return g2_;
    return gt_;
  }

  [[nodiscard]] Box pair_product(Refs ps, Refs qs, const Options& options) const override {
    return boxed(on(options.kernel).pairing.pair_product(*Typed<G1>(ps), *Typed<G2>(qs), options.algorithm));
  }
  void pair_each(Refs ps, Refs qs, Boxes out, const Options& options, Exponent exponent) const override {
    Typed<GT> results(out);
    on(options.kernel)
        .pairing.pair_each(*Typed<G1>(ps), *Typed<G2>(qs), *results, options.algorithm, exponent);
    results.unpack(out);
  }
  [[nodiscard]] Box miller_loop(Refs ps, Refs qs, const Options& options) const override {
    return boxed(on(options.kernel).pairing.miller_loop(*Typed<G1>(ps), *Typed<G2>(qs), options.algorithm));
  }
  [[nodiscard]] Box miller_product(Ref f, Ref g) const override {
    return boxed(value_of<MillerValue>(f) * value_of<MillerValue>(g));
  }
  [[nodiscard]] Box final_exponentiation(Ref f, Kernel kernel, Exponent exponent) const override {
    return boxed(on(kernel).pairing.final_exponentiation(value_of<MillerValue>(f), exponent));
  }
  [[nodiscard]] Box distorted(Ref /*p*/) const override { return nullptr; }
  [[nodiscard]] Box prepare(Ref q, Kernel kernel) const override {
    return owning(new Prepared(value_of<G2>(q), {.kernel = kernel}),
                  [](Ref a) { delete static_cast<const Prepared*>(a); });
  }
  [[nodiscard]] Box prepared_loop(Refs ps, Refs qs, Kernel kernel) const override {
    std::vector<Prepared> tables;
    tables.reserve(qs.size());
    for (const Ref q : qs) tables.push_back(value_of<Prepared>(q));
    return boxed(on(kernel).pairing.prepared_loop(*Typed<G1>(ps), tables));
  }

  [[nodiscard]] const Values& compressed() const override { return compressed_; }
  void compress(Refs values, Boxes out, Kernel kernel) const override {
    Typed<Compressed> results(out);
    on(kernel).torus.compress(*Typed<GT>(values), *results);
    results.unpack(out);
  }
  void decompress(Refs values, Boxes out, Kernel kernel) const override {
    Typed<GT> results(out);
    on(kernel).torus.decompress(*Typed<Compressed>(values), *results);
    results.unpack(out);
  }
  [[nodiscard]] Box plain(Ref compressed) const override {
    return boxed(GT(value_of<Compressed>(compressed)));
  }
  [[nodiscard]] Box in_field(Ref a, Kernel kernel) const override {
    return boxed(value_of<GT>(a).decompress({.kernel = kernel}));
  }
  [[nodiscard]] Box mixed_product(Ref a, Ref compressed) const override {
    return boxed(value_of<GT>(a) * value_of<Compressed>(compressed));
  }

 private:
  /// At most 2 MiB of GT, which is held as input and as output beside the engine's own scratch.
  static constexpr std::size_t values_at_once =
      std::clamp<std::size_t>(std::bit_floor((2 << 20) / sizeof(GT)), 512, 4096);

  static const detail::Engine<C>& on(Kernel kernel) { return detail::engine<C>(kernel); }

  static constexpr int embedding_degree() {
    if constexpr (is_prime) return C::Parameters::Family::embedding_degree;
    return 6;
  }

  static constexpr std::string_view hash_map() {
    if constexpr (is_prime) return C::Parameters::map == prime::Map::sswu ? "SSWU" : "SVDW";
    return {};
  }

  TunedScalars<C> scalars_;
  TunedGroup<G1> g1_;
  TunedGroup<G2> g2_;
  TunedGroup<GT> gt_;
  TunedValues<Compressed> compressed_;
};

template <class C>
constexpr TunedBackend<C> tuned_backend;

template <class... Curves>
constexpr auto backends_of(CurveList<Curves...> /*curves*/) {
  return std::array<const Backend*, sizeof...(Curves)>{&tuned_backend<Curves>...};
}

}  // namespace

std::span<const Backend* const> tuned_backends() {
  static constexpr auto all = backends_of(detail::TunedCurves());
  return all;
}

}  // namespace char3::runtime
