/*
 * Deciding when a frame may be sent. sshd and TCP swallow seconds of output before a write blocks,
 * so each frame ends with a query, and only a few may be unanswered. Time comes in as an argument.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_WINDOW = 20 };

/* How much of the picture is given up for a poor link. Each step includes those before it. */
typedef enum { REDUCE_NOTHING, REDUCE_MOTION, REDUCE_DECORATION, REDUCE_SCROLLING } Reduction;

/* Zeroed, it is ready. It holds nothing back until the terminal has answered once. */
typedef struct {
    struct {
        int64_t sent_ms;
        int bytes;
        bool was_alone;   /* no other was unanswered when it was sent */
    } frames[MAX_WINDOW]; /* unanswered, oldest first */
    int count;
    bool answers;
    float window;
    int best_ms, trip_ms; /* of the round trips: the shortest, and the last */
    bool is_in_doubt;     /* replies carry no number, and may be out of step with the frames */
    int64_t bunched_ms, prompt_ms; /* when two last came together, and when one came promptly */
    int64_t replied_ms, halved_ms, sent_ms;
    bool awaits_fence;
    int before_fence; /* how many of the unanswered frames were sent before it */
    int64_t fenced_ms;
    int cap;             /* bytes a second, or 0 */
    int64_t paid_off_ms; /* when the cap allows more */
    int64_t heard_ms;    /* when keys came during a stall, or 0 */
    Reduction reduction;
    int slow_replies, quick_replies; /* in a row */
    int setbacks;
} Pacer;

/* When the next frame may go; -1 if that waits for a reply. */
int64_t pacer_ready_ms(const Pacer *pacer);
/* Returns whether to end this frame with a query. */
bool pacer_send(Pacer *pacer, int bytes, int64_t now_ms);
void pacer_reply(Pacer *pacer, int64_t now_ms);
/* For one that may have waited while the game was busy, and so says nothing of the link. */
void pacer_untimed_reply(Pacer *pacer, int64_t now_ms);
/*
 * A lost reply would make all that follow look late. So while they do, another kind of question
 * follows a frame now and then. Any frame before it that is unanswered by its reply never will be.
 */
bool pacer_send_fence(Pacer *pacer, int64_t now_ms);
void pacer_fence_reply(Pacer *pacer, int64_t now_ms);
/* A key has come. If keys flow while replies do not, the replies are lost and not waited for. */
void pacer_hear(Pacer *pacer, int64_t now_ms);
bool pacer_is_stalled(const Pacer *pacer, int64_t now_ms);
/* The last round trip; or 0 if there has been none, or it may have been another frame's reply. */
int pacer_trusted_trip_ms(const Pacer *pacer, int64_t now_ms);
/* The most that a frame should have; or 0 for any number. */
int pacer_frame_bytes(const Pacer *pacer);
Reduction pacer_reduction(const Pacer *pacer);
