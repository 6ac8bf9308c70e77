find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

# All but main(), which the fuzzer of records replaces.
add_library(char3_cli STATIC
  ../platform/console.cpp
  arguments.cpp
  compare.cpp
  count.cpp
  curve_choice.cpp
  curve_commands.cpp
  descriptions.cpp
  evm.cpp
  hash_tags.cpp
  lines.cpp
  records.cpp
  report.cpp
  row.cpp
  table.cpp
  variant_pairing.cpp
  words.cpp)
target_link_libraries(char3_cli PUBLIC char3::families char3_private PRIVATE char3_rows Boost::program_options)
target_compile_definitions(char3_cli PRIVATE CHAR3_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
char3_unite(char3_cli)
if("AltBn128" IN_LIST CHAR3_BN_CURVES)
  target_compile_definitions(char3_cli PRIVATE CHAR3_WITH_ALT_BN128)
endif()
if("Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  target_compile_definitions(char3_cli PRIVATE CHAR3_WITH_BLS12_381)
endif()
# The arithmetic is in the library.
target_compile_options(char3_cli PRIVATE $<IF:$<BOOL:${CHAR3_FUZZ}>,-O0,-Og>)
set_source_files_properties(lines.cpp records.cpp words.cpp PROPERTIES COMPILE_OPTIONS -O2)

add_executable(char3_command main.cpp)
set_target_properties(char3_command PROPERTIES OUTPUT_NAME char3 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(char3_command PRIVATE char3_cli)
