# More of what the second release adds to the promises. Add to these files; never change what they have.
char3_test_program(char3_protocol_api protocol_api.cpp)
target_link_libraries(char3_protocol_api PRIVATE char3::families)
target_compile_options(char3_protocol_api PRIVATE -O0)
add_test(NAME frozen_protocol_api COMMAND char3_protocol_api)
