# The installed package: headers, library, command, find_package(char3) and char3.pc. It can be moved.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/char3")
install(TARGETS char3 EXPORT char3-targets)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" "${CHAR3_GENERATED}/" TYPE INCLUDE)
install(EXPORT char3-targets NAMESPACE char3:: DESTINATION "${package_dir}")
write_basic_package_version_file("${PROJECT_BINARY_DIR}/char3-config-version.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_SOURCE_DIR}/cmake/char3-config.cmake" "${PROJECT_BINARY_DIR}/char3-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH CHAR3_PC_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file("${PROJECT_SOURCE_DIR}/cmake/char3.pc.in" "${PROJECT_BINARY_DIR}/char3.pc" @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/char3.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(CHAR3_BUILD_COMMAND)
  file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set_target_properties(char3_command PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
  install(TARGETS char3_command)
endif()
