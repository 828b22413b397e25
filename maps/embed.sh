#!/bin/sh
# Prints the C source that holds the shipped levels (see src/store/campaign.h).
# The campaign is WORLD-name/NN-ID.map in the order of the names; ID.map here is an extra.
set -eu
LC_ALL=C
export LC_ALL
cd "$(dirname "$0")"

# packed NAME FILE: an array of its bytes, with each long run as 255, its length and its byte.
packed() {
    echo "static const unsigned char $1[] = {"
    if [ -f "$2" ]; then od -An -v -tu1 "$2"; fi | awk '
        function flush() {
            if (count > 3 || last == 255) printf "255,%d,%d,", count, last
            else for (; count > 0; count--) printf "%d,", last
            if (last == 10) printf "\n"
            count = 0
        }
        { for (i = 1; i <= NF; i++) { if ($i != last || count == 255) flush(); last = $i; count++ } }
        END { flush() }'
    echo "0};"
}

echo '#include "store/campaign.h"'
rows=
count=0
for map in [1-9]-*/*.map *.map; do
    [ -f "$map" ] || continue
    id=$(basename "$map" .map)
    case $map in
    */*) world=${map%%-*} id=${id#*-} ;;
    *) world=0 ;;
    esac
    packed "map_$count" "$map"
    packed "route_$count" "${map%.map}.route"
    rows="$rows{\"$id\", $world, map_$count, route_$count},"
    count=$((count + 1))
done
echo "const Shipped shipped[] = {$rows};"
echo "const int shipped_count = $count;"
