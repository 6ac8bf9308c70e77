# char3.mjs and char3.wasm: the C interface for JavaScript. Its calls and constants are read from the header.
set(header "${PROJECT_SOURCE_DIR}/include/char3/char3.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" text)
string(REGEX MATCHALL "\n[a-z][a-z0-9_ *]* char3_[a-z_]+\\(" calls "${text}")
set(with_status ${calls})
list(FILTER with_status INCLUDE REGEX "^\nchar3_status ")
list(TRANSFORM with_status REPLACE ".* char3_([a-z_]+)\\(" "'\\1'")
list(JOIN with_status ", " with_status)
list(TRANSFORM calls REPLACE ".* (char3_[a-z_]+)\\(" "_\\1")
list(JOIN calls "," calls)
string(REGEX MATCHALL "CHAR3_[A-Z0-9_]+ = [0-9]+" constants "${text}")
list(TRANSFORM constants REPLACE "CHAR3_(.*) = " "Module['\\1'] = ")
list(JOIN constants ";\n" constants)
file(CONFIGURE OUTPUT constants.js CONTENT "@constants@;\nconst givesStatus = new Set([@with_status@]);\n" @ONLY)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")

add_executable(char3_javascript "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(char3_javascript PRIVATE char3::c)
set(scripts "${CMAKE_CURRENT_BINARY_DIR}/constants.js" "${CMAKE_CURRENT_SOURCE_DIR}/calls.js")
set_target_properties(char3_javascript PROPERTIES OUTPUT_NAME char3 SUFFIX .mjs LINK_DEPENDS "${scripts}"
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
list(TRANSFORM scripts PREPEND --post-js=)
# Above -O1 the linker would run Binaryen's optimiser, which must be of the version that Emscripten expects.
target_link_options(char3_javascript PRIVATE -O1 -sASSERTIONS=0 --no-entry ${scripts} -sEXPORTED_FUNCTIONS=_malloc,_free,${calls}
                    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8)
install(FILES "${PROJECT_BINARY_DIR}/char3.mjs" "${PROJECT_BINARY_DIR}/char3.wasm" DESTINATION "${CMAKE_INSTALL_DATADIR}/char3")
