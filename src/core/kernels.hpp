// The table of cmake/Kernels.cmake, as the code sees it.
#pragma once

#include <char3/options.hpp>

#include <array>

#include "platform/cpu.hpp"

namespace char3::core {

struct KernelRow {
  Kernel id = Kernel::automatic;
  std::string_view name = "auto";
  bool is_built = false;
  platform::Features needs = 0;
  bool has_lanes = false;
  bool runs_in_valgrind = false;

  [[nodiscard]] constexpr bool runs_with(platform::Features present) const {
    return is_built && (needs & ~present) == 0;
  }
};

/// In the order of Kernel.
inline constexpr auto kernel_table = [] {
  constexpr std::array rows{
      KernelRow{.is_built = true},
#include "kernel_rows.inc"
  };
  auto table = rows;
  for (const KernelRow& row : rows) table.at(static_cast<std::size_t>(row.id)) = row;
  return table;
}();

constexpr const KernelRow& row_of(Kernel kernel) { return kernel_table.at(static_cast<std::size_t>(kernel)); }

}  // namespace char3::core
