#!/bin/sh
# Prints the C source that holds the shipped levels, themes and music (see src/store/catalogue.h).
# The campaign is WORLD-name/NN-ID.map in the order of the names; ID.map here is an extra.
set -eu
LC_ALL=C
export LC_ALL
cd "$(dirname "$0")"

# literal FILE: its text as a C string, which is empty if there is no such file.
literal() {
    echo '""'
    [ ! -f "$1" ] || tr -d '\r' <"$1" | sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/'
    echo ,
}

echo '#include "format/music.h"'
echo '#include "format/theme_reader.h"'
echo '#include "store/catalogue.h"'
echo '#pragma GCC diagnostic ignored "-Woverlength-strings"'
echo 'const EmbeddedMap embedded_maps[] = {'
for map in [1-9]-*/*.map *.map; do
    [ -f "$map" ] || continue
    id=$(basename "$map" .map)
    case $map in
    */*) world=${map%%-*} id=${id#*-} ;;
    *) world=0 ;;
    esac
    echo "{\"$id\", $world,"
    literal "$map"
    literal "${map%.map}.route"
    echo '},'
done
echo '{0}};'

# named TYPE ARRAY FOLDER SUFFIX: each of those files by its name, with its text.
named() {
    echo "const $1 $2[] = {"
    for file in "$3"/*"$4"; do
        echo "{\"$(basename "$file" "$4")\","
        literal "$file"
        echo '},'
    done
    echo '{0}};'
}

named EmbeddedTheme embedded_themes themes .theme
named EmbeddedMusic embedded_music themes .music
