// The extension module, whose names the package char3 exports.
#include <char3/version.hpp>

#include "python/classes.hpp"

namespace char3::python {

void share_copies(nb::handle type) {
  const auto same = [](nb::object self, const nb::args& /*memo*/) { return self; };
  for (const char* method : {"__copy__", "__deepcopy__"})
    nb::cpp_function_def(same, nb::scope(type), nb::name(method), nb::is_method());
}

}  // namespace char3::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares it
NB_MODULE(_char3, module) {
  using namespace char3::python;
  nb::set_leak_warnings(false);  // a daemon thread or a cache may hold values to the end

  // Classes and functions take the name of their module from here, and users know only the package.
  const nb::object own_name = module.attr("__name__");
  module.attr("__name__") = "char3";
  for (const auto bind : {bind_errors, bind_curves, bind_scalars, bind_elements, bind_groups, bind_hash_steps,
                          bind_powers, bind_logarithms, bind_pairings, bind_batches, bind_evm, bind_studies})
    bind(module);
  module.attr("__name__") = own_name;
  module.attr("__version__") = char3::version;
}
