// The calls for counting, and products of lists.
#include <char3/char3.hpp>

#include <iostream>

namespace {

void check(bool holds, int line = __builtin_LINE()) {
  if (!holds) throw std::logic_error("a check failed on line " + std::to_string(line));
}

template <class C>
void study() {
  using Field = typename C::Field;
  const auto a = Field::random();
  char3::Counted<Field> square;
  const char3::OperationCounts counts =
      char3::count_operations([&] { square = char3::counted(a) * char3::counted(a); });
  check(char3::uncounted(square) == a.square() && counts.products > 0 && counts.sums > 0);
  check(counts.squares + counts.cubes + counts.inversions == 0 && counts.reductions <= counts.products);

  const std::vector<char3::CountedCall> calls = char3::count_algorithms<C>();
  check(calls.front().call == "pairing" && !calls.front().choice.empty() &&
        calls.front().counts.products > 0);

  const auto x = C::G1::Field::random();
  std::array<typename C::G1::Field, 2> products;
  char3::multiply_each({x, x}, {x, -x}, products, {.threads = 1});
  check(products[0] == x.square() && products[1] == -products[0]);
}

}  // namespace

int main() try {
  study<char3::F3_97>();
  study<char3::Bls12_381>();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
