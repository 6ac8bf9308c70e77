set(CHAR3_GOOGLETEST_SOURCE "" CACHE PATH "GoogleTest's sources, for a system that has no built copy")
if(CHAR3_GOOGLETEST_SOURCE)
  add_library(char3_googletest STATIC "${CHAR3_GOOGLETEST_SOURCE}/src/gtest-all.cc" "${CHAR3_GOOGLETEST_SOURCE}/src/gtest_main.cc")
  add_library(GTest::gtest_main ALIAS char3_googletest)
  target_include_directories(char3_googletest SYSTEM PUBLIC "${CHAR3_GOOGLETEST_SOURCE}/include" PRIVATE "${CHAR3_GOOGLETEST_SOURCE}")
  target_compile_options(char3_googletest PRIVATE -O0)
else()
  find_package(GTest REQUIRED)
endif()
if(EMSCRIPTEN)  # the tests read their answers from files
  add_link_options(-sNODERAWFS -sEXIT_RUNTIME -O1 -sASSERTIONS=0)
endif()
include(GoogleTest)

set(CHAR3_PUBLIC_VECTORS "" CACHE PATH "A folder of other projects' test files; see docs/architecture.md")
option(CHAR3_HEAVY_TESTS "Add the tests that take long, or need Valgrind and qemu-user" OFF)

function(char3_test_program target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE char3::char3 char3_private)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${target} PRIVATE CHAR3_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
endfunction()

# Tests are instantiated for every curve, and the arithmetic that they call is in the library.
function(char3_test_suite target)
  char3_test_program(${target} ${ARGN})
  char3_unite(${target})
  target_link_libraries(${target} PRIVATE GTest::gtest_main)
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

