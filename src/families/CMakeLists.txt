find_package(NTL REQUIRED)

file(READ curves.txt text)
file(CONFIGURE OUTPUT families/curves.inc CONTENT "R\"text(@text@)text\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS curves.txt)

char3_add_library(char3_families families
  any.cpp
  backend.cpp
  curve.cpp
  curve_data.cpp
  curve_file.cpp
  field.cpp
  final_exponentiation.cpp
  half_field.cpp
  integers.cpp
  keys.cpp
  lattice.cpp
  miller.cpp
  orders.cpp
  pairing.cpp
  parameters.cpp
  pbc_file.cpp
  points.cpp
  powers.cpp
  scott.cpp
  searches.cpp
  section_values.cpp
  unreduced.cpp
  values.cpp)
if(BUILD_SHARED_LIBS)
  target_sources(char3_families PRIVATE ../algo/recoding.cpp)  # libchar3 does not export it
  set_source_files_properties(../algo/recoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_include_directories(char3_families PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(char3_families INTERFACE char3::study PUBLIC char3::char3 PRIVATE NTL::NTL)
target_link_options(char3_families INTERFACE ${CHAR3_KEEP_FAMILIES})
char3_unite(char3_families)
target_compile_options(char3_families PRIVATE $<$<CONFIG:Release>:-O1>)  # the arithmetic is NTL's
