find_package(GTest REQUIRED)
find_package(NTL REQUIRED)
include(GoogleTest)

set(CHAR3_PUBLIC_VECTORS "" CACHE PATH
    "A folder with go-ethereum's bn256*.json and RFC 9380's expand_message_xmd_SHA256_*.json")

# Tests are instantiated for every curve, and the arithmetic that they call is in the library.
add_library(char3_test_options INTERFACE)
target_link_libraries(char3_test_options INTERFACE char3::char3 char3_private GTest::gtest_main NTL::NTL Boost::headers)
target_compile_options(char3_test_options INTERFACE -O0)
target_compile_definitions(char3_test_options INTERFACE CHAR3_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")

add_executable(char3_tests
  batches.cpp
  bn_fields.cpp
  bn_kernels.cpp
  encodings.cpp
  exponents.cpp
  groups.cpp
  known_answers.cpp
  operation_counts.cpp
  pairings.cpp
  public_vectors.cpp
  resources.cpp
  scalars.cpp
  ternary_fields.cpp
  torus.cpp)
target_link_libraries(char3_tests PRIVATE char3_test_options)
if(NOT CHAR3_LINT)
  target_precompile_headers(char3_tests PRIVATE support.hpp)
endif()
set_source_files_properties(public_vectors.cpp PROPERTIES
  COMPILE_DEFINITIONS CHAR3_PUBLIC_VECTORS="${CHAR3_PUBLIC_VECTORS}")
if(NOT CHAR3_X86_64)
  target_compile_definitions(char3_tests PRIVATE CHAR3_PORTABLE_ONLY)
endif()
gtest_discover_tests(char3_tests DISCOVERY_MODE PRE_TEST)

# The real code on curves small enough to try everything. Their header hides the one of fields.txt.
char3_read_fields(fields/toy.txt "${CMAKE_CURRENT_BINARY_DIR}/toy" toy_curves)
add_executable(char3_toy_tests toy_curves.cpp)
target_include_directories(char3_toy_tests BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/toy")
target_compile_definitions(char3_toy_tests PRIVATE CHAR3_PORTABLE_ONLY)
target_link_libraries(char3_toy_tests PRIVATE char3_test_options)
char3_add_curves(char3_toy_tests ternary "${toy_curves}" Portable)
gtest_discover_tests(char3_toy_tests DISCOVERY_MODE PRE_TEST)

function(char3_script_test name)
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/scripts/${name}.sh" ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endfunction()

char3_script_test(fields_file "${PROJECT_SOURCE_DIR}")
get_target_property(vector_objects char3 CHAR3_VECTOR_OBJECTS)
if(vector_objects)
  char3_script_test(kernel_symbols ${vector_objects})
endif()
if(CHAR3_BUILD_COMMAND)
  char3_script_test(command_answers $<TARGET_FILE:char3_command> "${CMAKE_CURRENT_SOURCE_DIR}/vectors")
  if("F3_97" IN_LIST CHAR3_TERNARY_CURVES)
    char3_script_test(command_input $<TARGET_FILE:char3_command>)
    char3_script_test(package "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  endif()
endif()
