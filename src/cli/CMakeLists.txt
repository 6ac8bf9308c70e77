find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

add_executable(char3_command arguments.cpp curves.cpp evm.cpp lines.cpp main.cpp records.cpp)
set_target_properties(char3_command PROPERTIES OUTPUT_NAME char3 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(char3_command PRIVATE char3::char3 char3_private Boost::program_options)
# The arithmetic is in the library; this code is instantiated for every curve and should compile quickly.
set_source_files_properties(curves.cpp PROPERTIES COMPILE_OPTIONS -Og)
