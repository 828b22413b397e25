#!/bin/sh
# Checks that need no build: format, layers, scripts, the man page, and clang-tidy.
set -eu
cd "$(dirname "$0")/.."

tests/layers.sh
find src tests -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
shellcheck bootstrap .ci/run maps/embed.sh tests/layers.sh tests/lint.sh tests/fuzz/run.sh
flake8 --max-line-length 100 tests
mypy --strict --ignore-missing-imports --cache-dir /dev/null tests/pictures
mandoc -T lint packaging/grapnel.6

mkdir -p build-lint
(cd build-lint && ../configure --quiet)
# shellcheck disable=SC2016 # the inner shell expands them
find src tests -name '*.c' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    sh -c 'clang-tidy --quiet "$@" -- $0' "-std=c11 -D_GNU_SOURCE -Isrc -Itests -Ibuild-lint \
    -DGRAPNEL_BINDIR=\"\" -DGRAPNEL_LIBEXECDIR=\"\" -DSOURCE_FOLDER=\"\" -DGRAPNEL_PROGRAM=\"\" \
    $(pkg-config --cflags ncursesw sqlite3 cmocka vterm sdl2)"
echo "lint: all is well"
