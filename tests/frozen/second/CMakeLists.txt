# What the second release adds to the promises. Add to these files; never change what they have.
add_test(NAME frozen_formats_bls12_381 COMMAND bash "${PROJECT_SOURCE_DIR}/tests/scripts/frozen_formats.sh"
         $<TARGET_FILE:char3_command> "${CMAKE_CURRENT_SOURCE_DIR}/bls12_381.txt" 1)

char3_test_program(char3_second_api second_api.cpp)
target_link_libraries(char3_second_api PRIVATE char3::families)
target_compile_options(char3_second_api PRIVATE -O0)
add_test(NAME frozen_second_api COMMAND char3_second_api)
