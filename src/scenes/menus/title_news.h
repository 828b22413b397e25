/* What an arcade's title says of other people: who is on, and the newest record. */
#pragma once

#include "arcade/guest.h"
#include "view/canvas/canvas.h"

enum { LISTED_GUESTS = 5 };

typedef struct {
    int guests, racers, playing;
    PlayerId players[LISTED_GUESTS];
    char names[LISTED_GUESTS][NICKNAME_SIZE];
    char doings[LISTED_GUESTS][NAME_SIZE];
    Message record; /* or empty */
} TitleNews;

/* Returns whether it has changed. */
bool title_news_read(TitleNews *news, Guest *guest);
/* To the left of the menu, if there is room. */
void title_news_draw(const TitleNews *news, Canvas *canvas, Rect menu);
