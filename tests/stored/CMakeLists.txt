# What releases wrote. Add files; never change what these have.
function(char3_stored_test name script file)
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" $<TARGET_FILE:char3_command>
           "${CMAKE_CURRENT_SOURCE_DIR}/${file}" ${ARGN})
  set_tests_properties(${name} PROPERTIES COST 1)
endfunction()

char3_stored_test(stored_encodings encodings.sh encodings.txt)
char3_stored_test(stored_formats formats.sh version1.txt)
if("Bls12_381" IN_LIST CHAR3_BLS_CURVES)
  char3_stored_test(stored_formats_bls12_381 formats.sh bls12_381.txt 1)
endif()
if("Bls24_509" IN_LIST CHAR3_BLS_CURVES AND "Bls48_581" IN_LIST CHAR3_BLS_CURVES)
  char3_stored_test(stored_formats_levels formats.sh levels.txt 2)
endif()
