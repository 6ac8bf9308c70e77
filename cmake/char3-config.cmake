include(CMakeFindDependencyMacro)
find_dependency(OpenSSL 3 COMPONENTS Crypto)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/char3-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/char3-c-targets.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/char3-study-targets.cmake" OPTIONAL)

# char3::families is there wherever it was built and NTL is found. `COMPONENTS families` insists on it.
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_package(NTL QUIET)
list(POP_FRONT CMAKE_MODULE_PATH)
if(NTL_FOUND)
  include("${CMAKE_CURRENT_LIST_DIR}/char3-families-targets.cmake" OPTIONAL)
endif()

foreach(_char3_component IN LISTS char3_FIND_COMPONENTS)
  if(TARGET char3::${_char3_component})
    set(char3_${_char3_component}_FOUND TRUE)
  elseif(char3_FIND_REQUIRED_${_char3_component})
    set(char3_FOUND FALSE)
    set(char3_NOT_FOUND_MESSAGE
        "There is no char3::${_char3_component}. The components are c, study, and families, which needs NTL and CHAR3_BUILD_FAMILIES.")
  endif()
endforeach()
