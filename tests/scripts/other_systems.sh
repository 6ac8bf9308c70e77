# shellcheck shell=bash
# The stages of stages.sh that build for another system, or for one that lacks our libraries.

two_curves='f3_97;bls12_381'

cross_options=(--log-level=WARNING -DCHAR3_CURVES="$two_curves" -DCHAR3_WERROR=ON -DCHAR3_BUILD_TESTS=ON
  -DCHAR3_GOOGLETEST_SOURCE=/usr/src/googletest/googletest -DCHAR3_PUBLIC_VECTORS="${CHAR3_PUBLIC_VECTORS:-}")

# The known answers, and each routine of the vector kernels. Debian's OpenSSL for AArch64 is unpacked into the build, not installed.
stage_aarch64() {
  local root=$PWD/build/tools/aarch64
  if [[ ! -d $root/usr ]]; then
    mkdir -p "$root/lists/partial" "$root/cache"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
      -o Dir::State::Lists="$root/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$root/cache")
    "${apt[@]}" update
    (cd "$root" && "${apt[@]}" download libssl-dev libssl3 && for deb in *.deb; do dpkg -x "$deb" .; done)
  fi
  cmake --preset aarch64 "${cross_options[@]}" -DCMAKE_PREFIX_PATH="$root/usr" \
    -DCMAKE_CXX_FLAGS="-isystem $root/usr/include/aarch64-linux-gnu" \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;/usr/aarch64-linux-gnu;-E;LD_LIBRARY_PATH=$root/usr/lib/aarch64-linux-gnu" >/dev/null
  compile aarch64 char3_answer_tests
  CHAR3_ONE_METHOD=1 check aarch64 -R '^(KnownAnswers|EveryPath|Platform\.)|^Ignores.*bls12_381/vec128'
}

# The short suite and the C interface under Wine, static and as DLLs. Wine is slow to start, so each program runs once.
stage_windows() (
  export WINEPREFIX=$PWD/build/tools/wine WINEDEBUG=-all
  mkdir -p "$WINEPREFIX"
  for shared in OFF ON; do
    cmake --preset windows "${cross_options[@]}" -DBUILD_SHARED_LIBS=$shared >/dev/null
    compile windows char3_answer_tests char3_c_tests
    wine build/windows/char3_answer_tests.exe --gtest_brief=1
    wine build/windows/char3_c_tests.exe tests/vectors
  done
  x86_64-w64-mingw32-objdump -p build/windows/char3_c_tests.exe | grep -c 'DLL Name: libchar3_c.dll' >/dev/null
  wineserver --wait
)

# Nothing here can run these. Each processor links one kind of library, and what needs NTL is compiled against its headers.
stage_macos() (
  tools=$PWD/build/tools/zig
  [[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
  "$tools/bin/pip" -q install --disable-pip-version-check --no-compile ziglang==0.17.1
  PATH=$(echo "$tools"/lib/*/site-packages/ziglang):$PATH
  export ZIG_GLOBAL_CACHE_DIR=$tools/cache
  for build in macos-x86_64:ON macos-arm64:OFF; do
    cmake --preset "${build%:*}" "${cross_options[@]}" -DBUILD_SHARED_LIBS="${build#*:}" >/dev/null
    compile "${build%:*}" char3_c_tests char3_formula
  done
  bash tests/package/mach_o.sh "$PWD" "$PWD/build/macos-x86_64" "$PWD/build/macos-arm64"
)

# The short suite, the C interface and the module for JavaScript, under Node.
stage_webassembly() (
  prefix=$PWD/build/tools/emscripten
  from_conda "$prefix" emscripten=4.0.9 'libboost-headers>=1.88' || return 0
  inside=(micromamba run -p "$prefix")
  "${inside[@]}" emcmake cmake --preset webassembly "${cross_options[@]}" >/dev/null
  "${inside[@]}" cmake --build build/webassembly --target char3_javascript char3_answer_tests char3_c_tests
  check webassembly -R '^(Known|EveryPath|CurvePoints|Platform|c_interface)|javascript'
)

# A wheel from Python 3.12, installed into a later one.
stage_wheel() {
  from_conda "$PWD/build/tools/python-3.12" python=3.12 || return 0
  from_conda "$PWD/build/tools/python-3.13" python=3.13
  PYTHON=build/tools/python-3.12/bin/python wheel --config-settings=cmake.define.CHAR3_CURVES="$two_curves" \
    --config-settings=cmake.define.CHAR3_BUILD_AVX512=OFF
  bash tests/package/wheel.sh "$PWD" "$PWD"/build/wheel/*.whl "$PWD/build/tools/python-3.13/bin/python"
}
