// Laws that hold for all inputs, on uniform ones and on ones with long runs and extreme digits. CHAR3_SEED in
// the environment picks other inputs, and a failure prints the seed.
#include "support/support.hpp"

namespace char3::test {
namespace {

class Inputs {
 public:
  [[nodiscard]] std::string trace() const { return "CHAR3_SEED=" + std::to_string(seed_); }

  /// Uniform, or runs of the lowest or the highest digit in base 2 or 3.
  template <class Scalar>
  Scalar scalar() {
    const std::size_t kind = below(3);
    if (kind == 0) return Scalar::random(generator_);
    const int base = static_cast<int>(kind) + 1;
    Scalar k;
    for (const int digit : runs(Scalar::Curve::order_bits() * 2 / (kind + 1), {0, 1, base - 1}))
      k = k * base + digit;
    return below(2) == 0 ? k : -k;
  }

  /// A power of the generator, or where the group fills enough of its form, an element whose bytes have such
  /// runs.
  template <class T>
  T element() {
    using C = typename T::Curve;
    const Form form = detail::is_gt<T> ? T::forms.back() : T::default_form;
    for (int tries = below(2) == 0 ? 40 : 0; tries > 0; --tries) {
      const auto digits =
          runs(T::size(form), {0, 1, C::is_symmetric ? 121 : 0x80, C::is_symmetric ? 242 : 0xff});
      std::vector<std::uint8_t> bytes(digits.begin(), digits.end());
      (C::is_symmetric ? bytes.back() : bytes.front()) =
          static_cast<std::uint8_t>(C::is_symmetric ? below(243) : 0x80);
      if (const auto value = T::try_decode(bytes)) return *value;
    }
    return power_vartime(T::generator(), scalar<typename C::Scalar>());
  }

 private:
  std::size_t below(std::size_t n) { return generator_() % n; }

  std::vector<int> runs(std::size_t length, const std::vector<int>& digits) {
    std::vector<int> all;
    while (all.size() < length) all.insert(all.end(), 1 + below(length / 3), digits[below(digits.size())]);
    all.resize(length);
    return all;
  }

  static std::uint64_t chosen_seed() {
    const char* text = std::getenv("CHAR3_SEED");
    return text != nullptr ? std::stoull(text) : 1;
  }

  std::uint64_t seed_ = chosen_seed();
  std::mt19937_64 generator_{seed_};
};

template <class C>
constexpr int property_rounds = is_large<C> ? 1 : 4;

KERNEL_TEST(GroupLawsMethodsAndRoundTripsHold) {
  Inputs inputs;
  SCOPED_TRACE(inputs.trace());
  for_each_group<C>([&]<class T>(T) {
    for (int round = 0; round < property_rounds<C>; ++round) {
      const T a = inputs.element<T>();
      const T b = inputs.element<T>();
      const auto j = inputs.scalar<typename C::Scalar>();
      const auto k = inputs.scalar<typename C::Scalar>();
      const T expected = power_vartime(a, k, {.kernel = Kernel::portable});
      EXPECT_EQ(combine(combine(a, b), expected), combine(b, combine(expected, a)));
      EXPECT_EQ(combine(power(a, j, on), expected), power(a, j + k, on));
      EXPECT_EQ(power(combine(a, b), k, on), combine(expected, power(b, k, on)));
      EXPECT_EQ(power(expected, j, on), power(a, j * k, on));
      for (const Options& options : every_method<T>(on))
        EXPECT_EQ(power_vartime(a, k, options), expected) << name(options.method);
      for (const Form form : T::forms) EXPECT_EQ(T::decode(a.encode(form, on), on), a) << name(form);
    }
  });
}

KERNEL_TEST(PairingsAreBilinearAndAgree) {
  Inputs inputs;
  SCOPED_TRACE(inputs.trace());
  for (int round = 0; round < property_rounds<C>; ++round) {
    const auto p = inputs.element<typename C::G1>();
    const auto q = inputs.element<typename C::G2>();
    const auto other = inputs.element<typename C::G2>();
    const auto k = inputs.scalar<typename C::Scalar>();
    const auto e = pair(p, q, {.kernel = Kernel::portable});
    EXPECT_EQ(pair(k * p, q, on), pow(e, k));
    EXPECT_EQ(pair(p, q + other, on), e * pair(p, other, on));
    for (const Algorithm algorithm : C::algorithms)
      EXPECT_EQ(pair(p, q, {on.kernel, algorithm}), e) << name(algorithm);
  }
}

}  // namespace
}  // namespace char3::test
