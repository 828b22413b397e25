#!/bin/sh
# Prints the C source that holds the shipped levels and the other data files (see src/store/catalogue.h).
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

echo '#include "format/embedded.h"'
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

# named ARRAY FOLDER SUFFIX: each of those files by its name, with its text.
named() {
    echo "const Embedded $1[] = {"
    for file in "$2"/*"$3"; do
        echo "{\"$(basename "$file" "$3")\","
        literal "$file"
        echo '},'
    done
    echo '{0}};'
}

named embedded_themes themes .theme
named embedded_music themes .music
named embedded_sprites sprites .sprites
named embedded_scenes story .scene
named embedded_speakers story .speaker
