find_package(benchmark REQUIRED)
find_package(NTL REQUIRED)

# Nothing here is part of `all`: build the target char3_benchmarks.
add_custom_target(char3_benchmarks)
function(char3_benchmark target)
  add_executable(${target} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target} PRIVATE char3::families char3_private)
  # The timed code is in the library, and these files are instantiated for every curve.
  target_compile_options(${target} PRIVATE -Og)
  add_dependencies(char3_benchmarks ${target})
endfunction()

char3_benchmark(char3_bench families.cpp main.cpp operations.cpp quadratic_fields.cpp)
target_link_libraries(char3_bench PRIVATE benchmark::benchmark NTL::NTL)
char3_unite(char3_bench)
set_source_files_properties(quadratic_fields.cpp PROPERTIES COMPILE_OPTIONS -O2)

# A program apart, so that the linker takes none of its copies of the library's templates into timed code.
char3_benchmark(char3_counts counts.cpp)
target_link_libraries(char3_counts PRIVATE benchmark::benchmark)

char3_benchmark(char3_ratios ratios.cpp)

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

char3_peer(pbc pbc/pbc.h gmp)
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
