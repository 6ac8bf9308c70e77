# The one table of kernels. The build reads it here. The dispatch, the curves' lists and the tests read the files that
# _char3_write_kernels() makes of it.
#
#   char3_kernel(name ...)  its struct is the name with a capital, in src/<back end>/kernels/<name>.hpp
#     VALUE          its value in the enumeration Kernel, if that is not the name
#     CURVES         `ternary`, `prime`, or the types of single prime curves
#     ARCHITECTURES  where it is built; without them, everywhere
#     OPTION         a variable that must be on for it to be built
#     INSTRUCTIONS   what the compiler may use in its files, named as in the flags -m... and in src/platform/cpu.hpp
#     ALSO_NEEDS     what else the CPU must have, for assembly or for routines from another kernel
#     FLAGS          more flags for its files; GCC_FLAGS are for that compiler alone
#     SOURCES        files in src that are compiled once, and without those flags
#     LANES          the back ends on which batches run side by side in its vectors
#     SLICES         on ternary curves it runs long batches in slices
#     VALGRIND       Valgrind can run it on the prime curves at a bearable speed, so the taint test does
#
# The rows go from slowest to fastest: a curve's default is the last that the CPU can run.
macro(_char3_table_of_kernels)
  char3_kernel(float VALUE floating CURVES Bn257 VALGRIND)
  char3_kernel(portable CURVES ternary prime VALGRIND)
  # Residues in doubles are exact with fused products and without, but the order of their sums must stay.
  set(exact_doubles -fno-associative-math -ffp-contract=fast)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")  # Clang would take it to mean that exceptions matter, and fuse nothing
    list(PREPEND exact_doubles -fno-unsafe-math-optimizations)
  endif()
  set(vec128_on_x86_64 sse4.2)
  char3_kernel(vec128 CURVES ternary prime ARCHITECTURES x86_64 aarch64 wasm32 OPTION CHAR3_BUILD_VEC128
    LANES ternary SLICES VALGRIND
    INSTRUCTIONS ${vec128_on_${CHAR3_ARCHITECTURE}}
    FLAGS ${exact_doubles})
  char3_kernel(adx CURVES prime ARCHITECTURES x86_64 VALGRIND
    ALSO_NEEDS adx bmi bmi2
    SOURCES core/scalar_adx.S prime/field/adx.S)
  # Without these flags GCC copies and clears elements in small pieces, which the next vector load then waits for.
  char3_kernel(avx2 CURVES ternary prime ARCHITECTURES x86_64 LANES ternary SLICES
    INSTRUCTIONS avx2 bmi bmi2 fma
    FLAGS ${exact_doubles}
    GCC_FLAGS -mmove-max=256 -mstore-max=256)
  char3_kernel(avx512 CURVES ternary prime ARCHITECTURES x86_64 OPTION CHAR3_BUILD_AVX512 LANES ternary prime SLICES
    INSTRUCTIONS avx2 bmi bmi2 avx512f avx512vl avx512bw avx512dq avx512vbmi avx512vbmi2 avx512ifma gfni
    ALSO_NEEDS adx
    GCC_FLAGS -mmove-max=512 -mstore-max=512 -mprefer-vector-width=512)
endmacro()

# Turns the row at hand into one that runs AVX-512 through SIMDe.
macro(_char3_emulate_avx512)
  list(FILTER row_INSTRUCTIONS EXCLUDE REGEX "^(avx512|gfni)")
  list(FILTER row_GCC_FLAGS EXCLUDE REGEX "vector-width")
  list(TRANSFORM row_GCC_FLAGS REPLACE 512 256)
  list(APPEND row_FLAGS -Wno-psabi "-isystem${PROJECT_SOURCE_DIR}/tests/kernels/simde")
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*(address|undefined)")  # SIMDe's loops would take an hour under them
    list(APPEND row_FLAGS -O2 -fno-sanitize=address,undefined)
  endif()
endmacro()

# Sets CHAR3_<field>_<struct> for the fields below, and adds the struct to CHAR3_ALL_KERNELS and, if it is built, to
# CHAR3_KERNELS.
function(char3_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 row "SLICES;VALGRIND" "VALUE;OPTION"
                        "CURVES;ARCHITECTURES;INSTRUCTIONS;ALSO_NEEDS;FLAGS;GCC_FLAGS;SOURCES;LANES")
  if(row_UNPARSED_ARGUMENTS OR NOT row_CURVES)
    message(FATAL_ERROR "The row of the kernel ${name} must have CURVES, and only the fields that its table lists")
  endif()
  string(SUBSTRING ${name} 0 1 initial)
  string(SUBSTRING ${name} 1 -1 rest)
  string(TOUPPER ${initial} initial)
  set(kernel ${initial}${rest})
  if(NOT row_VALUE)
    set(row_VALUE ${name})
  endif()
  if(CHAR3_EMULATE_AVX512 AND "avx512f" IN_LIST row_INSTRUCTIONS)
    _char3_emulate_avx512()
  endif()
  set(row_NEEDS ${row_INSTRUCTIONS} ${row_ALSO_NEEDS})
  if("avx2" IN_LIST row_INSTRUCTIONS)
    list(APPEND row_FLAGS ${CHAR3_VECTOR_FLAGS})
  endif()
  list(TRANSFORM row_INSTRUCTIONS PREPEND -m)
  list(PREPEND row_FLAGS ${row_INSTRUCTIONS})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CHAR3_LINT)
    list(APPEND row_FLAGS ${row_GCC_FLAGS})
  endif()
  foreach(field VALUE CURVES NEEDS FLAGS SOURCES LANES SLICES VALGRIND)
    set(CHAR3_${field}_${kernel} "${row_${field}}" PARENT_SCOPE)
  endforeach()
  set(CHAR3_ALL_KERNELS ${CHAR3_ALL_KERNELS} ${kernel} PARENT_SCOPE)
  if((NOT row_ARCHITECTURES OR CHAR3_ARCHITECTURE IN_LIST row_ARCHITECTURES) AND (NOT row_OPTION OR "${${row_OPTION}}"))
    set(CHAR3_KERNELS ${CHAR3_KERNELS} ${kernel} PARENT_SCOPE)
  endif()
