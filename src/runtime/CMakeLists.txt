# AnyCurve is part of char3::families, since its curves may be theirs.
add_library(char3_runtime OBJECT access.cpp any_curve.cpp any_operations.cpp any_scalar.cpp any_values.cpp
            compare.cpp family_backend.cpp packed.cpp tuned_backend.cpp turn.cpp workloads.cpp)
target_link_libraries(char3_runtime PRIVATE char3::char3 char3_private Boost::headers)
char3_unite(char3_runtime)
# The arithmetic is elsewhere, and one of these files is instantiated for every curve.
target_compile_options(char3_runtime PRIVATE -Og)
target_sources(char3_families PRIVATE $<TARGET_OBJECTS:char3_runtime>)
