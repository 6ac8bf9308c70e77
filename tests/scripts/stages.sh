# shellcheck shell=bash
# The stages of `./run test --full`, which has the functions that they call. Each is a build of its own, of no more
# curves than its check needs. These variables of the environment widen a run by hand:
#
#   CHAR3_SEED                                  other inputs for the property tests
#   CHAR3_ALL_VARIANTS                          every variant on every known answer of the research curves
#   CHAR3_PYTHON_CALLS                          how many random calls the Python tests make
#   CHAR3_FUZZ_SECONDS                          how long each fuzzer runs
#   CHAR3_ROWS_FILE, CHAR3_ROWS                 the curves of `rows`, such as tests/fields/other.txt and 'bn638;pluto'
#   CHAR3_SANITIZED_FIELDS, CHAR3_SANITIZED_BN  those of `sanitizers`, such as tests/fields/other.txt and 'AltBn128;Bn257'
#
# tests/package/python_install.sh checks the ways to install the Python package. Run it by hand: each compiles the library.

strict=(-DCHAR3_WERROR=ON -DCHAR3_BUILD_BENCHMARKS=OFF)
clang=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_C_COMPILER=clang -DCMAKE_ASM_COMPILER=clang "${strict[@]}")
tuned_only=(-DCHAR3_BUILD_FAMILIES=OFF -DCHAR3_BUILD_COMMAND=OFF)
one_field=-DCHAR3_FIELDS_FILE=tests/fields/one.txt

declare -A packages=(
  [release]='valgrind qemu-user git g++-11 libzydis-dev libpari-dev libx11-dev'
  [python]='python3-venv python3-dev'
  [trace]='libzydis-dev'
  [clang]='clang clang-22 valgrind'
  [sanitizers]='clang libclang-rt-dev libsimde-dev'
  [rows]='libsimde-dev'
  [threads]='clang libclang-rt-dev'
  [memory]='clang libclang-rt-dev libsimde-dev'
  [aarch64]='g++-aarch64-linux-gnu qemu-user'
  [windows]='g++-mingw-w64-x86-64-posix wine wine64'
  [macos]='python3-venv llvm'
  [wheel]='python3-venv python3-dev'
)

has_flags() { for flag; do grep -qw "$flag" /proc/cpuinfo || return 1; done; }
has_avx512=OFF emulation=OFF
if has_flags avx512_vbmi2 avx512ifma gfni; then has_avx512=ON; elif has_flags avx2 adx; then emulation=ON; fi

# from_conda PREFIX PACKAGE...: installs them there, from conda-forge. It returns false only if there is no micromamba.
from_conda() {
  command -v micromamba >/dev/null || { echo "There is no micromamba to install ${*:2}: skipped" && return 1; }
  [[ -f $1/conda-meta/history ]] || micromamba create -q -y -p "$1" -c conda-forge "${@:2}" || exit
}

# GCC on everything: the suite, the toy curves, Valgrind's taint test, older CPUs, the benchmarks, and the static package.
stage_release() {
  configure release -DCHAR3_WERROR=ON -DCHAR3_HEAVY_TESTS=ON -DCHAR3_BUILD_VEC128=ON
  compile release all char3_benchmarks
  check release
  build/release/bench/char3_counts >/dev/null
  build/release/bench/char3_versus_pari --medians --benchmark_filter='^e9/.*/round:0' >/dev/null
}

# The Python package, on the objects of the release build. The tests' own packages are fetched while it compiles.
stage_python() {
  python_tools
  python_tools pytest pandas matplotlib distributed &
  local fetching=$!
  python_package
  compile release char3_command
  wait $fetching
  CHAR3_COMMAND=$PWD/build/release/char3 run_python -m pytest -q
}

# GCC's code for the kernels that Valgrind cannot run takes the same path, and touches the same addresses, for different secrets.
stage_trace() {
  configure release -DCHAR3_HEAVY_TESTS=ON
  compile release char3_taint
  local kernels kernel parts
  kernels=$(build/release/tests/char3_taint --list others)
  for kernel in $kernels; do
    compile release char3_trace
    parts=(pairings compressed g2 leaks)
    # A trace of avx2 is several times as long, and those parts reach its formulas.
    [[ $kernel == avx2 ]] || parts+=(products gt g1 encodings hashes fields)
    printf '%s\n' "${parts[@]}" | xargs -P "$(nproc)" -n 1 build/release/tests/char3_trace "$kernel"
  done
}

