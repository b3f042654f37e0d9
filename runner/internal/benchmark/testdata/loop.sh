# A teacher's own marking: bash loop.sh CLASS TESTS. It takes as many students at a time as there are cores.
export tests=$2
mark() {
  gcc "$1/range.c" -o "$1/range"
  for input in "$tests"/*.in; do
    "$1/range" <"$input" | cmp -s - "${input%.in}.out" || exit 255
  done
}
export -f mark
printf '%s\n' "$1"/* | xargs -P "$(nproc)" -n 1 bash -c 'mark "$0"'
