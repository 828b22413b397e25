/* Taking a jump away from the lab. */
#pragma once

#include "base/buffer.h"
#include "core/preset.h"

typedef enum { EXPORT_MAP, EXPORT_JSON, EXPORT_C, EXPORT_JS, EXPORT_LUA, EXPORT_COUNT } ExportForm;

extern const char *const export_form_names[EXPORT_COUNT];

void jump_export(Buffer *out, ExportForm form, Preset preset, const Tuning *tuning);
