# The tests of CHAR3_HEAVY_TESTS that need no build of their own.

# The real code on curves small enough to try everything. Their headers hide those of the library's curves.
set(toy "${CMAKE_CURRENT_BINARY_DIR}/toy")
char3_read_fields(fields/toy.txt "${toy}" toy_curves)
char3_test_suite(char3_toy_tests toy/exhaustion.cpp)
target_include_directories(char3_toy_tests BEFORE PRIVATE "${toy}" toy/include)
target_compile_definitions(char3_toy_tests PRIVATE CHAR3_PORTABLE_ONLY)
target_compile_options(char3_toy_tests PRIVATE -O1)
if(NOT CHAR3_LINT)
  char3_add_curves(char3_toy_tests ternary "${toy_curves}" "")
  char3_add_curves(char3_toy_tests prime "ToyBn19;ToyBn103;ToyBls727;ToyBls37" "")
endif()

# Likewise, curves of other shapes.
char3_test_suite(char3_unshipped_tests unshipped/known_answers.cpp)
target_include_directories(char3_unshipped_tests BEFORE PRIVATE unshipped/include)
target_compile_definitions(char3_unshipped_tests PRIVATE CHAR3_PORTABLE_ONLY)
if(NOT CHAR3_LINT)
  char3_add_curves(char3_unshipped_tests prime "Bls12_377;Bls24_509;Bls48_581" "")
endif()

char3_script_test(fetch_content "${PROJECT_SOURCE_DIR}")
char3_script_test(old_compiler "${PROJECT_SOURCE_DIR}")
char3_script_test(constant_time $<TARGET_FILE:char3_taint>)
if(CHAR3_X86_64)
  char3_script_test(older_cpus $<TARGET_FILE:char3_answer_tests> $<TARGET_FILE:char3_command>)
  char3_test_program(char3_float_fused float_fused.cpp)
  target_compile_options(char3_float_fused PRIVATE -O2 -mfma -ffp-contract=fast)
  add_test(NAME float_fused COMMAND char3_float_fused)
  set_tests_properties(float_fused PROPERTIES SKIP_RETURN_CODE 77)

  find_package(zydis 4 CONFIG QUIET)
  if(zydis_FOUND AND "Bls12_381" IN_LIST CHAR3_BLS_CURVES)
    char3_test_program(char3_trace EXCLUDE_FROM_ALL timing/trace.cpp timing/tracer.cpp)
    target_link_libraries(char3_trace PRIVATE Zydis::Zydis)
    target_compile_options(char3_trace PRIVATE -O1)
  endif()
endif()
