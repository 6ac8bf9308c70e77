# shellcheck shell=bash
# What the script tests share. Each runs in a scratch folder, and fails at its end if any check did.
set -u
scratch=$(mktemp -d)
failures=0
trap 'status=$?; rm -rf "$scratch"; exit $((failures > 0 ? 1 : status))' EXIT
cd "$scratch" || exit 1

fail() {
  echo "FAILED: $*"
  failures=$((failures + 1))
}

# gives EXPECTED COMMAND...: the command succeeds and prints EXPECTED. That must not be empty, as it would be if
# whatever made it had failed or found nothing.
gives() {
  local expected=$1 output
  shift
  [[ -n $expected ]] || fail "nothing to compare $* with"
  output=$("$@") || fail "$* ended with status $?"
  [[ $output == "$expected" ]] || fail "$* printed '${output:0:300}', not '${expected:0:300}'"
}

# gives_nothing COMMAND...: the command succeeds and prints nothing.
gives_nothing() {
  local output
  output=$("$@") || fail "$* ended with status $?"
  [[ -z $output ]] || fail "$* printed '${output:0:300}'"
}

# stops STATUS PATTERN COMMAND...: the command ends with STATUS and says PATTERN. Its output is left in `out`.
stops() {
  local expected=$1 pattern=$2 status=0
  shift 2
  "$@" >out 2>err || status=$?
  [[ $status == "$expected" ]] || fail "$* ended with status $status, not $expected"
  grep -Eq -- "$pattern" err || fail "$* said '$(head -c 600 err)', not '$pattern'"
}

# with_todays_names FILE: stored lines that start with a curve's name. Version 1 had other names for two research curves.
with_todays_names() { sed 's/^bls12-381/research-&/' "$1"; }

# readme_example PROJECT: the README's block of C++.
readme_example() { awk '/^```/ { inside = $0 == "```cpp"; next } inside' "$1/README.md"; }