# The shared package. It is linked in the release build, whose objects for the curves serve both kinds of library.
stage_shared() {
  configure release -DBUILD_SHARED_LIBS=ON
  compile release char3_command char3_bench
  check release -R '^(c_)?package$'
  configure release
}

# The programs of tests/api from a recent and an old Clang against GCC's libraries, and Clang's optimised code under the taint test.
stage_clang() {
  configure release
  compile release char3_families
  local each
  for each in clang++-22:typed clang++-22:any_curve clang++:protocols; do
    local research=(build/release/src/families/libchar3_families.a)
    [[ $each != *:protocols ]] || research=()
    "${each%:*}" -std=c++20 -Iinclude -Ibuild/release/include "tests/api/${each#*:}.cpp" -o build/release/tests/from_clang \
      "${research[@]}" build/release/src/libchar3.a -lntl -lcrypto
    build/release/tests/from_clang
  done

  configure clang "${clang[@]}" "${tuned_only[@]}" -DCHAR3_FIELDS_FILE=OFF -DCHAR3_BN_CURVES='AltBn128;Bn257' \
    -DCHAR3_BLS_CURVES=Bls12_381 -DCHAR3_BUILD_AVX512=OFF
  compile clang char3_taint
  bash tests/timing/constant_time.sh "$PWD/build/clang/tests/char3_taint"
}

# The suite and the fuzzers under AddressSanitizer and UndefinedBehaviorSanitizer, with assertions. Where the CPU lacks
# AVX-512, that kernel runs through SIMDe, with its assertions but not the sanitizers.
stage_sanitizers() {
  configure sanitizers "${clang[@]}" -DCHAR3_FIELDS_FILE="${CHAR3_SANITIZED_FIELDS:-tests/fields/sanitized.txt}" \
    -DCHAR3_BN_CURVES="${CHAR3_SANITIZED_BN:-AltBn128}" -DCHAR3_BLS_CURVES=Bls12_381 -DCHAR3_CHECKED=ON -DCHAR3_FUZZ=ON \
    -DCHAR3_EMULATE_AVX512=$emulation -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
    -DCMAKE_CXX_FLAGS='-fsanitize=address,undefined -fno-sanitize-recover=all'
  compile sanitizers all
  # These measure memory, run no code of this build or need every curve; the larger families repeat the smaller ones.
  local others='headers|report|homebrew|package|c_package|fields_file|command_limits|command_slow_curves|kernel_symbols|stored_formats|stored_encodings|docs_commands'
  local left_out="Under|^($others)\$|BuiltIn.*/e(12_[12][59]|1[5-9]|2)"
  # The suite reaches the library code of the first two, and the others spend their time in NTL.
  left_out+='|^command_(compare|answers)$|^Families.(SearchesFind|ADerivedTrace)'
  # This row is here for its exponents, and for the sanitizers, which do not see the emulated kernel.
  left_out+='|^(AnyCurve|AnIdentity|ABatch|Encode|PairEach|Dialects|Decimal|ManyCompressed|Tables).*short_order'
  # On the prime curves, adx runs the same formulas as portable.
  left_out+='|(alt_bn128|bls12_381)/portable$'
  [[ $emulation == OFF ]] || left_out+='|short_order/avx512|^EveryPath'
  check sanitizers -E "$left_out"
}

# Curves from rows, on every kernel, with assertions, and with -ffast-math among the user's flags.
# Where the CPU lacks AVX-512, that kernel runs through SIMDe.
stage_rows() {
  configure rows "${strict[@]}" "${tuned_only[@]}" -DCHAR3_FIELDS_FILE="${CHAR3_ROWS_FILE:-tests/fields/unshipped.txt}" \
    -DCHAR3_CURVES="${CHAR3_ROWS:-bls12_377;bls24_315}" -DCHAR3_CHECKED=ON -DCHAR3_EMULATE_AVX512=$emulation \
    -DCHAR3_BUILD_VEC128=ON -DCMAKE_CXX_FLAGS=-ffast-math
  compile rows char3_answer_tests
  check rows -R '^(KnownAnswers|CurvePoints|EveryPath)'
}

# What `char3 row` prints builds as it is: a row of each kind, on the kernels of this CPU but the widest.
stage_search() {
  configure release
  compile release char3_command
  mkdir -p build/search
  local size
  for size in 73 'bn 150' 'bls12 200' 'bls24 240'; do
    # shellcheck disable=SC2086 # two operands
    build/release/char3 row $size --count 1
  done >build/search/rows.txt
  configure search "${strict[@]}" "${tuned_only[@]}" -DCHAR3_FIELDS_FILE=build/search/rows.txt -DCHAR3_BN_CURVES= \
    -DCHAR3_BLS_CURVES= -DCHAR3_BUILD_AVX512=OFF
  compile search char3_answer_tests
  check search -R '^(CurvePoints|EveryPath)'
}

