# All that the build knows of operating systems and their linkers. It sets:
#
#   CHAR3_ARCHITECTURE      x86_64, aarch64, wasm32, or the system's own name for another
#   CHAR3_SYSTEM_LIBRARIES  what src/platform calls, for threads, entropy and SHA-2
#   CHAR3_PC_REQUIRES, CHAR3_PC_SYSTEM  the same for pkg-config
#   CHAR3_PUBLIC_FLAGS      what a program must be compiled with too
#   CHAR3_VECTOR_FLAGS      for code with vectors of more than 16 bytes
#   CHAR3_SHARED_FLAGS, CHAR3_MODULE_FLAGS  to link a shared library, and Python's module
#   CHAR3_ORIGIN            in a search path for libraries, the folder of the file itself
#   CHAR3_HAS_POSIX         whether the research curves, the studies and the command can be built
#   CHAR3_SUITS_AVX512      whether a thread's default stack holds that kernel's largest calls
#   CHAR3_IS_ELF            whether files are in that format, as on Linux

string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" CHAR3_ARCHITECTURE)
set(CHAR3_HAS_POSIX OFF)
set(CHAR3_SUITS_AVX512 ON)
set(CHAR3_IS_ELF OFF)
set(CHAR3_ORIGIN "$ORIGIN")
set(exports "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
set(boost_header boost/version.hpp)

if(EMSCRIPTEN)
  set(CHAR3_ARCHITECTURE wasm32)
  set(boost_header boost/hash2/sha2.hpp)  # from Boost 1.88 on
  # One module cannot choose its instructions when it runs, and all its code must throw in the same way.
  set(CHAR3_PUBLIC_FLAGS -msimd128 -fwasm-exceptions)
  add_compile_options(${CHAR3_PUBLIC_FLAGS})
  set(CHAR3_SYSTEM_LIBRARIES -fwasm-exceptions -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)
  list(JOIN CHAR3_SYSTEM_LIBRARIES " " CHAR3_PC_SYSTEM)
else()
  find_package(Threads REQUIRED)
  set(CHAR3_SYSTEM_LIBRARIES Threads::Threads)
  set(CHAR3_PC_SYSTEM -pthread)
endif()

if(WIN32)
  if(NOT MINGW)
    message(FATAL_ERROR "On Windows, char3 needs MinGW-w64 with POSIX threads")
  endif()
  list(APPEND CHAR3_SYSTEM_LIBRARIES bcrypt)
  string(APPEND CHAR3_PC_SYSTEM " -lbcrypt")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")  # it aligns the stack to only 16 bytes there, and then assumes more
    set(CHAR3_VECTOR_FLAGS -Wa,-muse-unaligned-vector-move)
  endif()
  set(CHAR3_SHARED_FLAGS LINKER:--export-all-symbols "${exports}")
  if(PROJECT_IS_TOP_LEVEL)  # a program finds the DLLs in its own folder
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  endif()
elseif(APPLE)
  if(CMAKE_OSX_ARCHITECTURES MATCHES ";")
    message(FATAL_ERROR "Each architecture has its own kernels. Build one at a time, and join the results with lipo")
  elseif(CMAKE_OSX_ARCHITECTURES)
    set(CHAR3_ARCHITECTURE "${CMAKE_OSX_ARCHITECTURES}")
  endif()
  set(CHAR3_HAS_POSIX ON)
  set(CHAR3_SUITS_AVX512 OFF)
  set(CHAR3_ORIGIN @loader_path)
elseif(NOT EMSCRIPTEN)
  set(CHAR3_HAS_POSIX ON)
  set(CHAR3_IS_ELF ON)
  # A library stays loaded after dlclose, since threads may still have storage for it to free.
  set(CHAR3_SHARED_FLAGS "${exports}" LINKER:-z,nodelete)
  # So that another module's copy of char3 or of NTL's templates cannot take the place of this one's.
  set(CHAR3_MODULE_FLAGS LINKER:--exclude-libs,ALL LINKER:-Bsymbolic)
  list(APPEND CHAR3_SYSTEM_LIBRARIES OpenSSL::Crypto)
  set(CHAR3_PC_REQUIRES libcrypto)
endif()
string(REGEX REPLACE "^amd64$" x86_64 CHAR3_ARCHITECTURE "${CHAR3_ARCHITECTURE}")
string(REGEX REPLACE "^arm64$" aarch64 CHAR3_ARCHITECTURE "${CHAR3_ARCHITECTURE}")

macro(char3_find_system_libraries)
  if(CHAR3_IS_ELF)
    find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
  endif()
  if(CMAKE_CROSSCOMPILING AND PROJECT_IS_TOP_LEVEL AND NOT CHAR3_BUILD_COMMAND AND NOT CHAR3_BUILD_BENCHMARKS)
    # Boost's headers serve any system, but a cross compiler must not see those that lie beside them.
    find_path(Boost_INCLUDE_DIR ${boost_header} HINTS ENV CONDA_PREFIX PATHS /usr PATH_SUFFIXES include
              CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/boost_alone")
    file(CREATE_LINK "${Boost_INCLUDE_DIR}/boost" "${PROJECT_BINARY_DIR}/boost_alone/boost" SYMBOLIC)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE "${PROJECT_BINARY_DIR}/boost_alone")
    target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)  # for an old Boost on a new libc++
  else()
    find_package(Boost 1.74 CONFIG REQUIRED)
  endif()
endmacro()

# AnyCurve refers to the research curves only weakly, which alone would not make a linker keep their library. These
# flags do: the first for CMake, and the second for pkg-config.
if(APPLE AND NOT BUILD_SHARED_LIBS)
  set(CHAR3_KEEP_FAMILIES "LINKER:-force_load,$<TARGET_FILE:char3::families>")
  set(CHAR3_PC_FAMILIES "-Wl,-force_load,\${libdir}/libchar3_families.a")
elseif(CHAR3_IS_ELF AND BUILD_SHARED_LIBS)
  set(CHAR3_KEEP_FAMILIES "LINKER:--push-state,--no-as-needed,$<TARGET_FILE:char3::families>,--pop-state")
  set(CHAR3_PC_FAMILIES "-Wl,--push-state,--no-as-needed,-lchar3_families,--pop-state")
elseif(CHAR3_IS_ELF)
  set(CHAR3_KEEP_FAMILIES "LINKER:--undefined=char3_research_curves")
  set(CHAR3_PC_FAMILIES "-Wl,--undefined=char3_research_curves")
endif()
