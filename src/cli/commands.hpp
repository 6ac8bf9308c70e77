// What main() dispatches to.
#pragma once

#include "cli/arguments.hpp"

namespace char3::cli {

void list_curves();
void describe_curve(const Arguments& arguments);
/// random, pair, pow, mul, convert and hash.
void run_on_curve(const Arguments& arguments);
void compare_curves(const Arguments& arguments);
void count_on_curve(const Arguments& arguments);
void find_rows(const Arguments& arguments);
void run_evm(const Arguments& arguments);

}  // namespace char3::cli
