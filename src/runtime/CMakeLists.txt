# An object apart, so that a program on one typed curve does not link them all.
add_library(char3_runtime OBJECT access.cpp any_curve.cpp any_operations.cpp any_scalar.cpp any_scalar_dialects.cpp
            any_values.cpp names.cpp packed.cpp tuned_backend.cpp)
target_link_libraries(char3_runtime PRIVATE char3_private Boost::headers)
target_include_directories(char3_runtime PRIVATE $<TARGET_PROPERTY:char3,INCLUDE_DIRECTORIES>)
char3_unite(char3_runtime)
# The arithmetic is elsewhere, and one of these files is instantiated for every curve.
target_compile_options(char3_runtime PRIVATE -Og)
target_sources(char3 PRIVATE $<TARGET_OBJECTS:char3_runtime>)
