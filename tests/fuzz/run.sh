#!/bin/sh
# Runs each fuzz target on a core of its own, under ASan and UBSan.
# Usage, in a build folder: run.sh SECONDS ["TARGET..."]
# A finding is left in fuzz-work/; copy it to tests/fuzz/findings/TARGET/ once it is fixed.
set -eu
top=$(cd "$(dirname "$0")/../.." && pwd)
data=$top/tests/data
released=$top/tests/released/1.0
mkdir -p fuzz-work
cd fuzz-work

sources=$(find "$top/src" -name '*.c' ! -path '*/src/cli/*' ! -path '*/src/term/*' ! -path '*/src/devices/*')
# shellcheck disable=SC2086 # the list is meant to be split
"${CLANG:-clang}" -std=c11 -D_GNU_SOURCE -ffp-contract=off -O1 -g -I.. -I"$top/src" -I"$top/tests" \
    -DGRAPNEL_BINDIR='""' -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -o fuzzer ../embedded_maps.c \
    "$top"/tests/fuzz/*.c "$top/tests/support/invariants.c" $sources -lsqlite3 -larchive -lm

targets="map script replay settings progress input theme music code authorize command"
# shellcheck disable=SC2086
mkdir -p $targets
sed -n 's/^|//p' "$released/replays/modern.replay" >map/yard
sed -n '/^set /,/^$/p' "$released/replays/modern.replay" >script/yard
cp "$top"/maps/*/0[15]-*.map map
printf '%s\n' 'physics: acrobat' 'goal: bird' '1: bird to 2 in 40 perch shake to 2 in 30 wait 9' \
    'a: ring on 1' 'c: platform on 1' 'd: bat to 2 in 50 to d in 50' '' '  1 ccc  2    2' '   a  d' '' \
    ' @      C' '################' >map/bird
cp "$released"/replays/* "$data/formats/replay-1" replay
cp "$top"/maps/themes/*.theme theme
cp "$top"/maps/themes/*.music music
cp "$data/formats/settings-1" settings
sed 's/^....//; s/.....$//' "$data/formats/run-code-1" >code/middle
cp "$data"/formats/progress-* progress
for key in "$data"/certificates/*; do base64 -d <"$key" >"authorize/${key##*/}"; done
for command in who help 'scores daily' 'scores race/2027-01-01-1' 'replay First Steps me' 'watch me' \
    'results den 2027-01-01 --json' 'link AAAA-BBBB-CCCC'; do
    printf %s "$command" >"command/$(echo "$command" | tr ' /' --)"
done
printf 'dd x\033[C\033[?0u\033[100;1:3u\033[<0;5;5M\177p\033[B\r\033\377?\033[200~a\033[201~' >input/keys

# shellcheck disable=SC2016 # the inner shell expands them
echo "${2:-$targets}" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
    FUZZ_TARGET=$1 ./fuzzer "$1" -max_total_time="$0" -max_len=4096 -timeout=60 \
        -artifact_prefix="$1-" >"$1.log" 2>&1
    status=$?
    echo "$1: $(tail -n 1 "$1.log")"
    exit $status' "$1"
