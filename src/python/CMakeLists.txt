# The Python package: the extension module, and the folder char3. Neither is part of `all` or of a plain install.
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind 3 CONFIG QUIET)
if(NOT nanobind_FOUND)
  message(FATAL_ERROR " The Python package needs nanobind 3: ${Python_EXECUTABLE} -m pip install nanobind")
endif()

nanobind_add_module(char3_python STABLE_ABI NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE PROTECT_STACK NB_DOMAIN char3
  arguments.cpp
  batches.cpp
  choices.cpp
  coordinates.cpp
  curves.cpp
  elements.cpp
  errors.cpp
  evm.cpp
  groups.cpp
  hash_steps.cpp
  logarithms.cpp
  module.cpp
  pairings.cpp
  powers.cpp
  scalars.cpp
  studies.cpp
  unlocked.cpp)
get_target_property(nanobind_library char3_python LINK_LIBRARIES)
list(FILTER nanobind_library INCLUDE REGEX "^nanobind")
set_target_properties(${nanobind_library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # it is not ours to lint
char3_unite(${nanobind_library})

char3_unite(char3_python)
set_target_properties(char3_python PROPERTIES OUTPUT_NAME _char3 EXCLUDE_FROM_ALL ON)
target_compile_options(char3_python PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(char3_python PRIVATE char3::families char3_private)
target_link_options(char3_python PRIVATE ${CHAR3_MODULE_FLAGS})

install(TARGETS char3_python LIBRARY DESTINATION char3 COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY char3 DESTINATION . COMPONENT python EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)

set(CHAR3_WHEEL_LICENCES "" CACHE PATH "A folder with the licences of the libraries that a wheel will bundle")
if(CHAR3_WHEEL_LICENCES)
  install(DIRECTORY "${CHAR3_WHEEL_LICENCES}/" DESTINATION "${SKBUILD_METADATA_DIR}/licenses" COMPONENT python EXCLUDE_FROM_ALL)
  install(FILES "${nanobind_DIR}/../../nanobind-${nanobind_VERSION}.dist-info/licenses/LICENSE" RENAME nanobind
          DESTINATION "${SKBUILD_METADATA_DIR}/licenses" COMPONENT python EXCLUDE_FROM_ALL)
endif()
