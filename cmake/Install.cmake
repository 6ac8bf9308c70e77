# The installed package, which can be moved: headers, libraries, programs, find_package(char3), pkg-config and CPack.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/char3")
file(RELATIVE_PATH CHAR3_PC_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN CHAR3_PUBLIC_FLAGS " " CHAR3_PC_FLAGS)

function(_char3_install_library target name)
  install(TARGETS ${target} EXPORT ${name}-targets)
  install(EXPORT ${name}-targets NAMESPACE char3:: DESTINATION "${package_dir}")
  configure_file("${PROJECT_SOURCE_DIR}/cmake/${name}.pc.in" "${PROJECT_BINARY_DIR}/${name}.pc" @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

# Sets `out` to the -L and -l flags of these library files.
function(_char3_link_flags out)
  set(flags "")
  foreach(library IN LISTS ARGN)
    get_filename_component(folder "${library}" DIRECTORY)
    get_filename_component(stem "${library}" NAME_WE)
    if(NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
      list(APPEND flags "-L${folder}")
    endif()
    string(REGEX REPLACE "^lib" "-l" flag "${stem}")
    list(APPEND flags "${flag}")
  endforeach()
  list(JOIN flags " " flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

_char3_install_library(char3 char3)
if(PROJECT_IS_TOP_LEVEL)
  _char3_install_library(char3_c char3-c)
endif()
if(CHAR3_INSTALLS_STUDY)
  _char3_install_library(char3_study char3-study)
endif()
if(CHAR3_BUILD_FAMILIES)
  find_package(NTL REQUIRED)
  _char3_link_flags(CHAR3_PC_NTL "${NTL_LIBRARY}")
  _char3_link_flags(CHAR3_PC_NTL_DEPENDENCIES ${NTL_DEPENDENCIES})
  if(NTL_LIBRARY MATCHES "\\.a$")  # then they are needed without --static too
    string(APPEND CHAR3_PC_NTL " ${CHAR3_PC_NTL_DEPENDENCIES}")
  endif()
  _char3_install_library(char3_families char3-families)
endif()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" "${CHAR3_GENERATED}/" TYPE INCLUDE)
configure_file("${PROJECT_SOURCE_DIR}/cmake/char3-config.cmake.in" "${PROJECT_BINARY_DIR}/char3-config.cmake" @ONLY)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/char3-config-version.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/char3-config.cmake" "${PROJECT_BINARY_DIR}/char3-config-version.cmake"
              "${PROJECT_SOURCE_DIR}/cmake/FindNTL.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
if(CHAR3_BUILD_COMMAND)
  set_target_properties(char3_command PROPERTIES INSTALL_RPATH "${CHAR3_ORIGIN}/${bin_to_lib}")
  install(TARGETS char3_command)
endif()
if(TARGET char3_bench)
  # Google Benchmark may be a shared library in a prefix of its own.
  set_target_properties(char3_bench PROPERTIES INSTALL_RPATH "${CHAR3_ORIGIN}/${bin_to_lib}" INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS char3_bench OPTIONAL)  # a build of the command alone installs too
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()
