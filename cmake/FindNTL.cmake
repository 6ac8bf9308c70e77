# Defines NTL::NTL, and NTL_DEPENDENCIES: the libraries that a static NTL needs after it.
find_path(NTL_INCLUDE_DIR NTL/ZZ.h)
find_library(NTL_LIBRARY ntl)
find_package(Threads QUIET)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(NTL REQUIRED_VARS NTL_LIBRARY NTL_INCLUDE_DIR)
if(NOT NTL_FOUND)
  return()
endif()

# NTL can be built without either.
get_filename_component(_ntl_folder "${NTL_LIBRARY}" DIRECTORY)
set(NTL_DEPENDENCIES "")
foreach(_ntl_dependency gf2x gmp)
  find_library(NTL_${_ntl_dependency}_LIBRARY ${_ntl_dependency} HINTS "${_ntl_folder}")
  if(NTL_${_ntl_dependency}_LIBRARY)
    list(APPEND NTL_DEPENDENCIES "${NTL_${_ntl_dependency}_LIBRARY}")
  endif()
endforeach()

if(NOT TARGET NTL::NTL)
  add_library(NTL::NTL UNKNOWN IMPORTED)
  set_target_properties(NTL::NTL PROPERTIES
    IMPORTED_LOCATION "${NTL_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${NTL_INCLUDE_DIR}")
  if(NTL_LIBRARY MATCHES "\\.a$")
    set_property(TARGET NTL::NTL PROPERTY INTERFACE_LINK_LIBRARIES ${NTL_DEPENDENCIES})
  endif()
  set_property(TARGET NTL::NTL APPEND PROPERTY INTERFACE_LINK_LIBRARIES Threads::Threads)
endif()
