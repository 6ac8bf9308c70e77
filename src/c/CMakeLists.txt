char3_add_library(char3_c c buffers.cpp operations.cpp status.cpp values.cpp)
target_link_libraries(char3_c PRIVATE char3::char3)
target_include_directories(char3_c PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_options(char3_c PRIVATE -Og)  # the arithmetic is elsewhere
char3_unite(char3_c)

# The compiler of a C program does not add the C++ library.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "c\\+\\+|^m$")
list(REMOVE_DUPLICATES runtime)
if(NOT BUILD_SHARED_LIBS)
  target_link_libraries(char3_c PRIVATE ${runtime})
endif()
list(TRANSFORM runtime PREPEND -l)
list(JOIN runtime " " runtime)
set(CHAR3_PC_RUNTIME "${runtime}" CACHE INTERNAL "")
