/* Trigonometry in degrees that gives the same bits everywhere, which libm's does not. */
#pragma once

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

float trig_sin(float degrees);
float trig_cos(float degrees);
/* From -180 to 180, and 0 for (0, 0). */
float trig_atan2(float y, float x);
