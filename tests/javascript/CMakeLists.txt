configure_file(module.mjs "${PROJECT_BINARY_DIR}" COPYONLY)
configure_file("${PROJECT_SOURCE_DIR}/docs/examples/bls_signature.mjs" "${PROJECT_BINARY_DIR}" COPYONLY)

add_test(NAME javascript COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${PROJECT_BINARY_DIR}/module.mjs")
set_tests_properties(javascript PROPERTIES ENVIRONMENT "CHAR3_PUBLIC_VECTORS=${CHAR3_PUBLIC_VECTORS}")
add_test(NAME example.javascript COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${PROJECT_BINARY_DIR}/bls_signature.mjs")
set_tests_properties(example.javascript PROPERTIES PASS_REGULAR_EXPRESSION "^a block: true\na fork: false\n$")
