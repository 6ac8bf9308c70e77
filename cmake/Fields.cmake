# Reads a fields file, checks its rows, and declares a curve type for each.

# m, k, b and the cofactor of the rows that ship.
set(CHAR3_CHECKED_ROWS "79 26 -1 1" "97 12 1 7" "163 80 -1 1" "193 12 -1 1" "239 24 -1 1" "353 142 -1 1")

function(_char3_bad_row place reason)
  # The leading space keeps CMake from wrapping the line.
  message(FATAL_ERROR " ${place}: ${reason}")
endfunction()

# The lines of a file as a list, with comments removed and commas, semicolons and tabs turned into spaces.
function(_char3_read_lines file out)
  file(READ "${file}" start LIMIT 3 HEX)
  set(offset 0)
  if(start STREQUAL "efbbbf")
    set(offset 3)
  elseif(start MATCHES "^(fffe|feff)")
    _char3_bad_row("${file}:1" "the file is UTF-16. Save it as UTF-8")
  endif()
  file(READ "${file}" text OFFSET ${offset})
  string(REGEX REPLACE "\r\n?" "\n" text "${text}")
  string(REGEX REPLACE "#[^\n]*" "" text "${text}")
  string(ASCII 194 160 no_break_space)
  string(REGEX REPLACE "[,;\t\"]|${no_break_space}" " " text "${text}")
  string(REPLACE "−" "-" text "${text}")
  string(REGEX REPLACE "[][\\]" "?" text "${text}")  # these would change how a list splits
  string(REPLACE "\n" " ;" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Runs the arithmetic checks. `rows` holds line, m, k, b and cofactor for each row.
function(_char3_check_rows file rows all_ship)
  # A dependent project needs no NTL for the rows that ship, which the library's builds check.
  if(CMAKE_CROSSCOMPILING OR (NOT PROJECT_IS_TOP_LEVEL AND all_ship))
    return()
  endif()
  find_package(NTL REQUIRED)
  set(checker "${PROJECT_BINARY_DIR}/check_fields")
  set(source "${PROJECT_SOURCE_DIR}/cmake/fields/arithmetic.cpp")
  if("${source}" IS_NEWER_THAN "${checker}")
    try_compile(built "${PROJECT_BINARY_DIR}/check_fields.dir" "${source}"
                LINK_LIBRARIES NTL::NTL COPY_FILE "${checker}" OUTPUT_VARIABLE log)
    if(NOT built)
      message(FATAL_ERROR "The check of ${file} did not compile:\n${log}")
    endif()
  endif()
  execute_process(COMMAND "${checker}" ${rows} RESULT_VARIABLE status OUTPUT_VARIABLE verdict)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR " ${file}:${verdict}")
  endif()
endfunction()

# Writes <include_dir>/char3/ternary/curves.hpp, and sets `out_types` to the names of the curve types.
function(char3_read_fields file include_dir out_types)
  get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
  if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
    _char3_bad_row("${file}" "no such file")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  _char3_read_lines("${file}" lines)

  set(number 0)
  set(types "")
  set(rows "")
  set(all_ship ON)
  set(CHAR3_DECLARATIONS "")
  foreach(line IN LISTS lines)
    math(EXPR number "${number} + 1")
    set(place "${file}:${number}")
    string(TOLOWER "${line}" line)
    string(REGEX MATCHALL "[^ ]+" values "${line}")
    list(LENGTH values count)
    if(count EQUAL 0 OR values STREQUAL "name;m;k;b;cofactor")
      continue()
    elseif(NOT count EQUAL 5)
      _char3_bad_row("${place}" "expected 5 values (name m k b cofactor), found ${count}")
    endif()
    list(POP_FRONT values name m k b cofactor)

    string(TOUPPER "${name}" type)
    if(NOT name MATCHES "^[a-z][a-z0-9_]*$")
      _char3_bad_row("${place}" "the name '${name}' must be a letter followed by letters, digits or _")
    elseif(type IN_LIST types OR name MATCHES "^(bn254|bn254_nogami|alt_bn128|bn257|bn462|bls12_381)$")
      _char3_bad_row("${place}" "the name '${name}' is taken")
    endif()
    foreach(column m k cofactor)
      if(NOT ${column} MATCHES "^\\+?0*([1-9][0-9]*)$")
        _char3_bad_row("${place}" "${column} must be a positive integer, not '${${column}}'")
      endif()
      set(${column} "${CMAKE_MATCH_1}")
    endforeach()
    if(NOT b MATCHES "^[+-]?1$")
      _char3_bad_row("${place}" "b must be +1 or -1, not '${b}'")
    elseif(m GREATER 2000)
      _char3_bad_row("${place}" "m = ${m} is above the limit of 2000")
    elseif(NOT k LESS m)
      _char3_bad_row("${place}" "k = ${k} must be less than m = ${m}")
    endif()
    foreach(prime 2 3)
      math(EXPR rest "${m} % ${prime}")
      if(rest EQUAL 0)
        _char3_bad_row("${place}" "m = ${m} is divisible by ${prime}. It must be prime to 2 and 3")
      endif()
    endforeach()
    math(EXPR b "${b}")

    if(NOT "${m} ${k} ${b} ${cofactor}" IN_LIST CHAR3_CHECKED_ROWS)
      set(all_ship OFF)
    endif()
    list(APPEND types ${type})
    list(APPEND rows ${number} ${m} ${k} ${b} ${cofactor})
    string(APPEND CHAR3_DECLARATIONS "
/// The parameters of ${type}.
struct ${type}Parameters {
  static constexpr std::string_view name = \"${name}\";  ///< in the command
  static constexpr int m = ${m};  ///< the degree of the field
  static constexpr int k = ${k};  ///< of t^m + t^k + 2
  static constexpr int b = ${b};  ///< of y^2 = x^3 - x + b
  static constexpr std::string_view cofactor = \"${cofactor}\";  ///< in decimal
};

/// The curve over F_{3^${m}}. Broken: not for secrets.
using ${type} = TernaryCurve<${type}Parameters>;
")
  endforeach()

  if(NOT types)
    _char3_bad_row("${file}" "no rows. Expected lines of: name m k b cofactor")
  endif()
  _char3_check_rows("${file}" "${rows}" ${all_ship})
  list(JOIN types ", " CHAR3_TYPE_LIST)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/ternary_curves.hpp.in" "${include_dir}/char3/ternary/curves.hpp" @ONLY)
  set(${out_types} "${types}" PARENT_SCOPE)
endfunction()
