/* A short way from a start, through some stops in any order, to an end. */
#pragma once

enum { MAX_TOUR_STOPS = 24 };

typedef struct {
    int count;
    /* From one stop to another. Row `count` is from the start, and that column is to the end. */
    int distances[MAX_TOUR_STOPS + 1][MAX_TOUR_STOPS + 1];
    int order[MAX_TOUR_STOPS];
} Tour;

/* Fills in the order: one that no reversal of a part of it makes shorter. */
void tour_shorten(Tour *tour);
