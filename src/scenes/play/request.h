/* What a menu over a level asks of it. The level acts on it when the menu closes. */
#ifndef GRAPNEL_SCENES_PLAY_REQUEST_H
#define GRAPNEL_SCENES_PLAY_REQUEST_H

typedef enum { REQUEST_NONE, REQUEST_RESTART, REQUEST_NEXT_LEVEL, REQUEST_LEAVE } PlayRequest;

#endif
