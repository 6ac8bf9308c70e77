find_package(NTL REQUIRED)

# For the command. The program that reads a fields file compiles the checks too; see cmake/Fields.cmake.
add_library(char3_rows STATIC prime_checks.cpp prime_search.cpp ternary_checks.cpp ternary_search.cpp)
target_include_directories(char3_rows PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(char3_rows PRIVATE char3_private NTL::NTL)
target_compile_options(char3_rows PRIVATE -Og)  # the arithmetic is NTL's
char3_unite(char3_rows)
