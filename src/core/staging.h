/* How a level asks to be shown. The step never reads this: it passes from a map to the view. */
#ifndef GRAPNEL_CORE_STAGING_H
#define GRAPNEL_CORE_STAGING_H

typedef enum { CAMERA_STATIC, CAMERA_ROLLING, CAMERA_AUTO, CAMERA_COUNT } CameraMode;

typedef enum {
    THEME_MEADOW,
    THEME_CAVERN,
    THEME_MUSEUM,
    THEME_GLACIER,
    THEME_FORGE,
    THEME_COUNT,
} Theme;

typedef struct {
    CameraMode camera;
    Theme theme;
} Staging;

#endif
