# The calls for studying formulas, which the second release adds. Add to these files; never change what they have.
char3_test_program(char3_study_api study_api.cpp)
target_compile_options(char3_study_api PRIVATE -O0)
add_test(NAME frozen_study_api COMMAND char3_study_api)
