# What every target that is compiled here shares.

add_library(char3_private INTERFACE)
target_include_directories(char3_private INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(char3_private INTERFACE $<$<BOOL:${CHAR3_WERROR}>:-Werror> $<$<BOOL:${CHAR3_CHECKED}>:-UNDEBUG>)
if(CHAR3_WERROR OR CHAR3_LINT)  # the search for warnings costs time, which a user's build is spared
  target_compile_options(char3_private INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wshadow;-Wold-style-cast;-Wcast-qual>")
endif()
if(CHAR3_FUZZ)  # for the whole project, so that a target's own options come later and can narrow it
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endif()
if(NOT CHAR3_LINT)  # GCC spends less time on its garbage
  target_compile_options(char3_private INTERFACE "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-pipe;--param=ggc-min-heapsize=700000>")
endif()
# The compiler derives the tables of the residues, which for the largest rows comes close to Clang's limit.
target_compile_options(char3_private INTERFACE "$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:-fconstexpr-steps=4000000>")

# A library that users link as char3::<alias>. If shared, it exports only what the public headers declare.
function(char3_add_library target alias)
  add_library(${target} ${ARGN})
  add_library(char3::${alias} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${alias} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH "${CHAR3_ORIGIN}"
    LINK_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/exports.map" DEFINE_SYMBOL "")
  target_link_options(${target} PRIVATE ${CHAR3_SHARED_FLAGS})
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:char3_private>)
endfunction()

# The files of a target that have little code of their own beside their headers are compiled, and linted, as one.
function(char3_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()
