/* The arcade's log: who came and went, the records, and what the host did. It holds no addresses.
 */
#pragma once

#include "base/buffer.h"

enum { LOG_LIMIT_MIB = 4 };

/* Adds a line with the time. A log that passes the limit takes the place of log.1. */
void log_event(const char *arcade, const char *format, ...) PRINTF_LIKE(2);
