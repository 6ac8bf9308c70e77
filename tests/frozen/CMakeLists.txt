# What version 1 promises. Add to these files; never change what they have.
add_test(NAME frozen_formats COMMAND bash "${PROJECT_SOURCE_DIR}/tests/scripts/frozen_formats.sh"
         $<TARGET_FILE:char3_command> "${CMAKE_CURRENT_SOURCE_DIR}/version1.txt")

if("F3_97" IN_LIST CHAR3_TERNARY_CURVES)
  char3_test_program(char3_whole_api whole_api.cpp)
  target_link_libraries(char3_whole_api PRIVATE char3::families)
  target_compile_options(char3_whole_api PRIVATE -O0)
  add_test(NAME frozen_api COMMAND char3_whole_api)
endif()
