#include <math.h>

#include "arcade/commands/rank_json.h"

#include "base/json.h"

void rank_json_write_fields(Buffer *out, const Rank *rank)
{
    json_text(out, "name", rank->name);
    json_whole(out, "ticks", rank->ticks);
    json_hundredths(out, "seconds", floor(100.0 * rank->ticks / TICKS_PER_SECOND) / 100);
    json_bool(out, "no_releases", rank->no_releases);
}

void rank_json_write(Buffer *out, const char *key, const Rank *ranks, int count, const char *tally)
{
    json_open(out, key, '[');
    for (const Rank *rank = ranks; count > 0; rank++, count--) {
        json_open(out, NULL, '{');
        if (rank->place)
            json_whole(out, "place", rank->place);
        rank_json_write_fields(out, rank);
        if (tally)
            json_whole(out, tally, rank->tally);
        json_close(out, '}');
    }
    json_close(out, ']');
}
