#!/bin/sh
# Checks which folders of src use which, and that no modules depend on each other in a circle.
# Usage: layers.sh [FOLDER], where FOLDER is src by default.
set -eu
cd "${1:-$(dirname "$0")/../src}"

# The folders that each one uses directly. docs/architecture.md has the same table.
uses() {
    case $1 in
    base) ;;
    core) echo base ;;
    run | input) echo core ;;
    format) echo run ;;
    store | view | edit | sound) echo format ;;
    solve) echo run input ;;
    ui | term) echo view input ;;
    generate | lab) echo solve format ;;
    devices) echo sound input ;;
    game) echo store generate sound ;;
    arcade) echo game ;;
    scenes) echo arcade ui edit lab ;;
    cli) echo scenes term devices ;;
    *) fail "$1 is not in the table of folders" ;;
    esac
}

fail() {
    echo "layers: $*" >&2
    exit 1
}

# A folder, and all that it may use.
allowed() {
    echo "$1"
    for used in $(uses "$1"); do (allowed "$used"); done
}

for folder in */; do
    folder=${folder%/}
    uses "$folder" >/dev/null
    pattern=$(allowed "$folder" | sort -u | paste -s -d '|' -)
    if grep -rn '#include "' "$folder" --include='*.[ch]' |
        grep -Ev "#include \"(config\.h|($pattern)/)"; then
        fail "$folder may not include that"
    fi
done

if grep -rnE '#include <(ncursesw/)?(n?curses|term)\.h>' . --include='*.[ch]' | grep -v '^./term/'; then
    fail "only term may use curses"
fi

# A module is a .c file with its .h. Functions that were declared elsewhere would hide a circle.
# The commands share one header, and so do the modes.
find . -name '*.c' ! -path './cli/commands/*' ! -path './scenes/modes/*' ! -name main.c | while read -r source; do
    [ -f "${source%.c}.h" ] || fail "$source has no header of its own"
done

circles=$(grep -r '#include "' . --include='*.[ch]' |
    sed 's|^\./\(.*\)\.[ch]:#include "\(.*\)\.h".*|\1 \2|; s|^scenes/modes/[^ ]*|scenes/modes/modes|' |
    tsort 2>&1 >/dev/null) || true
[ -z "$circles" ] || fail "these modules depend on each other in a circle:
$circles"
