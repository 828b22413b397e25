/* The settings file, which the player may also write by hand. */
#pragma once

#include "game/settings.h"
#include "store/save_file.h"

/* Which lines to write: a bit for each SettingId, and one for each Verb. */
typedef struct {
    unsigned values, verbs;
} SettingLines;

extern const FileFormat settings_format;
/* A FieldReader for Settings. */
bool settings_file_read_field(void *settings, Span key, Span value, Message *why);

/* The good lines of a damaged file still count. `why` is set only if there is something to tell. */
Settings settings_file_load(const Home *home, Message *why);
/* Rewrites only those lines, so that the player's comments stay. */
bool settings_file_save(const Home *home, const Settings *settings, SettingLines lines,
                        Message *why);