function(char3_script_test name script)
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set_tests_properties(${name} PROPERTIES COST 1 SKIP_RETURN_CODE 77 ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endfunction()

# These are all that a build for another machine or another checker needs.
char3_test_suite(char3_answer_tests answers/known_answers.cpp arithmetic/curve_points.cpp kernels/every_path.cpp
                 process/platform.cpp)
if(NOT EMSCRIPTEN)  # which has one mode
  target_sources(char3_answer_tests PRIVATE kernels/rounding.cpp)
endif()
add_subdirectory(c)
if(TARGET char3_javascript AND "Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  add_subdirectory(javascript)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(STATUS "On this system, only a short suite of tests is built")
  return()
endif()
char3_test_program(char3_taint timing/taint.cpp ../src/platform/cpu.cpp)  # a shared library hides the second
target_compile_options(char3_taint PRIVATE -O1)
target_link_options(char3_taint PRIVATE LINKER:--allow-multiple-definition)
set_target_properties(char3_taint PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${CHAR3_HEAVY_TESTS}>>)
if(CHAR3_BUILD_FAMILIES)
  char3_test_suite(char3_family_thread_tests families/threads.cpp)
  target_link_libraries(char3_family_thread_tests PRIVATE char3::families)
endif()
if(NOT CHAR3_BUILD_FAMILIES OR NOT "AltBn128" IN_LIST CHAR3_BN_CURVES)
  message(STATUS "Without the families and alt_bn128, only a short suite of tests is built")
  return()
endif()
find_package(NTL REQUIRED)

if(CHAR3_HEAVY_TESTS)  # first, so that the longest tests start first
  include(Heavy.cmake)
endif()

char3_test_suite(char3_family_tests
  interface/any_curve.cpp interface/any_torus.cpp support/heap_watch.cpp
  families/definitions.cpp families/interface.cpp families/known_answers.cpp families/loading.cpp
  families/symmetric.cpp)
target_sources(char3_family_tests PRIVATE study/compare.cpp)
target_link_libraries(char3_family_tests PRIVATE char3::families NTL::NTL Boost::headers)
target_compile_definitions(char3_family_tests PRIVATE CHAR3_FAMILY_CURVES="${PROJECT_SOURCE_DIR}/src/families/curves.txt")

# For ThreadSanitizer.
char3_test_program(char3_threads EXCLUDE_FROM_ALL process/threads.cpp)
target_link_libraries(char3_threads PRIVATE char3::families NTL::NTL)
target_compile_options(char3_threads PRIVATE -O0)

char3_test_suite(char3_tests
  answers/public_vectors.cpp
  arithmetic/batches.cpp
  arithmetic/compressed.cpp
  arithmetic/encodings.cpp
  arithmetic/field_basics.cpp
  arithmetic/groups.cpp
  arithmetic/logarithms.cpp
  arithmetic/long_batches.cpp
  arithmetic/pairings.cpp
  arithmetic/prime_fields.cpp
  arithmetic/products.cpp
  arithmetic/properties.cpp
  arithmetic/scalars.cpp
  arithmetic/torus.cpp
  interface/lists.cpp
  interface/messages.cpp
  interface/misuse.cpp
  process/process.cpp
  process/resources.cpp
  process/secrets.cpp
  process/stack.cpp
  study/counting.cpp
  support/heap_watch.cpp)
if(CHAR3_TERNARY_CURVES)
  target_sources(char3_tests PRIVATE arithmetic/ternary_fields.cpp)
endif()
if("Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  target_sources(char3_tests PRIVATE answers/bls12_381.cpp)
endif()
target_link_libraries(char3_tests PRIVATE char3::study NTL::NTL Boost::headers)
target_compile_definitions(char3_tests PRIVATE CHAR3_PUBLIC_VECTORS="${CHAR3_PUBLIC_VECTORS}" BOOST_BIND_GLOBAL_PLACEHOLDERS)

# These include the library's own headers. They are a program apart, because the linker would take their unoptimised
# copies of its templates in place of the library's.
if(NOT BUILD_SHARED_LIBS)
  set(internal kernels/doubles.cpp kernels/exponents.cpp kernels/prime_kernels.cpp kernels/random_combinations.cpp)
  if("Bn257" IN_LIST CHAR3_BN_CURVES)
    list(APPEND internal kernels/float_kernel.cpp)
  endif()
  if("Bn254Nogami" IN_LIST CHAR3_BN_CURVES)
    list(APPEND internal study/operation_counts.cpp)
  endif()
  char3_test_suite(char3_internal_tests ${internal})
  target_link_libraries(char3_internal_tests PRIVATE char3::study NTL::NTL)
  if(CHAR3_SLICED_KERNELS AND CHAR3_TERNARY_CURVES)
    target_sources(char3_internal_tests PRIVATE kernels/slices/toeplitz.cpp)
    char3_values_of("${CHAR3_SLICED_KERNELS}" sliced)
    target_compile_definitions(char3_internal_tests PRIVATE CHAR3_SLICED_KERNELS=${sliced})
    foreach(kernel IN LISTS CHAR3_SLICED_KERNELS)
      char3_add_object(char3_internal_tests kernels/slices/product.cpp ternary Any ${kernel})
    endforeach()
  endif()
  if("Avx512" IN_LIST CHAR3_KERNELS)
    target_sources(char3_internal_tests PRIVATE kernels/ifma/lanes.cpp kernels/ifma/residues.cpp)
    get_property(portable_curves GLOBAL PROPERTY CHAR3_PORTABLE_CURVES)
    foreach(curve IN LISTS CHAR3_PRIME_CURVES)
      if(NOT curve IN_LIST portable_curves)
        char3_add_object(char3_internal_tests kernels/ifma/operations.cpp prime ${curve} Avx512)
      endif()
    endforeach()
  endif()
endif()

add_subdirectory(dialects)

get_target_property(vector_objects char3 CHAR3_VECTOR_OBJECTS)
if(vector_objects)
  char3_script_test(kernel_symbols kernels/kernel_symbols.sh ${vector_objects})
endif()
char3_script_test(platform_layer scripts/platform_layer.sh "${PROJECT_SOURCE_DIR}")
char3_script_test(fields_file package/fields_file.sh "${PROJECT_SOURCE_DIR}")
char3_script_test(homebrew package/homebrew.sh "${PROJECT_SOURCE_DIR}")
char3_script_test(headers package/headers.sh "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
if(NOT BUILD_SHARED_LIBS)
  char3_script_test(no_guards scripts/no_guards.sh $<TARGET_FILE:char3> $<TARGET_FILE:char3_families>)
endif()
char3_script_test(report scripts/report.sh "${PROJECT_SOURCE_DIR}")
if(TARGET char3_bench AND "F3_97" IN_LIST CHAR3_TERNARY_CURVES)
  char3_script_test(benchmarks scripts/benchmarks.sh "${PROJECT_SOURCE_DIR}" $<TARGET_FILE:char3_bench>)
endif()
if(CHAR3_BUILD_COMMAND)
  set(command $<TARGET_FILE:char3_command>)
  char3_script_test(command_answers command/answers.sh ${command} "${CMAKE_CURRENT_SOURCE_DIR}/vectors")
  char3_script_test(command_families command/families.sh ${command} "${CMAKE_CURRENT_SOURCE_DIR}/vectors/families")
  char3_script_test(command_row command/row.sh ${command} "${PROJECT_SOURCE_DIR}")
  char3_script_test(command_slow_curves command/slow_curves.sh ${command} "${CMAKE_CURRENT_SOURCE_DIR}/vectors/families")
  if("F3_97" IN_LIST CHAR3_TERNARY_CURVES)
    char3_script_test(command_input command/input.sh ${command})
    char3_script_test(command_dialects command/dialects.sh ${command} "${CMAKE_CURRENT_SOURCE_DIR}/vectors")
    char3_script_test(command_limits command/limits.sh ${command})
    char3_script_test(command_compare command/compare.sh ${command})
    char3_script_test(command_count command/count.sh ${command})
  endif()
  add_subdirectory(stored)
  if("F3_97" IN_LIST CHAR3_TERNARY_CURVES AND "Bls12_381" IN_LIST CHAR3_BLS_CURVES)
    char3_script_test(command_bls12_381 command/bls12_381.sh ${command})
    char3_script_test(package package/package.sh "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
    char3_script_test(c_package package/c_package.sh "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
    char3_script_test(docs_commands command/docs_commands.sh "${PROJECT_SOURCE_DIR}" ${command})
  endif()
endif()
add_subdirectory(api)

# The main() of api/typed.cpp, called from destructors. The allocator fills what is freed, so that a use shows.
if(TARGET char3_api_typed)
  char3_test_program(char3_lifetime process/lifetime.cpp $<TARGET_OBJECTS:char3_api_typed>)
  target_link_libraries(char3_lifetime PRIVATE char3::families)
  target_compile_options(char3_lifetime PRIVATE -O0)
  target_link_options(char3_lifetime PRIVATE LINKER:--wrap=main)
  foreach(start used_before first_use)
    add_test(NAME lifetime.${start} COMMAND char3_lifetime ${start})
    set_tests_properties(lifetime.${start} PROPERTIES
      ENVIRONMENT "GLIBC_TUNABLES=glibc.malloc.perturb=165:glibc.malloc.tcache_count=0")
  endforeach()
endif()

if(CHAR3_FUZZ OR CHAR3_LINT)
  add_subdirectory(fuzz)
endif()
