#include "solve/tour.h"

#include <stdbool.h>
#include <stdint.h>

static int64_t length_of(const Tour *tour)
{
    int64_t length = 0;
    int from = tour->count;
    for (int i = 0; i < tour->count; from = tour->order[i++])
        length += tour->distances[from][tour->order[i]];
    return length + tour->distances[from][tour->count];
}

static void reverse(int *first, int *last)
{
    for (; first < last; first++, last--) {
        const int stop = *first;
        *first = *last;
        *last = stop;
    }
}

void tour_shorten(Tour *tour)
{
    int *const order = tour->order;
    for (int i = 0; i < tour->count; i++)
        order[i] = i;
    for (bool has_gained = true; has_gained;) {
        has_gained = false;
        for (int first = 0; first < tour->count; first++) {
            for (int last = first + 1; last < tour->count; last++) {
                const int64_t before = length_of(tour);
                reverse(order + first, order + last);
                if (length_of(tour) < before)
                    has_gained = true;
                else
                    reverse(order + first, order + last);
            }
        }
    }
}
