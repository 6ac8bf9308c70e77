// Split exponents stay short and sparse: a slip there would keep the answers and lose the speed.
#include "prime/curve/exponents.hpp"
#include "support/ntl.hpp"
#include "ternary/curve/exponents.hpp"
#include "ternary/curve/unit_windows.hpp"

namespace char3::test {
namespace {

using NTL::ZZ;

ZZ value_of(algo::Digits digits, int radix) {
  ZZ value;
  for (std::size_t i = digits.size(); i-- > 0;) value = value * radix + digits[i];
  return value;
}

template <class C, class Exponents>
void check_split(const ZZ& eigenvalue, long bits_of_a_part) {
  const algo::Windows windows{&Exponents::splitting, 1};
  std::vector<algo::Digit> digits(windows.places());
  const ZZ r = integer_of(C::order());
  for (const ZZ& k : awkward_residues(r, 300)) {
    windows.recode(C::Scalar::from_string_reduced(decimal_of(k)), digits);
    ZZ sum;
    for (std::size_t i = windows.parts; i-- > 0;) {
      const ZZ part =
          value_of(algo::Digits(digits).subspan(i * windows.length, windows.length), Exponents::radix);
      ASSERT_LT(2 * abs(part), NTL::power_ZZ(Exponents::radix, static_cast<long>(windows.length)));
      ASSERT_LE(NumBits(part), bits_of_a_part);
      sum = sum * eigenvalue + part;
    }
    ASSERT_EQ(sum % r, k);
  }
}

TERNARY_TEST(TernarySplitIsShort) {
  const ZZ q = NTL::power_ZZ(3, C::Parameters::m);
  check_split<C, ternary::Exponents<typename C::Parameters>>(q, NumBits(q) / 2 + 2);
}

PRIME_TEST(PrimeSplitsAreShort) {
  const ZZ p = integer_of(detail::decimal(prime::characteristic<typename C::Parameters>.limbs));
  const long bits = C::order_bits();
  constexpr long parts = C::Parameters::Family::embedding_degree / 3;
  check_split<C, prime::Exponents<typename C::Parameters, 2>>(NTL::power(p, parts), bits / 2 + 1);
  check_split<C, prime::Exponents<typename C::Parameters, parts>>(p, bits / parts + 2);
}

TEST(Recodings, HaveTheirDensities) {
  auto generator = seeded();
  std::vector<algo::Digit> trits(20010);
  std::generate_n(trits.begin(), 20000, [&] { return static_cast<algo::Digit>(generator() % 3); });
  const auto check = [&](auto recode, std::size_t width, double density) {
    auto digits = trits;
    recode(digits, width);
    EXPECT_EQ(value_of(digits, 3), value_of(trits, 3));
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(digits, [](int d) { return d != 0; })) / 20000,
                density, 0.01);
  };
  check(algo::to_generalized_naf, 1, 1.0 / 2);
  check(algo::to_generalized_naf, 2, 4.0 / 5 / 2);
  check(algo::to_sliding_windows, 3, 2.0 / 7);

  const std::vector<algo::Digit> reversed(trits.rbegin(), trits.rend());
  for (std::size_t width = 2; width <= ternary::UnitWindows::max_width; ++width) {
    std::vector<ternary::UnitDigit> digits(2 * trits.size() + 6);
    ternary::UnitWindows::of_width(width).recode(trits, reversed, digits);
    const auto nonzero = std::ranges::count_if(digits, [](ternary::UnitDigit d) { return d.orbit >= 0; });
    EXPECT_NEAR(static_cast<double>(nonzero) / 40000, 2.0 / static_cast<double>(2 * width + 1), 0.01);
  }
}

}  // namespace
}  // namespace char3::test
