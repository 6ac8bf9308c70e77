// Compiled once for each kernel with slices, with its instruction set.
#include "product.hpp"

#include CHAR3_KERNEL_HEADER
#include "ternary/kernels/sliced_toeplitz.hpp"

namespace char3::test {

template <>
std::size_t slice_width<ternary::CHAR3_KERNEL::id>() {
  return ternary::Slices<ternary::CHAR3_KERNEL::Lanes>::width;
}

template <>
ternary::SplitPlan plan_of<ternary::CHAR3_KERNEL::id>(std::size_t size, std::size_t parts) {
  return ternary::SplitPlan::of<ternary::CHAR3_KERNEL::Lanes>(size, parts);
}

template <>
void sliced_product<ternary::CHAR3_KERNEL::id>(const ternary::SplitPlan& plan, std::size_t parts, void* out,
                                               const void* diagonals, const void* b, void* scratch) {
  using K = ternary::CHAR3_KERNEL::Lanes;
  using Column = ternary::Column<K>;
  using Toeplitz = ternary::SlicedToeplitz<K>;
  auto* product = static_cast<Column*>(out);
  const auto* matrix = static_cast<const Column*>(diagonals);
  const auto* vector = static_cast<const Column*>(b);
  const std::size_t n = plan.size();
  if (parts == 1) {
    Toeplitz::product<1>(plan, {product}, {matrix}, {vector}, static_cast<Column*>(scratch));
  } else {
    Toeplitz::product<2>(plan, {product, product + n}, {matrix, matrix + 2 * n - 1}, {vector, vector + n},
                         static_cast<Column*>(scratch));
  }
}

}  // namespace char3::test
