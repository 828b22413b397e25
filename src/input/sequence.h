/*
 * What a complete character or escape sequence means. Each returns false for one that is unknown.
 */
#pragma once

#include "input/event.h"

bool sequence_character(uint32_t code, Event *event);
/* `body` is all that follows CSI, or SS3. */
bool sequence_parse(const char *body, bool csi, Event *event);
bool sequence_x10_mouse(const uint8_t bytes[3], Event *event);
/*
 * What was between ESC P and its terminator: an answer to the questions about colour in term/tty.c.
 */
bool sequence_parse_string(const char *body, Event *event);
