#include "term/pacer.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "base/maths.h"

enum {
    MIN_WINDOW = 2,
    NARROW_BYTES = 1024,   /* the most that may be unanswered while the window is under 3 */
    NARROWEST_BYTES = 600, /* and once all that can be given up has been */
    PROMPT_MS = 50,        /* over the best round trip */
    SLOW_MS = 110,
    JITTER_MS = 75, /* more, on a link that has lately shown itself wide: 30 each way, and some */
    CRAWL_MS = 300,
    QUICK_MS = 15,
    BUNCHED_MS = 3, /* between replies. Only jitter brings them so close, and never a queue. */
    JITTER_LASTS_MS = 1000,
    FENCE_MS = 500,
    STALL_MS = 1000,
    SLOWEST_BYTES_PER_MS = 3, /* a large frame is given time to cross such a link */
    TELLING_BYTES = 100,      /* a smaller frame says nothing of the link's width */
    QUICK_TO_RECOVER = 60,
    USUAL_FRAME_BYTES = 1500,
};

/* The bytes a millisecond that a picture needs, when that much of it has been given up. */
static const int needs[REDUCE_SCROLLING] = {
    [REDUCE_NOTHING] = 60, [REDUCE_MOTION] = 30, [REDUCE_DECORATION] = 6};

static Reduction reduction_for(int bytes, int ms)
{
    Reduction reduction = REDUCE_NOTHING;
    while (reduction < REDUCE_SCROLLING && bytes < ms * needs[reduction])
        reduction = (Reduction)(reduction + 1);
    return reduction;
}

static int unanswered_bytes(const Pacer *pacer)
{
    int bytes = 0;
    for (int i = 0; i < pacer->count; i++)
        bytes += pacer->frames[i].bytes;
    return bytes;
}

int64_t pacer_ready_ms(const Pacer *pacer)
{
    if (!pacer->answers)
        return pacer->paid_off_ms;
    const int most_bytes = pacer->reduction == REDUCE_SCROLLING ? NARROWEST_BYTES
                           : pacer->window < 3                  ? NARROW_BYTES
                                                                : INT_MAX;
    if (pacer->count >= (pacer->is_in_doubt ? 1 : (int)pacer->window) ||
        unanswered_bytes(pacer) > most_bytes)
        return -1;
    const int64_t spread_ms = pacer->sent_ms + (int)((float)pacer->best_ms / pacer->window);
    return spread_ms > pacer->paid_off_ms ? spread_ms : pacer->paid_off_ms;
}

bool pacer_send(Pacer *pacer, int bytes, int64_t now_ms)
{
    assert(pacer->count <= MAX_WINDOW);
    pacer->sent_ms = now_ms;
    if (pacer->cap)
        pacer->paid_off_ms = now_ms + (int64_t)bytes * 1000 / pacer->cap + 1;
    if (pacer->count == (pacer->answers ? MAX_WINDOW : 2))
        return false;
    pacer->frames[pacer->count].sent_ms = now_ms;
    pacer->frames[pacer->count].was_alone = pacer->count == 0;
    pacer->frames[pacer->count++].bytes = bytes;
    return true;
}

static bool was_lately(const Pacer *pacer, int64_t time_ms)
{
    return time_ms && pacer->replied_ms - time_ms < JITTER_LASTS_MS;
}

static int jitter_ms(const Pacer *pacer)
{
    return was_lately(pacer, pacer->prompt_ms) || was_lately(pacer, pacer->bunched_ms) ? JITTER_MS
                                                                                       : 0;
}

static void judge_link(Pacer *pacer, int late_ms, int bytes)
{
    if (bytes < TELLING_BYTES)
        return;
    const bool slow =
        late_ms > SLOW_MS + jitter_ms(pacer) / 3 && reduction_for(bytes, late_ms) > REDUCE_NOTHING;
    pacer->slow_replies = slow ? pacer->slow_replies + 1 : 0;
    pacer->quick_replies =
        late_ms < (was_lately(pacer, pacer->bunched_ms) ? PROMPT_MS + JITTER_MS : QUICK_MS)
            ? pacer->quick_replies + 1
            : 0;

    /* One late reply may be a hiccup, unless a large frame was very late. */
    const bool crawling = bytes > NARROW_BYTES && late_ms > CRAWL_MS;
    if ((pacer->slow_replies >= 3 || (slow && crawling)) && pacer->reduction < REDUCE_SCROLLING) {
        /* A large frame measures the link, so there is no need to find its width step by step. */
        const int measured = crawling ? (int)reduction_for(bytes, late_ms) : 0;
        pacer->reduction = (Reduction)max_int((int)pacer->reduction + 1, measured);
        pacer->setbacks = min_int(pacer->setbacks + 1, 8);
        pacer->slow_replies = 0;
    } else if (pacer->quick_replies >= QUICK_TO_RECOVER << pacer->setbacks &&
               pacer->reduction > REDUCE_NOTHING) {
        pacer->reduction = (Reduction)(pacer->reduction - 1);
        pacer->quick_replies = 0;
    }
}

/* A large frame shows how wide the link is at least, which spares a slow start.
 */
