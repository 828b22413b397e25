/* The settings file, which the player may also write by hand. */
#pragma once

#include "game/settings.h"
#include "store/save_file.h"

/* Which lines to write: a bit for each SettingId, and one for each Verb on the keys and on a pad.
 */
typedef struct {
    unsigned values, verbs, pad_verbs;
} SettingLines;

extern const FileFormat settings_format;
/* A FieldReader for Settings. */
bool settings_file_read_field(void *settings, Span key, Span value, Message *why);

/* A bad line is skipped, and the others count. `why` is set only if there is one to tell of. */
Settings settings_file_load(const Home *home, Message *why);
/* Changes only those lines of the file as it now is. Every other line stays, good or bad. */
bool settings_file_save(const Home *home, const Settings *settings, SettingLines lines,
                        Message *why);
