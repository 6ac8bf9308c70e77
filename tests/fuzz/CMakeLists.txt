char3_test_program(char3_fuzz fuzz.cpp)
target_link_libraries(char3_fuzz PRIVATE char3_cli NTL::NTL)
target_link_options(char3_fuzz PRIVATE -fsanitize=fuzzer)
target_compile_options(char3_fuzz PRIVATE -O0)

foreach(target decoders scalars records curves evm dialects)
  add_test(NAME fuzz.${target} COMMAND bash "${PROJECT_SOURCE_DIR}/tests/fuzz/fuzz.sh"
           $<TARGET_FILE:char3_fuzz> $<TARGET_FILE:char3_command> "${PROJECT_SOURCE_DIR}/tests/vectors" ${target})
endforeach()
