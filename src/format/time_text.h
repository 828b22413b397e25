/* A count of ticks as a clock shows it. */
#pragma once

enum { CLOCK_SIZE = 24 };

/* Such as 1:07.35, or 2:01:07.35. Returns `into`. */
char *time_text(int ticks, char into[CLOCK_SIZE]);