stage_threads() {
  configure threads "${clang[@]}" $one_field -DCHAR3_BN_CURVES=AltBn128 -DCHAR3_BLS_CURVES= \
    -DCHAR3_BUILD_COMMAND=OFF -DCHAR3_BUILD_AVX512=$has_avx512 -DCMAKE_CXX_FLAGS=-fsanitize=thread \
    -DCMAKE_CXX_FLAGS_RELEASE=-O1
  compile threads char3_threads
  setarch -R build/threads/tests/char3_threads
}

# The taint test for the kernels that Valgrind cannot run.
stage_memory() {
  if [[ $emulation == OFF && $has_avx512 == OFF ]]; then
    echo "This CPU can run none of those kernels: skipped"
    return
  fi
  configure memory "${clang[@]}" "${tuned_only[@]}" -DCHAR3_CURVES='alt_bn128;bls12_381;bls24_509' \
    -DCHAR3_EMULATE_AVX512=$emulation -DCMAKE_CXX_FLAGS='-fsanitize=memory -fno-sanitize-memory-param-retval -DCHAR3_WITHOUT_ASSEMBLY'
  compile memory char3_taint
  local kernels kernel
  kernels=$(setarch -R build/memory/tests/char3_taint --list others)
  [[ -n $kernels ]]
  for kernel in $kernels; do
    setarch -R build/memory/tests/char3_taint "$kernel"
    (setarch -R build/memory/tests/char3_taint "$kernel" leak 2>&1 || true) | grep -c use-of-uninitialized-value >/dev/null
  done
}

# The research curves on several threads, with conda-forge's NTL, which is built without NTL_THREADS.
stage_ntl() {
  local prefix=$PWD/build/tools/ntl
  from_conda "$prefix" ntl || return 0
  # It needs the newer libstdc++ beside it, which the program finds only when it runs.
  configure ntl "${strict[@]}" -DCHAR3_CURVES=f3_79 -DCHAR3_BUILD_AVX512=OFF -DCHAR3_BUILD_COMMAND=OFF \
    -DNTL_INCLUDE_DIR="$prefix/include" -DNTL_LIBRARY="$prefix/lib/libntl.so" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
  compile ntl char3_family_thread_tests
  check ntl -R '^Families.*Threads'
}

# shellcheck source=tests/scripts/other_systems.sh
source tests/scripts/other_systems.sh

run_in_order() {
  local stage
  for stage; do
    echo "== $stage, from $((SECONDS / 60)) min $((SECONDS % 60)) s"
    TIMEFORMAT="== $stage took %0U s of CPU time, and %0S s in the system"
    time "stage_$stage"
  done
}

# At the lowest priority, and with its output held back until it ends.
run_aside() (
  renice -n 19 $BASHPID >/dev/null
  trap 'cat build/aside.log' EXIT
  (run_in_order "$@") >build/aside.log 2>&1
)

# Links, long files and single programs leave a core idle. The small stages use that time, beside the others.
run_stages() {
  local small=(rows threads ntl memory aarch64 windows macos webassembly wheel)
  local all=(release python trace shared clang search sanitizers "${small[@]}")
  local stage needed=() main=() aside=()
  (($# > 0)) || set -- "${all[@]}"
  for stage; do
    [[ " ${all[*]} " == *" $stage "* ]] || { echo "There is no stage '$stage'; choose from: ${all[*]}" >&2 && exit 2; }
    read -ra needed <<<"${needed[*]} ${packages[$stage]:-}"
    if [[ " ${small[*]} " == *" $stage "* ]]; then aside+=("$stage"); else main+=("$stage"); fi
  done
  # Nothing may be installed once a build has begun.
  prepare release
  [[ " $* " != *" release "* ]] || command -v rustc >/dev/null || needed+=(rustc)
  need "${needed[@]}"
  mkdir -p build

  if ((${#main[@]} == 0)); then
    run_in_order "${aside[@]}"
  else
    # A pipeline, unlike a background job, stops on Ctrl-C.
    { run_in_order "${main[@]}" >&3 | run_aside "${aside[@]}"; } 3>&1
  fi
  echo "== done, after $((SECONDS / 60)) min $((SECONDS % 60)) s"
}
