/* Work in a forked copy of the program. */
#pragma once

/* For the copy: it gives up the terminal, the signals and the files that it came with. */
void process_step_aside(int niceness);
