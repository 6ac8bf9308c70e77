char3_add_library(char3_study study compare.cpp counting.cpp field_products.cpp turn.cpp workloads.cpp)
target_link_libraries(char3_study PUBLIC char3::char3)
target_compile_options(char3_study PRIVATE -Og)  # the timed code is elsewhere
char3_unite(char3_study)

# The Counted types of one curve.
function(_char3_add_counts backend curve)
  set(object char3_counts_${curve})
  _char3_add_object_library(${object} ${backend}_counts.cpp char3 "")
  target_compile_definitions(${object} PRIVATE CHAR3_CURVE=${curve})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    _char3_share_headers(${object} char3 prime "" "")  # the public headers alone
  endif()
  set(file $<TARGET_OBJECTS:${object}>)

  # Their speed does not matter, but a linker could take this object's slow copy of a template in place of the tuned
  # library's. So it is barely optimised only where all but the counting symbols can be made local.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CHAR3_IS_ELF AND CMAKE_OBJCOPY AND NOT CHAR3_LINT AND NOT CMAKE_CONFIGURATION_TYPES)
    target_compile_options(${object} PRIVATE -Og -fno-gnu-unique -fno-lto)
    if(NOT BUILD_SHARED_LIBS)  # in libchar3.so the tuned objects come first, and win
      add_custom_command(OUTPUT ${object}.o DEPENDS ${object} ${file} VERBATIM
        COMMAND "${CMAKE_OBJCOPY}" --remove-section=.group --wildcard --keep-global-symbol=*Counting*
                --keep-global-symbol=*count_algorithms* ${file} ${object}.o)
      set(file "${CMAKE_CURRENT_BINARY_DIR}/${object}.o")
    endif()
  endif()

  if(BUILD_SHARED_LIBS)  # they call routines that libchar3.so does not export
    target_sources(char3 PRIVATE ${file})
  else()
    target_sources(char3_study PRIVATE ${file})
  endif()
endfunction()

foreach(backend ternary prime)
  string(TOUPPER ${backend} BACKEND)
  foreach(curve IN LISTS CHAR3_${BACKEND}_CURVES)
    _char3_add_counts(${backend} ${curve})
    if(CHAR3_LINT)
      break()
    endif()
  endforeach()
endforeach()
