# Compiles curves: one object file for each curve's public types and portable kernel, and one for each other kernel.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CHAR3_LINT)
  # Passes that cost the compiler time, and make this arithmetic no faster. The portable comb and the slices, with their
  # loops over coefficients, do gain from those that only the second list has.
  set(CHAR3_IDLE_PASSES_slices -fno-ipa-icf -fno-ipa-vrp -fno-ipa-bit-cp -fno-devirtualize -fno-partial-inlining
      -fno-optimize-strlen -fno-isolate-erroneous-paths-dereference -fno-crossjumping -fno-tree-tail-merge
      -fno-schedule-insns2)
  set(CHAR3_IDLE_PASSES_prime ${CHAR3_IDLE_PASSES_slices} -fno-gcse -fno-tree-pre -fno-code-hoisting -fno-ipa-sra
      -fno-ipa-cp -fno-rerun-cse-after-loop -fno-cse-follow-jumps -fno-thread-jumps -fno-tree-bit-ccp -fno-tree-vrp)
  # The ternary code marks what must be inlined, and gains nothing from copies of the rest.
  set(less_inlining --param=max-inline-insns-single=25)
  set(CHAR3_IDLE_PASSES_ternary ${CHAR3_IDLE_PASSES_slices} ${less_inlining})
  set(CHAR3_IDLE_PASSES_lanes ${CHAR3_IDLE_PASSES_prime} ${less_inlining})
  # Without these, the Toeplitz comb spills its sums.
  list(REMOVE_ITEM CHAR3_IDLE_PASSES_lanes -fno-gcse -fno-rerun-cse-after-loop -fno-cse-follow-jumps)
  # A block's sums need the registers in which this pass would keep its diagonals.
  set(CHAR3_FLAGS_OF_SLICES -fno-predictive-commoning)
  # The sums of a product above F_{p^2} stay in registers only if GCC splits aggregates of several vectors.
  set(CHAR3_FLAGS_OF_RESIDUES --param=sra-max-scalarization-size-Ospeed=512)
endif()

# The object files of a back end and a kernel share one precompiled copy of their headers. GCC takes the options of
# inlining from that copy, and not from the command line.
function(_char3_share_headers object target backend kernel passes)
  if(CHAR3_FLAGS_${kernel})
    set(headers ${target}_headers_${backend}_${kernel})
  else()
    set(headers ${target}_headers_${backend})
  endif()
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    _char3_add_object_library(${headers} "${PROJECT_BINARY_DIR}/empty.cpp" ${target} "${kernel}")
    if(backend STREQUAL "ternary")
      target_precompile_headers(${headers} PRIVATE <char3/ternary/curves.hpp> <ternary/engine.hpp>)
      target_compile_options(${headers} PRIVATE ${passes})
    else()
      target_precompile_headers(${headers} PRIVATE <char3/curves.hpp>)
    endif()
    if(CHAR3_FLAGS_${kernel} AND backend STREQUAL "prime")
      target_compile_options(${headers} PRIVATE ${CHAR3_FLAGS_OF_RESIDUES})
    endif()
    if(CHAR3_FLAGS_${kernel} AND CHAR3_ARCHITECTURE STREQUAL "x86_64")
      target_precompile_headers(${headers} PRIVATE <immintrin.h>)
    endif()
  endif()
  target_precompile_headers(${object} REUSE_FROM ${headers})
endfunction()

