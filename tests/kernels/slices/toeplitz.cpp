// The splits of a sliced Toeplitz product against its definition, within the scratch that their plan names.
#include <bitset>

#include "product.hpp"
#include "support/support.hpp"

namespace char3::test {
namespace {

using ternary::SplitPlan;

/// Columns of trits, for as many inputs as the kernel has in a slice.
template <Kernel K>
class Columns {
 public:
  explicit Columns(std::size_t count) : blocks_((2 * count * width_ + 511) / 512) {}

  void* data() { return blocks_.data(); }

  void set(std::size_t column, std::size_t input, int trit) {
    set_bit(2 * column * width_ + input, trit != 0);
    set_bit((2 * column + 1) * width_ + input, trit == 2);
  }
  [[nodiscard]] int get(std::size_t column, std::size_t input) const {
    return bit(2 * column * width_ + input) + bit((2 * column + 1) * width_ + input);
  }

 private:
  struct alignas(64) Block {
    std::bitset<512> bits;
  };

  void set_bit(std::size_t i, bool value) { blocks_[i / 512].bits[i % 512] = value; }
  [[nodiscard]] int bit(std::size_t i) const { return blocks_[i / 512].bits[i % 512] ? 1 : 0; }

  std::size_t width_ = slice_width<K>();
  std::vector<Block> blocks_;
};

/// The trits of input number i are trit(i, place), those of the diagonals first. Every `stride`-th input is
/// checked.
template <Kernel K, class Trit>
void check_product(const SplitPlan& plan, std::size_t parts, std::size_t stride, const Trit& trit) {
  const std::size_t n = plan.size();
  const std::size_t length = 2 * n - 1;
  Columns<K> diagonals(parts * length);
  Columns<K> b(parts * n);
  Columns<K> out(parts * n);
  Columns<K> scratch(plan.scratch() + n);
  for (std::size_t input = 0; input < slice_width<K>(); input += stride) {
    for (std::size_t i = 0; i < parts * length; ++i) diagonals.set(i, input, trit(input, i));
    for (std::size_t i = 0; i < parts * n; ++i) b.set(i, input, trit(input, parts * length + i));
  }
  for (std::size_t i = 0; i < n; ++i) scratch.set(plan.scratch() + i, 1, 2);
  sliced_product<K>(plan, parts, out.data(), diagonals.data(), b.data(), scratch.data());
  for (std::size_t i = 0; i < n; ++i)
    ASSERT_EQ(scratch.get(plan.scratch() + i, 1), 2) << "beyond the scratch, at size " << n;

  for (std::size_t input = 0; input < slice_width<K>(); input += stride) {
    const auto value = [&](const Columns<K>& from, std::size_t size) {
      std::vector<std::array<int, 2>> entries(size);
      for (std::size_t i = 0; i < size; ++i)
        entries[i] = {from.get(i, input), parts == 2 ? from.get(size + i, input) : 0};
      return entries;
    };
    const auto matrix = value(diagonals, length);
    const auto vector = value(b, n);
    const auto product = value(out, n);
    for (std::size_t j = 0; j < n; ++j) {
      auto [real, imaginary] = product[j];
      for (std::size_t i = 0; i < n; ++i) {
        const auto [x0, x1] = vector[i];
        const auto [y0, y1] = matrix[j - i + n - 1];
        real -= x0 * y0 - x1 * y1;
        imaginary -= x0 * y1 + x1 * y0;
      }
      ASSERT_TRUE(real % 3 == 0 && imaginary % 3 == 0)
          << "size " << n << ", parts " << parts << ", input " << input;
    }
  }
}

template <Kernel K>
void check_splits(const Options& /*on*/) {
  auto generator = seeded();
  const auto random_trit = [&](std::size_t /*input*/, std::size_t /*place*/) {
    return static_cast<int>(generator() % 3);
  };
  for (const std::size_t parts : {1U, 2U}) {
    for (const SplitPlan& plan : {SplitPlan{1, 0, 1}, {2, 0, 1}, {0, 2, 3}, {1, 1, 1}})
      check_product<K>(plan, parts, 1, random_trit);
    for (std::size_t block = 1; block <= 59; ++block) check_product<K>({0, 0, block}, parts, 51, random_trit);
    for (const std::size_t m : {79U, 97U, 163U, 193U, 239U, 353U, 509U, 1019U}) {
      const auto plan = plan_of<K>(m, parts);
      EXPECT_TRUE(plan.size() >= m && plan.size() < m + m / 8) << m;
      check_product<K>(plan, parts, slice_width<K>() - 1, random_trit);
    }
  }
}

template <Kernel... Sliced>
bool add_cases() {
  (add_case("SlicedToeplitzFollowsTheDefinition", "any", Sliced, check_splits<Sliced>), ...);
  return true;
}
// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const bool cases_are_added = add_cases<CHAR3_SLICED_KERNELS>();

}  // namespace
}  // namespace char3::test
