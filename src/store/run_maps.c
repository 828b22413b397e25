#include "store/run_maps.h"

#include <inttypes.h>

#include "base/hash.h"
#include "format/replay.h"
#include "store/home.h"

static Buffer with_part_replaced(const Buffer *text, Span part, const char *replacement)
{
    Buffer result = {0};
    buffer_add(&result, buffer_text(text), (size_t)(part.at - buffer_text(text)));
    buffer_puts(&result, replacement);
    buffer_puts(&result, part.at + part.length);
    return result;
}

static Path path_for(const Path *folder, uint64_t hash)
{
    return home_path(folder, path_of("%016" PRIx64, hash).text);
}

Buffer run_maps_take_out(const Path *folder, const Buffer *replay_text)
{
    if (!folder->text[0])
        return buffer_copy(replay_text);
    const Span map = replay_map_part(replay_text);
    const uint64_t hash = hash_text(HASH_START, map.at, map.length);
    const Path path = path_for(folder, hash);
    Message ignored;
    /* A new one is read back, since only what comes back to the byte can be left out. */
    const bool is_kept = file_stamp(path.text) == hash ||
                         (file_make_folders(path.text, &ignored) &&
                          file_write(path.text, map, &ignored) && file_stamp(path.text) == hash);
    return is_kept
               ? with_part_replaced(replay_text, map, path_of("map %016" PRIx64 "\n", hash).text)
               : buffer_copy(replay_text);
}

bool run_maps_put_back(const Path *folder, Buffer *stored, Faults *faults)
{
    const Span part = replay_map_part(stored);
    Span words = {part.at, part.length - (part.length > 0)};
    uint64_t hash = 0;
    if (!folder->text[0] || !span_is(span_word(&words), "map") || !span_hash(words, &hash))
        return true;
    Buffer map;
    const bool is_read = file_read_stored(path_for(folder, hash).text, &map, faults);
    Buffer whole = with_part_replaced(stored, part, buffer_text(&map));
    buffer_free(&map);
    buffer_free(stored);
    *stored = whole;
    return is_read;
}
