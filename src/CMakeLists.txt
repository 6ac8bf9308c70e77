# What every curve needs. A program can link these objects and those of a few curves, before the rest is compiled.
add_library(char3_common OBJECT
  core/counts.cpp
  core/errors.cpp
  core/expected.cpp
  core/field_text.cpp
  core/hash.cpp
  core/modular_inverse.cpp
  core/options.cpp
  core/order_facts.cpp
  core/room.cpp
  core/scratch.cpp
  core/secret.cpp
  core/select.cpp
  core/spans.cpp
  core/text.cpp
  platform/cpu.cpp
  platform/once.cpp
  platform/random.cpp
  platform/rounding.cpp
  platform/sha2.cpp
  platform/threads.cpp
  platform/wiping.cpp
  algo/baby_steps.cpp
  algo/batched_pippenger.cpp
  algo/buckets.cpp
  algo/digit_methods.cpp
  algo/exponents.cpp
  algo/fixed_windows.cpp
  algo/law.cpp
  algo/paired_buckets.cpp
  algo/pippenger.cpp
  algo/random_combinations.cpp
  algo/recoding.cpp
  algo/signed_windows.cpp
  algo/straus.cpp
  prime/tower_text.cpp
  ternary/field/trit_strings.cpp
  ternary/curve/nonary_digits.cpp
  ternary/curve/split_methods.cpp
  ternary/curve/unit_windows.cpp
  ${CHAR3_KERNEL_SOURCES})
char3_unite(char3_common)
target_include_directories(char3_common PRIVATE "${PROJECT_SOURCE_DIR}/include" "${CHAR3_GENERATED}")
target_link_libraries(char3_common PRIVATE char3_private Boost::headers ${CHAR3_SYSTEM_LIBRARIES})
target_compile_options(char3_common PRIVATE $<$<CONFIG:Release>:-O2>
  "$<$<COMPILE_LANG_AND_ID:ASM,Clang,AppleClang>:SHELL:-mllvm -asm-macro-max-nesting-depth=64>")

char3_add_library(char3 char3 $<TARGET_OBJECTS:char3_common>)
char3_unite(char3)
target_compile_options(char3 PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_features(char3 PUBLIC cxx_std_20)
target_include_directories(char3 PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CHAR3_GENERATED}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(char3 PRIVATE ${CHAR3_SYSTEM_LIBRARIES})
target_compile_options(char3 INTERFACE ${CHAR3_PUBLIC_FLAGS})

char3_add_curves(char3 ternary "${CHAR3_TERNARY_CURVES}" "${CHAR3_KERNELS}")
if(CHAR3_TERNARY_CURVES)
  foreach(kernel IN LISTS CHAR3_SLICED_KERNELS)
    char3_add_object(char3 ternary/kernels/slices.cpp ternary Any ${kernel})
  endforeach()
endif()
char3_add_curves(char3 prime "${CHAR3_PRIME_CURVES}" "${CHAR3_KERNELS}")
if("AltBn128" IN_LIST CHAR3_BN_CURVES)
  target_sources(char3 PRIVATE prime/evm/alt_bn128.cpp)
endif()
if("Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  target_sources(char3 PRIVATE prime/evm/bls12_381.cpp)
endif()

add_subdirectory(runtime)
if(CHAR3_HAS_POSIX AND (PROJECT_IS_TOP_LEVEL OR CHAR3_BUILD_FAMILIES))
  set(CHAR3_INSTALLS_STUDY ON PARENT_SCOPE)
  add_subdirectory(study)
elseif(CHAR3_HAS_POSIX)  # compiled only for a target that links it
  add_subdirectory(study EXCLUDE_FROM_ALL)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(c)
else()
  add_subdirectory(c EXCLUDE_FROM_ALL)
endif()
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(javascript)
endif()
if(CHAR3_BUILD_FAMILIES)
  add_subdirectory(families)
endif()
add_subdirectory(dialects)
if(CHAR3_BUILD_COMMAND)
  add_subdirectory(rows)
  add_subdirectory(cli)
  if(PROJECT_IS_TOP_LEVEL)  # a build of the command alone can be installed
    add_dependencies(char3_command char3_c)
  endif()
endif()
if(CHAR3_BUILD_PYTHON)
  add_subdirectory(python)
endif()
