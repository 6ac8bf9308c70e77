// The sliced Toeplitz product, for tests that are compiled without a kernel's instruction set.
#pragma once

#include <char3/options.hpp>

#include <cstdint>

#include "ternary/kernels/split_plan.hpp"

namespace char3::test {

/// The bits of a plane.
template <Kernel>
std::size_t slice_width();

template <Kernel>
ternary::SplitPlan plan_of(std::size_t size, std::size_t parts);

/// Each operand is its real columns, and then its imaginary ones if it has two parts. A column is its two
/// planes.
template <Kernel>
void sliced_product(const ternary::SplitPlan& plan, std::size_t parts, void* out, const void* diagonals,
                    const void* b, void* scratch);

}  // namespace char3::test
