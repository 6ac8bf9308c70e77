find_package(benchmark 1.6.1 CONFIG QUIET)
if(NOT benchmark_FOUND)
  # The leading spaces keep CMake from wrapping the lines.
  message(FATAL_ERROR " The benchmarks need Google Benchmark 1.6.1 or later, which Debian calls libbenchmark-dev.\n"
                      " Install it, or do without them by -DCHAR3_BUILD_BENCHMARKS=OFF.")
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(NTL REQUIRED)

add_library(char3_contest STATIC contest.cpp rounds.cpp session.cpp)
target_link_libraries(char3_contest PUBLIC char3::families char3_private benchmark::benchmark PRIVATE Boost::program_options)
target_compile_definitions(char3_contest
  PUBLIC CHAR3_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  # From 1.8 on, --benchmark_min_time wants a unit, which earlier versions refuse.
  PRIVATE CHAR3_SECONDS_SUFFIX="$<$<VERSION_GREATER_EQUAL:${benchmark_VERSION},1.8>:s>")
# The timed code is in the library.
target_compile_options(char3_contest PUBLIC -Og)
char3_unite(char3_contest)
if(BUILD_SHARED_LIBS)
  set(workloads "${PROJECT_SOURCE_DIR}/src/study/workloads.cpp")  # libchar3_study does not export it
  target_sources(char3_contest PRIVATE "${workloads}")
  set_source_files_properties("${workloads}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Only char3_bench is part of `all`. The target char3_benchmarks has every program.
add_custom_target(char3_benchmarks)
function(char3_benchmark target)
  add_executable(${target} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PRIVATE char3_contest)
  add_dependencies(char3_benchmarks ${target})
endfunction()

char3_benchmark(char3_bench curves.cpp facts.cpp families.cpp family_fields.cpp fields.cpp main.cpp operations.cpp
                papers.cpp quadratic_fields.cpp shared_work.cpp torus.cpp)
set_target_properties(char3_bench PROPERTIES EXCLUDE_FROM_ALL OFF)
target_link_libraries(char3_bench PRIVATE NTL::NTL)
char3_unite(char3_bench)
set_source_files_properties(family_fields.cpp quadratic_fields.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(quadratic_fields.cpp PROPERTIES COMPILE_OPTIONS -O2)

# These reach past the public API, which is all that a shared library exports.
if(NOT BUILD_SHARED_LIBS)
  set_source_files_properties(family_fields.cpp PROPERTIES COMPILE_DEFINITIONS CHAR3_REACHES_INTERNALS)
  if("Bn257" IN_LIST CHAR3_BN_CURVES)
    set_source_files_properties(quadratic_fields.cpp PROPERTIES COMPILE_DEFINITIONS CHAR3_REACHES_INTERNALS)
  endif()
  # A program apart, so that the linker takes none of its copies of the library's templates into timed code.
  char3_benchmark(char3_counts counts.cpp)
endif()

# A peer is compared with only where it is installed.
function(char3_peer peer header)
  find_library(${peer}_LIBRARY ${peer})
  find_path(${peer}_INCLUDE_DIR ${header})
  if(${peer}_LIBRARY AND ${peer}_INCLUDE_DIR)
    char3_benchmark(char3_versus_${peer} versus_${peer}.cpp)
    target_include_directories(char3_versus_${peer} SYSTEM PRIVATE "${${peer}_INCLUDE_DIR}")
    target_link_libraries(char3_versus_${peer} PRIVATE "${${peer}_LIBRARY}" ${ARGN})
  endif()
endfunction()

char3_peer(pbc pbc/pbc.h ${NTL_gmp_LIBRARY})
char3_peer(mcl mcl/bn.hpp)
set_source_files_properties(versus_mcl.cpp PROPERTIES COMPILE_OPTIONS -O2)  # it times inline operators
if("Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  char3_peer(blst blst.h)
  find_program(vroom_PROGRAM bench_bls12_381 DOC "VROOM's own benchmark")
  if(vroom_PROGRAM OR CHAR3_LINT)
    char3_benchmark(char3_versus_vroom versus_vroom.cpp)
    target_compile_definitions(char3_versus_vroom PRIVATE CHAR3_VROOM="${vroom_PROGRAM}")
  endif()
endif()
char3_peer(pari pari/pari.h)

# A build of RELIC has one prime, so each prefix that has one gets a program of its own.
set(relic_curve_381 bls12_381)
set(relic_curve_509 bls24_509)
set(relic_curve_575 bls48_581)
cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST prefixes)
foreach(prefix IN LISTS CMAKE_PREFIX_PATH prefixes CMAKE_SYSTEM_PREFIX_PATH)
  file(GLOB library "${prefix}/lib*/librelic_s.a")
  if(NOT library OR NOT EXISTS "${prefix}/include/relic/relic_conf.h")
    continue()
  endif()
  file(STRINGS "${prefix}/include/relic/relic_conf.h" definition REGEX "^#define FP_PRIME ")
  string(REGEX MATCH "[0-9]+" bits "${definition}")
  if(relic_curve_${bits} AND NOT TARGET char3_versus_relic_${bits})
    char3_benchmark(char3_versus_relic_${bits} versus_relic.cpp)
    target_compile_definitions(char3_versus_relic_${bits} PRIVATE CHAR3_RELIC_CURVE="${relic_curve_${bits}}")
    target_include_directories(char3_versus_relic_${bits} SYSTEM PRIVATE "${prefix}/include")
    target_link_libraries(char3_versus_relic_${bits} PRIVATE ${library} ${NTL_gmp_LIBRARY})
  endif()
endforeach()
