#include <char3/families/curve.hpp>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "platform/console.hpp"

int main(int argc, char** argv) {
  using namespace char3::cli;
  char3::platform::survive_closed_pipes();
  try {
    const auto arguments = parse_arguments({argv + 1, argv + argc});
    if (!arguments) return 0;
    if (arguments->command == "curves") {
      list_curves();
    } else if (arguments->command == "info") {
      describe_curve(*arguments);
    } else if (arguments->command == "compare") {
      compare_curves(*arguments);
    } else if (arguments->command == "count") {
      count_on_curve(*arguments);
    } else if (arguments->command == "row") {
      find_rows(*arguments);
    } else if (arguments->command == "evm") {
      run_evm(*arguments);
    } else {
      run_on_curve(*arguments);
    }
    return 0;
  } catch (const UsageError& error) {
    std::cerr << "char3: " << error.what() << "\nSee `char3 --help`.\n";
    return 2;
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
  } catch (const char3::families::CurveError& error) {
    std::cerr << error.what() << '\n';
  } catch (const std::bad_alloc&) {
    std::cerr << "char3: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "char3: " << error.what() << '\n';
  }
  return 1;
}