function(_char3_add_object_library object source target kernel)
  add_library(${object} OBJECT "${source}")
  target_link_libraries(${object} PRIVATE char3_private)
  target_include_directories(${object} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_definitions(${object} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  # Optimised in every kind of build: shared inline functions must be inlined, not emitted with a kernel's
  # instructions for the linker to hand to everyone. The test `kernel_symbols` proves that none is.
  if(CHAR3_FUZZ)  # the arithmetic's comparisons would slow the fuzzer and teach it nothing
    target_compile_options(${object} PRIVATE -O1 -fno-sanitize-coverage=trace-cmp)
    if(CHAR3_FLAGS_${kernel})  # nor would the paths of a vector kernel, whose decoders leave every refusal to another
      target_compile_options(${object} PRIVATE -fno-sanitize-coverage=inline-8bit-counters,pc-table)
    endif()
  else()
    target_compile_options(${object} PRIVATE -O2)
  endif()
  target_compile_options(${object} PRIVATE $<$<BOOL:${CHAR3_IS_ELF}>:-fno-semantic-interposition> -fno-fast-math
                         ${CHAR3_FLAGS_${kernel}})
endfunction()

# Compiles `source` into `target` with CHAR3_CURVE defined and, if a kernel follows, with CHAR3_KERNEL,
# CHAR3_KERNEL_HEADER and that kernel's instruction set.
function(char3_add_object target source backend curve)
  set(kernel "${ARGN}")
  get_filename_component(stem "${source}" NAME_WE)
  set(object ${target}_${stem}_${curve}${kernel})
  _char3_add_object_library(${object} "${source}" ${target} "${kernel}")
  if(curve STREQUAL "Any")
    set(passes ${CHAR3_IDLE_PASSES_slices} ${CHAR3_FLAGS_OF_SLICES})
  elseif(backend STREQUAL "ternary" AND "ternary" IN_LIST CHAR3_LANES_${kernel})
    set(passes ${CHAR3_IDLE_PASSES_lanes})
  elseif(CHAR3_FLAGS_${kernel})
    set(passes ${CHAR3_IDLE_PASSES_${backend}} ${CHAR3_FLAGS_OF_RESIDUES})
  else()
    set(passes ${CHAR3_IDLE_PASSES_${backend}})
  endif()
  string(TOUPPER ${backend} BACKEND)
  list(LENGTH CHAR3_${BACKEND}_CURVES users)  # a precompiled header takes as long to write as two take to parse
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS AND NOT curve STREQUAL "Any" AND users GREATER 2)
    _char3_share_headers(${object} ${target} ${backend} "${kernel}" "${passes}")
  endif()
  target_compile_options(${object} PRIVATE ${passes})
  target_compile_definitions(${object} PRIVATE CHAR3_CURVE=${curve})
  if(kernel)
    string(TOLOWER "${kernel}" header)
    target_compile_definitions(${object} PRIVATE
      CHAR3_KERNEL=${kernel} CHAR3_KERNEL_HEADER="${backend}/kernels/${header}.hpp")
    if(CHAR3_FLAGS_${kernel})
      set_property(TARGET ${target} APPEND PROPERTY CHAR3_VECTOR_OBJECTS ${kernel}=$<TARGET_OBJECTS:${object}>)
    endif()
  endif()
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${object}>)
  set_property(TARGET ${target} APPEND PROPERTY CHAR3_OBJECTS_${curve} $<TARGET_OBJECTS:${object}>)
endfunction()

# Compiles the curves, on those of the kernels that serve them, or without kernels on the portable one.
function(char3_add_curves target backend curves kernels)
  if(CHAR3_LINT)
    list(GET curves 0 curves)
  endif()
  get_property(portable_curves GLOBAL PROPERTY CHAR3_PORTABLE_CURVES)
  foreach(curve IN LISTS curves)
    char3_add_object(${target} "${PROJECT_SOURCE_DIR}/src/${backend}/curve.cpp" ${backend} ${curve})
    set(engines Portable)
    if(kernels AND NOT curve IN_LIST portable_curves)
      char3_kernels_of(${backend} ${curve} "${kernels}" engines)
    endif()
    char3_values_of("${engines}" values)
    target_compile_definitions(${target}_curve_${curve} PRIVATE CHAR3_ENGINES=${values})
    list(REMOVE_ITEM engines Portable)
    foreach(kernel IN LISTS engines)
      char3_add_object(${target} "${PROJECT_SOURCE_DIR}/src/${backend}/engine.cpp" ${backend} ${curve} ${kernel})
    endforeach()
  endforeach()
endfunction()
