/* What one well-timed jump from a full run clears, found by trying it on real maps. */
#pragma once

#include "core/tuning.h"

typedef struct {
    int gap_cols;    /* the widest gap between two floors of one height */
    float gap_start; /* its near edge, in units from the take-off; negative for a late jump */
    int ledge_rows;  /* the highest ledge that it gets on to */
} Clearance;

/* Late jumps and stepping up count, if the tuning has them. Air jumps and wall jumps do not. */
Clearance clearance_of(const Tuning *tuning);
