#!/bin/sh
# Checks that need no build: format, layers, scripts, the man page, and clang-tidy.
set -eu
cd "$(dirname "$0")/.."

# What each folder of src may include, besides itself. docs/architecture.md has the same table.
allowed() {
    case $1 in
    core) echo core ;;
    format | solve | view | input) echo "$1|core" ;;
    store) echo "store|format|core" ;;
    term) echo "term|view|input|core" ;;
    scenes) echo "scenes|input|view|solve|store|format|core" ;;
    host) echo "host|store|format|core" ;;
    cli) echo "[a-z]+" ;;
    *) echo "no such layer" ;;
    esac
}

for folder in src/*/; do
    if grep -rn '#include "' "$folder" --include='*.[ch]' |
        grep -Ev "#include \"(config\.h|($(allowed "$(basename "$folder")"))/)"; then
        echo "lint: $folder may not include that" >&2
        exit 1
    fi
done
if grep -rnE '#include <(ncursesw/)?n?curses\.h>' src --include='*.[ch]' | grep -v '^src/term/'; then
    echo "lint: only src/term may use curses" >&2
    exit 1
fi

find src tests -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
shellcheck bootstrap .ci/run maps/embed.sh tests/lint.sh tests/fuzz/run.sh
mandoc -T lint packaging/grapnel.6

mkdir -p build-lint
(cd build-lint && ../configure --quiet)
# shellcheck disable=SC2016 # the inner shell expands them
find src tests -name '*.c' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    sh -c 'clang-tidy --quiet "$@" -- $0' "-std=c11 -D_GNU_SOURCE -Isrc -Itests -Ibuild-lint \
    -DGRAPNEL_BINDIR=\"\" -DSOURCE_FOLDER=\"\" -DGRAPNEL_PROGRAM=\"\" -DSCROLLER_PROGRAM=\"\" $(pkg-config --cflags ncursesw cmocka vterm)"
echo "lint: all is well"
