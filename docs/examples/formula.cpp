// Counts and times a formula of your own: the square in F_{q^6} by two products in F_{q^3}, and by three.
#include <char3/char3.hpp>

#include <chrono>
#include <iostream>

using Curve = char3::F3_97;

namespace {

// A formula is a template, so that it takes both the plain types and those that count.
const auto by_two_products = []<class Fq6>(const Fq6& a) {
  return Fq6{(a.c0 + a.c1) * (a.c0 - a.c1), -(a.c0 * a.c1)};
};

const auto by_three_squares = []<class Fq6>(const Fq6& a) {
  const auto real = a.c0.square();
  const auto imaginary = a.c1.square();
  return Fq6{real - imaginary, (a.c0 + a.c1).square() - real - imaginary};
};

/// Says whether the formula gives the square.
template <class Formula>
bool study(std::string_view name, const Formula& formula) {
  const auto a = Curve::Fq6::random();
  char3::Counted<Curve::Fq6> result;
  const auto counts = char3::count_operations([&] { result = formula(char3::counted(a)); });

  // Each call takes the result of the last, so none can be skipped.
  constexpr int calls = 2000;
  auto power = a;
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls; ++i) power = formula(power);
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;

  std::cout << name << ": " << counts.products << " products, " << counts.sums << " sums, "
            << static_cast<int>(time.count() / calls) << " ns on "
            << char3::name(char3::kernel_in_use<Curve>()) << '\n';
  return char3::uncounted(result) == a * a;
}

}  // namespace

int main() try {
  return study("by two products", by_two_products) && study("by three squares", by_three_squares) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