endfunction()

# Sets `out` to those of the kernels that serve a curve of this back end.
function(char3_kernels_of backend curve kernels out)
  set(serving "")
  foreach(kernel IN LISTS kernels)
    if(backend IN_LIST CHAR3_CURVES_${kernel} OR curve IN_LIST CHAR3_CURVES_${kernel})
      list(APPEND serving ${kernel})
    endif()
  endforeach()
  set(${out} "${serving}" PARENT_SCOPE)
endfunction()

# Sets `out` to the kernels' values in C++, as in "Kernel::portable,Kernel::adx".
function(char3_values_of kernels out)
  set(values "")
  foreach(kernel IN LISTS kernels)
    list(APPEND values Kernel::${CHAR3_VALUE_${kernel}})
  endforeach()
  list(JOIN values "," values)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# Writes char3/detail/kernels.hpp for the curves' declarations, kernel_rows.inc for src/core/kernels.hpp, and for the
# scripts kernels.txt, where each kernel that is built has a line of its name, its curves and its needs.
function(_char3_write_kernels)
  set(served ternary prime)
  foreach(text rows lines lists)
    set(${text} "")
  endforeach()
  foreach(kernel IN LISTS CHAR3_ALL_KERNELS)
    string(TOLOWER ${kernel} name)
    list(APPEND served ${CHAR3_CURVES_${kernel}})
    string(APPEND rows "KernelRow{.id = Kernel::${CHAR3_VALUE_${kernel}}, .name = \"${name}\"")
    if(kernel IN_LIST CHAR3_KERNELS)
      list(JOIN CHAR3_CURVES_${kernel} "," curves)
      list(JOIN CHAR3_NEEDS_${kernel} " " needs)
      string(APPEND lines "${name} ${curves} ${needs}\n")
      string(REPLACE "." "_" needs "${CHAR3_NEEDS_${kernel}}")
      list(TRANSFORM needs PREPEND platform::Feature::)
      list(JOIN needs ", " needs)
      string(APPEND rows ", .is_built = true, .needs = platform::set_of({${needs}})")
    endif()
    list(TRANSFORM CHAR3_LANES_${kernel} REPLACE "(.+)" ".\\1 = true" OUTPUT_VARIABLE lanes)
    list(JOIN lanes ", " lanes)
    string(TOLOWER ", .has_lanes = {${lanes}}, .runs_in_valgrind = ${CHAR3_VALGRIND_${kernel}}},\n" rest)
    string(APPEND rows "${rest}")
  endforeach()
  list(REMOVE_DUPLICATES served)
  foreach(curves IN LISTS served)
    if(curves STREQUAL "ternary")
      char3_kernels_of(ternary Any "${CHAR3_ALL_KERNELS}" kernels)
    else()
      char3_kernels_of(prime ${curves} "${CHAR3_ALL_KERNELS}" kernels)
    endif()
    char3_values_of("${kernels}" values)
    string(TOLOWER ${curves} curves)
    string(APPEND lists "inline constexpr std::array ${curves}_kernels{${values}};\n")
  endforeach()
  list(LENGTH CHAR3_ALL_KERNELS count)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/kernels.hpp.in" "${CHAR3_GENERATED}/char3/detail/kernels.hpp" @ONLY)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/private/kernel_rows.inc" CONTENT "@rows@" @ONLY)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/kernels.txt" CONTENT "@lines@" @ONLY)
endfunction()

set(CHAR3_ALL_KERNELS "")
set(CHAR3_KERNELS "")
_char3_table_of_kernels()
_char3_write_kernels()
target_include_directories(char3_private INTERFACE "${PROJECT_BINARY_DIR}/private")

set(CHAR3_SLICED_KERNELS "")
set(CHAR3_KERNEL_SOURCES "")
foreach(kernel IN LISTS CHAR3_KERNELS)
  list(APPEND CHAR3_KERNEL_SOURCES ${CHAR3_SOURCES_${kernel}})
  if(CHAR3_SLICES_${kernel})
    list(APPEND CHAR3_SLICED_KERNELS ${kernel})
  endif()
endforeach()
if(CHAR3_KERNEL_SOURCES MATCHES "\\.S(;|$)")
  enable_language(ASM)
endif()