static float window_shown_by(const Pacer *pacer, int late_ms, int bytes)
{
    return (float)bytes / (float)(late_ms + JITTER_MS) * (float)pacer->best_ms / USUAL_FRAME_BYTES;
}

static void drop_oldest(Pacer *pacer)
{
    memmove(pacer->frames, pacer->frames + 1, (size_t)--pacer->count * sizeof pacer->frames[0]);
    pacer->before_fence -= pacer->before_fence > 0;
}

void pacer_reply(Pacer *pacer, int64_t now_ms)
{
    /* With one frame out at a time, the last has been matched with its own reply. */
    pacer->is_in_doubt = pacer->count == 0 || pacer_is_stalled(pacer, now_ms) ||
                         (pacer->is_in_doubt && !pacer->frames[0].was_alone);
    for (int i = 0; pacer->is_in_doubt && i < pacer->count; i++)
        pacer->frames[i].was_alone = false;
    if (pacer->count == 0)
        return;
    const int64_t waited_ms = now_ms - pacer->frames[0].sent_ms;
    const int trip_ms = waited_ms < 60000 ? (int)waited_ms : 60000;
    pacer->best_ms = pacer->answers ? min_int(pacer->best_ms, trip_ms) : trip_ms;
    pacer->trip_ms = trip_ms;
    pacer->answers = true;
    if (now_ms - pacer->replied_ms < BUNCHED_MS && pacer->frames[0].bytes >= TELLING_BYTES)
        pacer->bunched_ms = now_ms;
    if (trip_ms <= pacer->best_ms + PROMPT_MS && pacer->frames[0].bytes >= TELLING_BYTES)
        pacer->prompt_ms = now_ms;
    pacer->replied_ms = now_ms;
    pacer->heard_ms = 0;

    if (trip_ms <= pacer->best_ms + PROMPT_MS + jitter_ms(pacer)) {
        pacer->window += 0.5F;
    } else if (now_ms - pacer->halved_ms >= trip_ms) {
        pacer->window /= 2;
        pacer->halved_ms = now_ms;
    }
    if (!pacer->is_in_doubt)
        pacer->window = max_float(pacer->window, window_shown_by(pacer, trip_ms - pacer->best_ms,
                                                                 pacer->frames[0].bytes));
    pacer->window = clamp_float(pacer->window, MIN_WINDOW, MAX_WINDOW);
    judge_link(pacer, trip_ms - pacer->best_ms, pacer->frames[0].bytes);
    drop_oldest(pacer);
}

void pacer_untimed_reply(Pacer *pacer, int64_t now_ms)
{
    if (!pacer->answers || pacer->is_in_doubt || pacer->count == 0) {
        pacer_reply(pacer, now_ms);
        return;
    }
    pacer->replied_ms = now_ms;
    drop_oldest(pacer);
}

bool pacer_send_fence(Pacer *pacer, int64_t now_ms)
{
    if (pacer->awaits_fence || pacer->count < 2 || pacer->trip_ms < pacer->best_ms + QUICK_MS ||
        now_ms - pacer->fenced_ms < FENCE_MS)
        return false;
    pacer->fenced_ms = now_ms;
    pacer->before_fence = pacer->count;
    return pacer->awaits_fence = true;
}

void pacer_fence_reply(Pacer *pacer, int64_t now_ms)
{
    if (pacer->before_fence > 0)
        pacer->trip_ms = (int)(now_ms - pacer->fenced_ms);
    while (pacer->before_fence > 0)
        drop_oldest(pacer);
    pacer->awaits_fence = false;
}

bool pacer_is_stalled(const Pacer *pacer, int64_t now_ms)
{
    if (!pacer->answers || pacer->count == 0)
        return false;
    const int64_t sent_ms = pacer->frames[0].sent_ms;
    const int crossing_ms =
        max_int(0, pacer->frames[0].bytes - 2 * NARROW_BYTES) / SLOWEST_BYTES_PER_MS;
    return now_ms - (sent_ms > pacer->replied_ms ? sent_ms : pacer->replied_ms) >
           STALL_MS + crossing_ms;
}

void pacer_hear(Pacer *pacer, int64_t now_ms)
{
    if (!pacer_is_stalled(pacer, now_ms))
        return;
    if (!pacer->heard_ms)
        pacer->heard_ms = now_ms;
    else if (now_ms - pacer->heard_ms > STALL_MS)
        *pacer = (Pacer){.cap = pacer->cap, .reduction = pacer->reduction, .is_in_doubt = true};
}

int pacer_trusted_trip_ms(const Pacer *pacer, int64_t now_ms)
{
    return pacer->is_in_doubt || pacer_is_stalled(pacer, now_ms) ? 0 : pacer->trip_ms;
}

Reduction pacer_reduction(const Pacer *pacer)
{
    const Reduction capped = pacer->cap ? reduction_for(pacer->cap, 1000) : REDUCE_NOTHING;
    return capped > pacer->reduction ? capped : pacer->reduction;
}

int pacer_frame_bytes(const Pacer *pacer)
{
    return pacer_reduction(pacer) == REDUCE_SCROLLING ? NARROW_BYTES : 0;
}
