# The curves of 192 and 256 bits, which the second release adds. Add to these files; never change what they have.
add_test(NAME frozen_formats_levels COMMAND bash "${PROJECT_SOURCE_DIR}/tests/scripts/frozen_formats.sh"
         $<TARGET_FILE:char3_command> "${CMAKE_CURRENT_SOURCE_DIR}/encodings.txt" 2)

char3_test_program(char3_levels_api levels_api.cpp)
target_compile_options(char3_levels_api PRIVATE -O0)
add_test(NAME frozen_levels_api COMMAND char3_levels_api)
