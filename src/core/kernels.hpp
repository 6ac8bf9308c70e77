// The table of cmake/Kernels.cmake, as the code sees it.
#pragma once

#include <char3/options.hpp>

#include <array>

#include "platform/cpu.hpp"

namespace char3::core {

/// What may hold for one back end and not for the other.
struct ByBackEnd {
  bool ternary = false;
  bool prime = false;

  [[nodiscard]] constexpr bool on(bool is_ternary) const { return is_ternary ? ternary : prime; }
};

struct KernelRow {
  Kernel id = Kernel::automatic;
  std::string_view name = "auto";
  bool is_built = false;
  platform::Features needs = 0;
  ByBackEnd has_lanes{};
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

// MemorySanitizer cannot follow values through assembly.
#if defined(CHAR3_WITHOUT_ASSEMBLY)
inline constexpr bool may_use_assembly = false;
#else
inline constexpr bool may_use_assembly = row_of(Kernel::adx).is_built;
#endif

}  // namespace char3::core
