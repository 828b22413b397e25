#!/bin/sh
# Prints the C source that holds the shipped levels (see src/store/campaign.h).
# The campaign is WORLD-name/NN-ID.map in the order of the names; ID.map here is an extra.
set -eu
LC_ALL=C
export LC_ALL
cd "$(dirname "$0")"

# pack FILE: its bytes and a 0, as src/store/campaign.c unpacks them. A stretch that is the same as
# one from 1 to 65535 bytes earlier is written as 255, its length, and that distance, high byte first.
pack() {
    if [ -f "$1" ]; then od -An -v -tu1 "$1"; fi | awk '
        function try(from,    n) {
            if (from < 1 || at - from > 65535) return
            for (n = 0; n < 255 && at + n <= size && byte[from + n] == byte[at + n]; n++) continue
            if (n > best) { best = n; distance = at - from }
        }
        function ahead(from) {
            return byte[from] "," byte[from + 1] "," byte[from + 2] "," byte[from + 3] "," byte[from + 4]
        }
        { for (i = 1; i <= NF; i++) byte[++size] = $i + 0 }
        END {
            for (at = 1; at <= size; at += best) {
                best = 0
                key = ahead(at)
                try(at - 1)
                tries = 0
                for (from = latest[key]; from && tries++ < 32; from = before[from]) try(from)
                before[at] = latest[key]
                latest[key] = at
                if (best > 4) {
                    printf "255,%d,%d,%d,\n", best, distance / 256, distance % 256
                } else {
                    printf "%d,", byte[at]
                    best = 1
                }
            }
            print "0,"
        }'
}

echo '#include "store/campaign.h"'
echo 'static const unsigned char packed[] = {'
rows=
count=0
offset=0
for map in [1-9]-*/*.map *.map; do
    [ -f "$map" ] || continue
    id=$(basename "$map" .map)
    case $map in
    */*) world=${map%%-*} id=${id#*-} ;;
    *) world=0 ;;
    esac
    rows="$rows{\"$id\", $world"
    for file in "$map" "${map%.map}.route"; do
        bytes=$(pack "$file")
        echo "$bytes"
        rows="$rows, packed + $offset"
        offset=$((offset + $(echo "$bytes" | tr -cd , | wc -c)))
    done
    rows="$rows},"
    count=$((count + 1))
done
echo '};'
echo "const Shipped shipped[] = {$rows};"
echo "const int shipped_count = $count;"
