# From any system to macOS, with the Clang, headers and linker of Zig. CMAKE_SYSTEM_PROCESSOR is aarch64 or x86_64.
set(CMAKE_SYSTEM_NAME Darwin)
find_program(CHAR3_ZIG zig REQUIRED)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CHAR3_ZIG CMAKE_SYSTEM_PROCESSOR)

set(target -target ${CMAKE_SYSTEM_PROCESSOR}-macos.13.0)
set(CMAKE_C_COMPILER "${CHAR3_ZIG}" cc ${target})
set(CMAKE_CXX_COMPILER "${CHAR3_ZIG}" c++ ${target})
set(CMAKE_ASM_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_ASM_COMPILER_ID Clang)
foreach(language C CXX ASM)
  set(CMAKE_${language}_ARCHIVE_CREATE "\"${CHAR3_ZIG}\" ar qcs --format=darwin <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
  set(CMAKE_${language}_FLAGS_INIT "-g0 -fno-sanitize=undefined")  # Zig would turn both on
endforeach()

# Zig has neither.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
set(CMAKE_INSTALL_NAME_TOOL /bin/false)
