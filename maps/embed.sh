#!/bin/sh
# Prints the C source that holds the shipped levels (see src/store/campaign.h).
# The campaign is WORLD-name/NN-ID.map in the order of the names; ID.map here is an extra.
set -eu
LC_ALL=C
export LC_ALL
cd "$(dirname "$0")"

bytes() {
    echo "static const unsigned char $1[] = {"
    if [ -f "$2" ]; then od -An -v -tu1 "$2" | sed 's/  */,/g; s/^,//; s/,*$/,/'; fi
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
    bytes "map_$count" "$map"
    bytes "route_$count" "${map%.map}.route"
    rows="$rows{\"$id\", $world, map_$count, route_$count},"
    count=$((count + 1))
done
echo "const Shipped shipped[] = {$rows};"
echo "const int shipped_count = $count;"
