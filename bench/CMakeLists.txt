find_package(benchmark REQUIRED)
find_package(NTL REQUIRED)

# The timed code is in the library, and these files are instantiated for every curve.
add_library(char3_bench_options INTERFACE)
target_link_libraries(char3_bench_options INTERFACE char3::char3 char3_private)
target_compile_options(char3_bench_options INTERFACE -Og)

add_executable(char3_bench operations.cpp)
target_link_libraries(char3_bench PRIVATE char3_bench_options benchmark::benchmark NTL::NTL)

add_executable(char3_ratios ratios.cpp)
target_link_libraries(char3_ratios PRIVATE char3_bench_options)

# The peers are compared with only where they are installed.
find_library(PBC_LIBRARY pbc)
find_path(PBC_INCLUDE_DIR pbc/pbc.h)
if(PBC_LIBRARY AND PBC_INCLUDE_DIR)
  find_library(GMP_LIBRARY gmp REQUIRED)
  add_executable(char3_versus_pbc versus_pbc.cpp)
  target_include_directories(char3_versus_pbc SYSTEM PRIVATE "${PBC_INCLUDE_DIR}")
  target_link_libraries(char3_versus_pbc PRIVATE char3_bench_options "${PBC_LIBRARY}" "${GMP_LIBRARY}")
endif()

find_library(MCL_LIBRARY mcl)
find_path(MCL_INCLUDE_DIR mcl/bn.hpp)
if(MCL_LIBRARY AND MCL_INCLUDE_DIR)
  add_executable(char3_versus_mcl versus_mcl.cpp)
  target_include_directories(char3_versus_mcl SYSTEM PRIVATE "${MCL_INCLUDE_DIR}")
  target_link_libraries(char3_versus_mcl PRIVATE char3_bench_options "${MCL_LIBRARY}")
endif()
